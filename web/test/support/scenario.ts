// A test with a site and a browser profile of its own. Each also checks the console and the network.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { Player } from "./player";
import { launch, serve, type Site } from "./site";

export const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/** Golden Nugget, one of the hardest puzzles known. */
export const HARDEST = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

/** Its next move is an X-Wing. */
export const X_WING = ".96.84.......62.9...21934..6179485..9432571..285316947..16297..72.83561..6.471.5.";

export const phone = (width: number, height: number): BrowserContextOptions => ({
  viewport: { width, height },
  isMobile: true,
  hasTouch: true,
});

export const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

/** Only a hang takes this long, even on a busy machine. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180_000);

const browser = await launch();
after(() => browser.close());

export function scenario(
  name: string,
  play: (player: Player, site: Site) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  test(name, { timeout: 5 * PATIENCE_MS }, async () => {
    const [site, context] = await Promise.all([serve(), browser.newContext(options)]);
    const faults: string[] = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(new URL(site.address).origin)
      )
        faults.push(request.url());
    });
    try {
      const player = new Player(await context.newPage());
      await player.page.goto(site.address);
      await player.ready();
      await play(player, site);
      assert.deepEqual(faults, []);
      assert.equal(await player.page.getByText("fault of its own").count(), 0);
    } finally {
      await context.close();
      site.close();
    }
  });
}

/** What the command line prints, on either stream. */
export function tutor(args: string[], input = ""): string {
  if (!process.env.TUTOR) throw new Error("name the tutor binary in $TUTOR");
  const run = spawnSync(process.env.TUTOR, args, { input, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (run.error) throw run.error;
  return run.stdout || run.stderr;
}

export function tutorJson<T>(args: string[], input = ""): T {
  return JSON.parse(tutor([...args, "--format", "json"], input)) as T;
}
