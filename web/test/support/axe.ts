// Checks the page as it stands with axe-core.

import assert from "node:assert/strict";
import axe from "axe-core";
import type { Player } from "./player";

export async function assertAccessible({ page }: Player, state: string): Promise<void> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target.join(" ")}`));
  assert.deepEqual(faults, [], state);
}
