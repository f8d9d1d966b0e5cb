import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe";
import { EASY, phone, scenario } from "./support/scenario";

for (const [screen, options] of Object.entries({
  "a light phone": phone(360, 640),
  "a dark laptop": { colorScheme: "dark" as const },
})) {
  scenario(
    `axe finds no fault on ${screen}`,
    async (player, site) => {
      await assertAccessible(player, "the first visit");
      await player.open(EASY, "Monday");
      const paper = await player.page.locator("#board .paper").evaluate((paper) => getComputedStyle(paper).fill);
      assert.equal(paper === "rgb(255, 255, 255)", !options.colorScheme);
      await player.write("r1c3", 2);
      for (const [buttons, text] of [
        [["Check"], "Something is wrong"],
        [["Close", "Undo", "Hint", "Tell me more", "Show the step", "Play it"], "Stop"],
        [["Close", "Look", "5", "Color"], "Tap a cell"],
        [["Chain"], "Your chain"],
        [["Close", "Look", "More"], "Start again"],
        [["Walk me through it", "Next", "Next"], "Step 2"],
        [["New puzzle"], "Bring your own"],
        [["Type it"], "Enter the printed digits"],
      ] as const) {
        await player.press(...buttons);
        await player.sees(text);
        await assertAccessible(player, text);
      }
      for (const [page, text] of [
        ["games", "Keep them safe"],
        ["learn", "For you today"],
        ["learn/x-wing", "Practice it"],
        ["practice/naked-pair", "position 1 of"],
      ] as const) {
        await player.page.goto(`${site.address}#/${page}`);
        await player.sees(text);
        await assertAccessible(player, page);
      }
    },
    options,
  );
}
