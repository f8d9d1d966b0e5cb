// The tools for finding a move oneself, and the review of a game.

import assert from "node:assert/strict";
import type { Player } from "./support/player";
import { EASY, phone, scenario, tutorJson, X_WING } from "./support/scenario";

const colored = (player: Player) =>
  player.page
    .locator("#board [data-color]")
    .evaluateAll((rings) => rings.map((ring) => `${ring.parentElement?.ariaLabel?.slice(0, 4)} ${ring.dataset.color}`));

scenario("Look shows one thing at a time, and the hint follows its digit", async (player) => {
  await player.open(X_WING);
  await player.press("Look", "8");
  await player.sees("8 has 16 places left");
  await player.press("Links");
  await player.sees("8 has 3 strong links");
  await player.cell("r1c2, given 9").click();
  await player.sees(/9 has .* strong link/);
  await player.press("Pairs");
  await player.sees("cells have just two candidates");
  await player.sees(/^0 of \d+ filled/);
  await player.press("Digit", "8", "Hint on 8", "Tell me more");
  assert.match(await player.reads("What to look for"), /X-Wing/);
});

scenario("a hint that only crosses out asks before it replaces notes", async (player) => {
  await player.open(X_WING);
  await player.press("Pencil");
  await player.write("r1c1", 1);
  await player.press("Look", "8", "Hint on 8", "Tell me more", "Show the step", "Next", "Apply", "Keep my notes", "Look");
  await player.cell("r1c1, marks 1$").waitFor();
  await player.cell("r2c3, empty").waitFor();
});

scenario("marks are colored, and the colors are kept with the game", async (player) => {
  await player.open(X_WING);
  await player.press("Look", "8", "Color");
  await player.sees("Tap a cell to color its 8");
  await player.cell("r2c3").click();
  await player.press("orange");
  await player.cell("r9c3").click();
  await player.cell("r9c7").click();
  await player.cell("r9c7").click();
  assert.deepEqual(await colored(player), ["r2c3 green", "r9c3 orange"]);
  await player.press("Fill marks");
  await player.button("Clear marks").waitFor();
  await player.reload();
  assert.deepEqual(await colored(player), ["r2c3 green", "r9c3 orange"]);
});

scenario(
  "a chain is tapped mark by mark, checked and applied",
  async (player) => {
    const tapMark = async (cell: string, heading: RegExp | string) => {
      await player.cell(cell).tap({ position: { x: 20, y: 34 } });
      await player.sees(heading);
    };
    await player.open(X_WING);
    await player.press("Fill marks", "More", "Check my chain");
    await player.reads("Your chain");
    await tapMark("r2c3", "strong link from the 8 in r2c3");
    await tapMark("r9c1", "Your chain breaks");
    await player.press("Take back");
    await player.sees("strong link from the 8 in r2c3");
    await tapMark("r9c3", "weak link from the 8 in r9c3");
    await tapMark("r9c7", "strong link from the 8 in r9c7");
    await tapMark("r2c7", "Your chain works");
    await player.press("Apply");
    await player.cell("r9c1, marks 3$").waitFor();
  },
  phone(390, 720),
);

scenario("a typed chain is checked as the command line checks it", async (player) => {
  await player.open(X_WING);
  await player.press("More", "Check my chain");
  const eureka = "(8)r2c3=r9c1";
  player.page.once("dialog", (dialog) => void dialog.accept(eureka));
  await player.press("Type a chain");
  const { paragraphs } = tutorJson<{ paragraphs: string[] }>(["hint", X_WING, "--chain", eureka]);
  assert.equal(await player.reads("Your chain breaks"), paragraphs.join("\n"));
});

scenario("a review finds the mistake and what held the player up, even after a reload", async (player) => {
  await player.open(X_WING);
  await player.write("r1c1", 3);
  await player.write("r1c4", 7);
  await player.press("Undo", "Undo", "Hint");
  await player.reads("Where to look");
  await player.reload();
  await player.press("More", "Review my solve");
  await player.reads("Review of your game");
  await player.press("Next");
  assert.match(await player.reads(/mistake/), /You wrote 3 in r1c1/);
  await player.card.getByRole("slider").press("End");
  await player.reads(/^Next: .*X-Wing/);
  await player.press("Play a puzzle that needs it");
  await player.sees("Puzzle for X-Wing");
});

scenario("a mistake that Check had to point out is no slip", async (player) => {
  await player.open(EASY);
  await player.write("r1c3", 1);
  await player.press("Check");
  await player.reads("Something is wrong");
  await player.press("Close", "Undo", "More", "Review my solve");
  assert.match(await player.reads("Review of your game"), /one mistake/);
});

scenario("a solved game offers its review", async (player) => {
  const { solution } = tutorJson<{ solution: string }>(["solve", EASY]);
  await player.open(`.${solution.slice(1)}`, "Nearly done");
  await player.write("r1c1", 5);
  await player.sees("complete and correct");
  await player.press("Review my solve");
  assert.match(await player.reads("Review of your game"), /solved/i);
  await player.press("Close");
  await player.games();
  await player.button("Nearly done Solved").waitFor();
});
