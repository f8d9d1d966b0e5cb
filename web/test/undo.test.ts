// Undo and the migration of its older form, without a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Game } from "../src/engine/protocol";
import { isKept, type Kept, moved, started, travelled } from "../src/store/kept";
import { gamesOf, type Version1 } from "../src/store/migrate";
import { statesAlong } from "../src/store/patch";

const saved = JSON.parse(readFileSync(new URL("fixtures/game-1-several.json", import.meta.url), "utf8")) as Version1;

const statesOf = ({ game, past, future }: Kept): Game[] => [
  ...statesAlong(game, past).reverse(),
  game,
  ...statesAlong(game, future),
];

test("the migration keeps every state of a version 1 record, in order", () => {
  const games = gamesOf(saved, 1000);
  assert.ok(games.every(isKept));
  assert.deepEqual(games.flatMap(statesOf), [...saved.past, saved.game, ...saved.future]);
  assert.deepEqual(games.find(({ played }) => played === 1000)?.game, saved.game);
});

test("undo goes back through every mark that a puzzle can take, and redo returns", () => {
  const bare = { ...saved.game, marks: saved.game.marks.map(() => "") };
  let kept = started(bare);
  for (let mark = 0; mark < 729; mark++) {
    const marks = kept.game.marks.map((old, at) => (at === mark % 81 ? `${old}${old.length + 1}` : old));
    kept = moved(kept, { ...kept.game, marks });
  }
  const full = kept.game;
  while (kept.past.length > 0) kept = travelled(kept, "past");
  assert.deepEqual(kept.game, bare);
  while (kept.future.length > 0) kept = travelled(kept, "future");
  assert.deepEqual(kept.game, full);
});
