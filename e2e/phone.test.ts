// The exported page on small screens, upright and on their sides.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { button, heading, shown, visit } from "./page.js";
import { collection, EASY, GOLDEN_NUGGET, make, stepsOf, X_WING } from "./tutor.js";

const SCREENS = [[320, 568], [568, 320], [844, 390]];
/** The least width and height of something to tap, in CSS pixels. */
const THUMB = 44;
/** How far a proof is played: well past the words that fit on any of these screens. */
const MOMENTS = 25;

const walkthrough = make("x-wing.html", "explain", X_WING);
const nonet = make("nonet.html", "explain", EASY, "--method", "nonet");
const hardest = make("hardest.html", "explain", GOLDEN_NUGGET);
const several = make("collection.html", "explain", collection());
const steps = stepsOf(X_WING);
const wing = steps.findIndex((step) => step.technique === "x-wing") + 1;

const boxOf = (part: Locator): Promise<DOMRect> => part.first().evaluate((it) => it.getBoundingClientRect().toJSON());
const board = (page: Page) => shown(page, "figure > svg");

/** Whether the top and bottom of an element are on screen with nothing over them. */
const isInView = (part: Locator) =>
  part.first().evaluate((element) => {
    const lines = [...element.getClientRects()];
    const [first, last] = [lines[0], lines[lines.length - 1]];
    const points = [[first.x + first.width / 2, first.top + 2], [last.x + last.width / 2, last.bottom - 2]];
    return points.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  });

const turnTo = async (page: Page, id: string) => {
  await page.evaluate((id) => (location.hash = id), id);
  await page.locator(`#${id}.current`).waitFor();
};

const longestProof = (page: Page) =>
  page.$$eval(".slide", (slides) => slides.sort((a, b) => b.innerHTML.length - a.innerHTML.length)[0].id);

for (const [width, height] of SCREENS) {
  const phone = { viewport: { width, height }, isMobile: true, hasTouch: true };
  const onPhone = (name: string, file: string, hash: string, use: (page: Page) => Promise<void>) =>
    test(name, () =>
      visit(file, hash, async (page) => {
        await use(page);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      }, phone));

  describe(`at ${width}x${height}`, () => {
    for (const [name, file] of Object.entries({ nonet, hardest, several })) {
      onPhone(`the board, the first words and the buttons keep their places: ${name}`, file, "", async (page) => {
        const fixtures = [board(page), button(page, "Back"), button(page, "Next"), button(page, "Menu")];
        const places = await Promise.all(fixtures.map(boxOf));
        assert(Math.min(places[0].width, places[0].height) >= 280);
        for (let slide = 0; slide < 3; slide++) {
          assert(await isInView(shown(page, ".words > :not(.primer)")), `the words of slide ${slide}`);
          await page.evaluate(() => scrollTo(0, 1e6));
          assert.deepEqual(await Promise.all(fixtures.map(boxOf)), places);
          for (const part of fixtures) assert(await isInView(part));
          await button(page, "Next").tap();
        }
      });
    }

    onPhone("the move comes before the reminder of its technique", walkthrough, `#p1-s${wing}`, async (page) => {
      const move = shown(page, ".words [data-on]");
      assert(await isInView(move));
      assert((await boxOf(move.last())).bottom <= (await boxOf(shown(page, ".primer"))).top);
    });

    onPhone("every button fits a thumb, and Next stays put while a step is tried", walkthrough, `#p1-s${wing}`, async (page) => {
      const assertRoomy = async () => {
        for (const control of await shown(page, "button, label, .strip, dialog a:nth-of-type(-n+3)").all()) {
          const box = await boxOf(control);
          assert(Math.min(box.width, box.height) >= THUMB, await control.innerText());
          if (await control.evaluate((it) => it.matches("button"))) {
            assert(await control.evaluate((it) => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight));
          }
        }
      };
      const place = await boxOf(button(page, "Next"));
      await assertRoomy();
      await button(page, "Menu").tap();
      await assertRoomy();
      await page.getByLabel("Try it first").tap();
      await button(page, "Menu").tap();
      assert.doesNotMatch(await page.getByRole("dialog").innerText(), /X-Wing/);
      await button(page, "Close").tap();
      for (const label of ["Hint", "Next hint", "Show the step"]) {
        assert.deepEqual(await boxOf(button(page, label)), place);
        await assertRoomy();
        await button(page, label).tap();
      }
      assert.equal(await heading(page), `Step ${wing}. X-Wing`);
    });

    onPhone("a finger slides along the strip, and Back returns", walkthrough, "#p1-s3", async (page) => {
      const touch = await page.context().newCDPSession(page);
      const over = async (step: number) => {
        const bar = await boxOf(page.locator(".strip a").nth(step - 1));
        return [{ x: bar.x + bar.width / 2, y: bar.bottom - 5 }];
      };
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: await over(5) });
      for (const step of [20, 40, wing]) {
        await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: await over(step) });
        await page.getByText(`Step ${step} of ${steps.length}`).waitFor();
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForURL(new RegExp(`#p1-s${wing}$`));
      await page.goBack();
      assert.match(await heading(page), /^Step 3\./);
    });

    onPhone("the menu leads to a puzzle, to a step, and to all the steps and back", several, "", async (page) => {
      const choose = async (...names: string[]) => {
        await button(page, "Menu").tap();
        for (const name of names) await page.getByRole("dialog").getByText(name, { exact: true }).tap();
      };
      await choose("Contents", "Second");
      await choose("Go to a step", `Step ${wing}. X-Wing`);
      assert.equal(await shown(page, ".slide").getAttribute("id"), `p2-s${wing}`);
      assert(await isInView(shown(page, ".heading")));
      await choose("Show all steps");
      assert.equal(await shown(page, "article").count(), 2);
      assert(await isInView(page.getByLabel("Show all steps")));
      await page.getByLabel("Show all steps").tap();
      assert(await isInView(shown(page, ".heading")));
    });

    onPhone("a lesson opens at its start, each time, with Close in reach", walkthrough, `#p1-s${wing}`, async (page) => {
      for (let time = 0; time < 2; time++) {
        await shown(page, ".heading a").tap();
        assert(await isInView(page.locator("dialog h3")));
        assert(await isInView(button(page, "Close")));
        await page.locator("dialog p").last().scrollIntoViewIfNeeded();
        await button(page, "Close").tap();
      }
    });

    onPhone("Back returns from a link to an earlier step, to the words that held it", hardest, "", async (page) => {
      const links = ".words > p a[href^='#p1-s']";
      const id = await page.locator(`.slide:has(${links})`).last().getAttribute("id");
      assert(id);
      await turnTo(page, id);
      const link = shown(page, links).last();
      await link.evaluate((it) => it.scrollIntoView({ block: "center" }));
      const scrolled = await page.evaluate(() => scrollY);
      await link.tap();
      assert.notEqual(await shown(page, ".slide").getAttribute("id"), id);
      await page.goBack();
      assert.equal(await shown(page, ".slide").getAttribute("id"), id);
      await page.waitForFunction((scrolled) => scrollY === scrolled, scrolled);
    });

    onPhone("a thumb plays the longest proof with the board and the sentence in view", hardest, "", async (page) => {
      const id = await longestProof(page);
      await turnTo(page, id);
      await button(page, "Play it").tap();
      const next = await boxOf(button(page, "Next"));
      const place = await boxOf(board(page));
      for (let moment = 0; moment < MOMENTS; moment++) {
        assert(await isInView(page.locator(".words .now")), `moment ${moment}`);
        await page.touchscreen.tap(next.x + next.width / 2, next.y + next.height / 2);
      }
      assert((await page.evaluate(() => scrollY)) > 0);
      assert.deepEqual(await boxOf(board(page)), place);
    });
  });
}
