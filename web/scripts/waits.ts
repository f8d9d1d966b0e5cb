// The app's column of the table in docs/performance.md: `npm run waits -- FILE [LANGUAGE]`, for a file of one puzzle a line.

import { readFileSync } from "node:fs";
import { Player } from "../test/support/player";
import { launch, serve } from "../test/support/site";
import { quantile, timeAnswer } from "./timing";

const BUTTONS = { hint: "hint", check: "check", grade: "grade", walkthrough: "walk-easiest" };

const [file, locale = "en"] = process.argv.slice(2);
if (!file) throw new Error("usage: npm run waits -- FILE [LANGUAGE]");
const puzzles = readFileSync(file, "utf8").trim().split("\n");
const [site, browser] = await Promise.all([serve(), launch()]);
try {
  const player = new Player(await browser.newPage({ locale }));
  await player.page.goto(site.address);
  await player.ready();
  const features = Object.entries(BUTTONS).map(([name, button]) => ({ name, button, times: [] as number[] }));
  for (const [index, puzzle] of puzzles.entries()) {
    await player.open(puzzle, `Puzzle number ${index}`);
    for (const { button, times } of features) {
      times.push(await player.page.evaluate(timeAnswer, button));
      await player.card.locator(".close").click();
    }
  }
  for (const { name, times } of features) {
    console.log(`${name}: median ${quantile(times, 0.5).toFixed(1)} ms, slowest ${quantile(times, 1).toFixed(1)} ms`);
  }
} finally {
  await browser.close();
  site.close();
}
