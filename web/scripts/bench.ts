// Measures the first load, the wait for a hint, and that for each picture named as an argument. docs/web.md has the method.

import { gzipSync } from "node:zlib";
import { Player } from "../test/support/player";
import { launch, serve } from "../test/support/site";
import { quantile, timeAnswer } from "./timing";
import { english, translations } from "./wording";

const MOST_BYTES = 2_000_000;
const MOST_HINT_MS = 50;
const MOST_PICTURE_MS = 2000;
/** From `tutor generate --band BAND --seed 1`, in the bands that newspapers print. */
const PUZZLES = {
  easy: "..7.65..8..1.9......4.3.29.736..9.82..8..3....1..7.3.4....5...9.7.1....6...9..831",
  medium: "..6..3.7..17.854.....2........3....5.69...72..3......6........19...1..6...5.4....",
  hard: ".......71..1.4.635...8..2...4.....265..1.9.....9.24...3..21....7.6.......5..8....",
};

/** Solves the puzzle by hints alone, and times each. */
async function timeHints(player: Player): Promise<number[]> {
  const times: number[] = [];
  while ((await player.cells()).some((cell) => /empty|marks/.test(cell))) {
    times.push(await player.page.evaluate(timeAnswer, "hint"));
    await player.card.evaluate((card) => {
      const forward = card.querySelector<HTMLButtonElement>(".primary")!;
      while (forward.textContent !== "Apply" && !forward.hidden) forward.click();
      forward.click();
    });
    await player.card.and(player.page.locator(".empty")).waitFor({ state: "attached" });
  }
  return times;
}

/** From the choice of a file until its digits are on the board. */
function timePicture(): Promise<number> {
  return new Promise((resolve) => {
    let began = 0;
    addEventListener("change", () => (began = performance.now()), { capture: true });
    new MutationObserver((_, observer) => {
      if (!document.querySelector("#photo-dialog .picture svg")) return;
      observer.disconnect();
      resolve(performance.now() - began);
    }).observe(document.body, { childList: true, subtree: true });
  });
}

const [site, browser] = await Promise.all([serve(), launch()]);

async function firstLoad(locale: string): Promise<number> {
  const page = await browser.newPage({ locale });
  site.requested.clear();
  await page.goto(site.address);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.close();
  return [...site.requested].reduce((sum, name) => sum + gzipSync(site.files.get(name) ?? "").length, 0);
}

try {
  let isWithinLimits = true;
  for (const { tag } of [english, ...translations]) {
    const bytes = await firstLoad(tag);
    console.log(`first load, ${tag}: ${Math.round(bytes / 1000)} kB gzipped (limit ${MOST_BYTES / 1000} kB)`);
    isWithinLimits &&= bytes < MOST_BYTES;
  }
  const player = new Player(await browser.newPage());
  await player.page.goto(site.address);
  await player.page.evaluate(() => navigator.serviceWorker.ready);
  for (const [band, puzzle] of Object.entries(PUZZLES)) {
    await player.reload();
    await player.open(puzzle, band);
    const times = await timeHints(player);
    const at = (share: number) => quantile(times, share);
    const figures = Object.entries({ first: times[0]!, median: at(0.5), "95th percentile": at(0.95), slowest: at(1) });
    const told = figures.map(([name, time]) => `${name} ${time.toFixed(1)} ms`).join(", ");
    console.log(`${times.length} hints, ${band}: ${told} (limit ${MOST_HINT_MS} ms)`);
    isWithinLimits &&= at(1) < MOST_HINT_MS;
  }
  for (const file of process.argv.slice(2)) {
    await player.reload();
    const timing = player.page.evaluate(timePicture);
    await player.page.locator("#choose-picture + input").setInputFiles(file);
    const time = await timing;
    console.log(`${file}: ${time.toFixed(0)} ms (limit ${MOST_PICTURE_MS} ms)`);
    isWithinLimits &&= time < MOST_PICTURE_MS;
  }
  if (!isWithinLimits) console.error("A figure is over its limit.");
  process.exitCode = Number(!isWithinLimits);
} finally {
  await browser.close();
  site.close();
}
