import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Resvg } from "@resvg/resvg-js";
import { EASY, make, python, run, X_WING } from "./tutor.js";

const magick = process.env.MAGICK ?? "convert";
const step = make("step.svg", "hint", EASY);
const folder = dirname(make("notes.md", "explain", X_WING, "--figures"));
const png = join(folder, "figure.png");

/** Each figure with a cell that holds a given, as its row and column from 0. */
const figures = [
  { svg: step, row: 0, column: 0 },
  { svg: join(folder, "notes-figures/start.svg"), row: 0, column: 1 },
  { svg: fileURLToPath(new URL("../docs/images/step.svg", import.meta.url)), row: 0, column: 1 },
];

const renderers: Record<string, (svg: string) => unknown> = {
  resvg: (svg) => writeFileSync(png, new Resvg(readFileSync(svg)).render().asPng()),
  librsvg: (svg) => run("rsvg-convert", svg, "-o", png),
  ImageMagick: (svg) => run(magick, `msvg:${svg}`, png),
  CairoSVG: (svg) => python("import sys, cairosvg; cairosvg.svg2png(url=sys.argv[1], write_to=sys.argv[2])", svg, png),
};

const keyed = make("keyed.svg", "hint", EASY, "--key");

/** The share of dark pixels in a square of the rendered figure, given in the grid's own units. */
function inkIn(x: number, y: number, side: number): number {
  const crop = ["-resize", "580x", "-crop", `${side}x${side}+${x + 30}+${y + 30}`];
  const gray = ["-background", "black", "-alpha", "remove", "-colorspace", "gray", "-threshold", "50%"];
  return 1 - Number(run(magick, png, ...gray, ...crop, "-format", "%[fx:mean]", "info:"));
}

for (const [name, render] of Object.entries(renderers)) {
  test(`${name} draws dark digits in the middle of their cells, on light paper`, () => {
    for (const { svg, row, column } of figures) {
      render(svg);
      const [x, y] = [column * 60, row * 60];
      const whole = inkIn(0, 0, 540);
      assert(whole > 0.02 && whole < 0.2, `${svg} is ${whole} ink`);
      assert(inkIn(x + 18, y + 18, 12) > 0.1 && inkIn(x + 30, y + 30, 12) > 0.1, `${svg} lacks a given`);
      assert(inkIn(-30, 100, 4) < 0.01 && inkIn(100, -30, 4) < 0.01, `${svg} has an outline round its paper`);
    }
  });

  test(`${name} draws the key under the board, with its words beside its samples`, () => {
    render(keyed);
    const [sample, words, margin] = [inkIn(0, 550, 30), inkIn(40, 555, 24), inkIn(-30, 550, 26)];
    assert(sample > 0.02 && words > 0.02 && margin < 0.01, `${sample} ${words} ${margin}`);
  });
}
