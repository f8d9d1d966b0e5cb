import assert from "node:assert/strict";
import { EASY, scenario, tutor, tutorJson } from "./support/scenario";

scenario("a pasted puzzle is played, and a mistake is found and explained", async (player) => {
  await player.press("New puzzle");
  await player.page.getByLabel("Or paste it").fill(EASY.replace(/.{9}/g, "$&\n"));
  await player.press("Use this text");
  await player.sees("Your puzzle");
  await player.write("r1c3", 2);
  assert.deepEqual(await player.blamed(), []);
  await player.press("Check");
  assert.equal(await player.reads("Something is wrong"), "The 2 in r1c3 is wrong.");
  assert.deepEqual(await player.blamed(), ["r1c3"]);
  await player.press("Show me why");
  assert.match(await player.reads("Why r1c3 is wrong"), /\w/);
  await player.press("Close", "Undo");
  await player.cell("r1c3, empty").waitFor();
  await player.press("Check");
  await player.reads("No mistakes");
  await player.press("Redo");
  await player.cell("r1c3, 2").waitFor();
});

scenario("a puzzle is typed, corrected and played by keyboard alone", async (player) => {
  await player.keys("n", "Enter");
  await player.sees("Enter the printed digits only");
  await player.page.locator("[role=gridcell]:focus").waitFor();
  await player.page.keyboard.type(`535${EASY.slice(3)}`);
  await player.keys("Enter");
  await player.reads("A digit is repeated");
  assert.deepEqual(await player.blamed(), ["r1c1", "r1c3"]);
  await player.keys("Control+Home", "ArrowRight", "ArrowRight", "Delete", "Enter");
  await player.button("Hint").waitFor();
  await player.keys("Shift+Digit1", "p", "2", "p", "ArrowRight", "6", "c");
  await player.reads("No mistakes");
  assert.deepEqual((await player.cells()).slice(1, 4), ["r1c2, given 3", "r1c3, marks 1 and 2", "r1c4, 6"]);
  await player.keys("Control+z");
  await player.cell("r1c4, empty").waitFor();
  await player.keys("m", "Tab", "Enter");
  await player.reads("Walkthrough");
  await player.keys("PageDown", "PageDown");
  await player.reads(/^Step 2\./);
  await player.keys("Escape");
  await player.cell("r1c4").and(player.page.locator(":focus")).waitFor();
  await player.keys("Tab", "Enter");
  await player.cell("r1c4, 1").waitFor();
});

scenario("problems get the command line's words", async (player) => {
  for (const [puzzle, heading] of [
    [EASY.replace("53.", "532"), "No solution"],
    [".".repeat(18) + EASY.slice(18), "More than one solution"],
  ] as const) {
    await player.give("paste", puzzle);
    const { message } = tutorJson<{ message: string }>(["check", puzzle, "--givens", puzzle]);
    assert.equal(await player.reads(heading), message);
    assert.notDeepEqual(await player.blamed(), []);
  }
  const typo = EASY.replace("1", "l");
  await player.give("paste", typo);
  const message = await player.page.locator("#read-errors p").innerText();
  assert.ok(tutor(["check", "-"], typo).includes(message.replace("The text", "")), message);
});

scenario("a dropped UTF-16 collection offers its puzzles, and titles stay text", async (player) => {
  const title = "<img src=x onerror=alert(1)> Tuesday";
  await player.give("drop", [...Buffer.from(`\ufeff${EASY} # Monday\n${EASY} # ${title}\n`, "utf16le")]);
  await player.page.getByRole("button", { name: `2. ${title}` }).click();
  await player.page.getByRole("heading", { name: title }).waitFor();
  assert.equal(await player.page.locator("img[src=x]").count(), 0);
});

scenario("a link holds the position, and following one loses no game", async (player) => {
  await player.open(EASY);
  await player.write("r1c3", 4);
  await player.press("Fill marks");
  await player.button("Clear marks").waitFor();
  const cells = await player.cells();
  await player.press("More", "Copy a link");
  const link = await player.card.getByText("#bd=").innerText();
  assert.equal(tutorJson<{ board: string }>(["check", link]).board, EASY.replace("53.", "534"));
  await player.press("New puzzle", "medium");
  await player.sees("Medium puzzle");
  await player.page.goto("about:blank");
  await player.page.goto(link);
  await player.sees("Your puzzle");
  assert.deepEqual(await player.cells(), cells);
  assert.doesNotMatch(player.page.url(), /#/);
  await player.press("Undo");
  await player.sees("Medium puzzle");
});

for (const colorScheme of ["light", "dark"] as const) {
  scenario(
    `every page fits a ${colorScheme} 360-pixel touch screen`,
    async (player, site) => {
      const assertFits = async () => {
        const overflows = await player.page.evaluate(() =>
          [document.documentElement, ...document.querySelectorAll("dialog[open]")].map(
            (box) => box.scrollWidth - box.clientWidth,
          ),
        );
        assert.equal(Math.max(...overflows), 0);
      };
      await player.open(EASY, "W".repeat(150));
      await player.cell("r1c3").tap();
      await player.button("4").tap();
      await player.cell("r1c3, 4").waitFor();
      const paper = await player.page.locator("#board .paper").evaluate((paper) => getComputedStyle(paper).fill);
      assert.equal(paper === "rgb(255, 255, 255)", colorScheme === "light");
      for (const [button, text] of [
        ["More", "Start again"],
        ["Copy a link", "#bd="],
        ["More", "Start again"],
        ["Walk me through it", "Save as HTML"],
        ["New puzzle", "Bring your own"],
      ] as const) {
        await player.press(button);
        await player.sees(text);
        await assertFits();
      }
      await player.keys("Escape");
      for (const [page, text] of [
        ["learn", "New to Sudoku?"],
        ["learn/x-wing", "Practice it"],
        ["practice/crosshatch", "Find a move"],
      ] as const) {
        await player.page.goto(`${site.address}#/${page}`);
        await player.sees(text);
        await assertFits();
      }
    },
    { viewport: { width: 360, height: 640 }, hasTouch: true, colorScheme },
  );
}
