// axe-core, with its default rules, on the exported page in each of its states.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { button, shown, visit } from "./page.js";
import { collection, EASY, make, stepsOf, X_WING } from "./tutor.js";

const several = make("collection.html", "explain", collection());
const nonet = make("nonet.html", "explain", EASY, "--method", "nonet", "--cell", "r3c7");
const wing = stepsOf(X_WING).findIndex((step) => step.technique === "x-wing") + 1;

async function audit(page: Page, state: string) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  const faults = violations.map(({ id, nodes }) => `${state}: ${id} at ${nodes[0].html.slice(0, 120)}: ${nodes[0].failureSummary}`);
  assert.deepEqual(faults, []);
  assert(passes.length > 5);
}

const DEVICES = {
  laptop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true },
};

for (const colorScheme of ["light", "dark"] as const) {
  for (const [device, options] of Object.entries(DEVICES)) {
    const flip = async (page: Page, name: string) => {
      if (device === "phone") {
        await button(page, "Menu").click();
        await audit(page, "the menu");
      }
      await page.getByLabel(name).click();
    };

    test(`axe finds no fault in a step, on a ${colorScheme} ${device}`, () =>
      visit(several, `#p2-s${wing}`, async (page) => {
        await audit(page, "a step");
        await button(page, "Play it").click();
        await audit(page, "playback");
        await shown(page, ".heading a").click();
        await audit(page, "a lesson");
        await button(page, "Close").click();
        await flip(page, "Try it first");
        await audit(page, "trying first");
      }, { ...options, colorScheme }));

    test(`axe finds no fault in a whole walkthrough, on a ${colorScheme} ${device}`, () =>
      visit(nonet, "", async (page) => {
        await audit(page, "the puzzle");
        await flip(page, "Show all steps");
        await audit(page, "all steps");
      }, { ...options, colorScheme }));
  }
}
