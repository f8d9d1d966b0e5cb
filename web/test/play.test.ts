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
  await player.give("drop", [...Buffer.from(`\ufeff${EASY}\n${EASY} # ${title}\n`, "utf16le")]);
  await player.button("Puzzle 1 30 givens, from line 1").waitFor();
  await player.page.getByRole("button", { name: title }).click();
  await player.page.getByRole("heading", { name: title }).waitFor();
  assert.equal(await player.page.locator("img[src=x]").count(), 0);
});

scenario("an empty grid is called empty, and no cell is blamed", async (player) => {
  await player.press("New puzzle", "Type it", "Start solving");
  await player.reads("The grid is empty");
  assert.deepEqual(await player.blamed(), []);
});

scenario("a new puzzle starts with the pen", async (player) => {
  await player.press("Pencil");
  await player.open(EASY);
  await player.write("r1c3", 4);
  await player.cell("r1c3, 4").waitFor();
});

scenario("a press while a puzzle is being made does not cancel it", async (player) => {
  await player.press("New puzzle");
  await player.button("extreme").evaluate((band: HTMLElement) => {
    band.click();
    document.querySelector<HTMLElement>("#pad button")!.click();
  });
  await player.sees("Extreme puzzle");
});
