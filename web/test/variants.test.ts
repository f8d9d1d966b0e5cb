import assert from "node:assert/strict";
import { DOUBLE_TAP_MS } from "../src/ui/taps";
import type { Player } from "./support/player";
import { phone, scenario, tutorJson } from "./support/scenario";
import { stroke, tapCell } from "./support/touch";
import { cellsOf } from "../src/grid";

const PHONE = phone(390, 700);

interface Made {
  puzzle: string;
  rules: { regions: string; cages: { total: number; cells: string[] }[] };
}

const made = (rules: string) => tutorJson<Made>(["generate", "--rules", rules, "--seed", "3"]);

async function choose(player: Player, size: string, ...rules: string[]) {
  await player.press("New puzzle");
  await player.page.getByText("Kind of Sudoku").click();
  await player.page.getByLabel("Size").selectOption(size);
  for (const rule of rules) await player.page.getByLabel(rule).check();
}

async function solveByHints(player: Player) {
  const apply = player.button("Apply");
  while (!(await player.button("Review my solve").isVisible())) {
    await player.keys("h");
    await player.reads("Where to look");
    while (!(await apply.isVisible())) await player.keys("PageDown");
    await player.keys("h");
    await apply.waitFor({ state: "hidden" });
  }
  await player.sees("The board is complete and correct.");
}

scenario(
  "a killer is entered by dragging, keeps its struck combinations, and is solved by hints",
  async (player) => {
    const { cages } = made("6x6,killer").rules;
    await choose(player, "6", "Killer");
    await player.tap("Type it on the grid");
    await player.sees("Drag over the cells of a cage");
    await stroke(player, ["r1c1", "r1c2"]);
    await player.keys("1", "9");
    await player.sees("That cage cannot make 19. Its total is from 3 to 11.");
    await player.tap("Erase");
    for (const { total, cells } of cages) {
      await stroke(player, cells);
      await player.page.waitForTimeout(DOUBLE_TAP_MS);
      for (const figure of String(total)) await player.press(figure);
    }
    await player.page.waitForTimeout(DOUBLE_TAP_MS);
    await player.tap("Start solving");
    // Play begins only once the engine has checked the puzzle.
    await player.button("Hint").waitFor();

    const [{ total, cells: [cell = ""] } = { total: 0, cells: [] }] = cages;
    await tapCell(player, cell);
    await player.sees(`The ${total} cage at ${cell}:`);
    await player.tap("Strike out");
    const struck = player.page.locator("#combinations [aria-pressed=true]");
    await struck.waitFor();
    await player.reload();
    await tapCell(player, cell);
    await struck.waitFor();
    await solveByHints(player);
  },
  PHONE,
);

scenario(
  "a jigsaw's regions are drawn with a finger, and its link keeps them",
  async (player, site) => {
    const { puzzle, rules } = made("5x5");
    await choose(player, "5");
    await player.tap("Type it on the grid");
    await player.sees("Drag over the 5 cells of a region");
    for (const region of "abcd") await stroke(player, cellsOf(5).filter((_, at) => rules.regions[at] === region));
    await player.sees("The regions are whole");
    await player.tap("Digits");
    await tapCell(player, "r1c1");
    await player.keys(...puzzle);
    await player.tap("Start solving", "More", "Copy a link");
    const link = await player.card.locator(".aside").innerText();
    assert.ok(link.startsWith(site.address) && link.includes(`regions=${rules.regions}`), link);
    assert.deepEqual(tutorJson<Made>(["read", link]).rules, rules);
    await player.tap("Close");
    await solveByHints(player);
  },
  PHONE,
);

scenario("a word puzzle takes its letters from the pad and the keys", async (player) => {
  await choose(player, "9");
  await player.page.getByLabel("Letters of the word").fill("chip");
  await player.press("beginner");
  await player.sees("Beginner 4x4 word puzzle");
  assert.deepEqual(await player.page.locator("#pad button").allTextContents(), [..."CHIP"]);
  const cell = await player.selected();
  await player.keys("h");
  await player.cell(`${cell}, H`).waitFor();
});

scenario("a pasted diagonal puzzle is told its missing rule, and takes it", async (player) => {
  await player.give("paste", made("diagonals").puzzle);
  assert.match(await player.reads("More than one solution"), /both long diagonals/);
  await player.press("Close", "Diagonals", "Start solving");
  await player.sees("So do the two long diagonals.");
});

scenario(
  "a child's lesson and walkthrough name no cell",
  async (player, site) => {
    await player.page.goto(`${site.address}#/learn/child-only-place`);
    await player.sees("Cover the blocked squares");
    assert.doesNotMatch(await player.page.locator("#learn").innerText(), /r\dc\d/);
    await choose(player, "4");
    await player.tap("beginner");
    await player.sees("Beginner 4x4 puzzle");
    await player.tap("More", "Walk through in simple words", "Next");
    assert.match(await player.reads(/^Step 1/), /Write \d there\.$/);
  },
  PHONE,
);
