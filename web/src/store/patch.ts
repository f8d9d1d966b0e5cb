// The difference between two states of a game. Undo keeps these, since whole games would soon fill the storage.

import type { Game } from "../engine/protocol";

const BY_CELL = ["givens", "entries", "marks"] as const;
const WHOLE = ["title", "mark_style", "setting_up", "marks_define"] as const;

/** The new contents of cells, by their place in reading order. */
type Cells = Record<number, string>;

export type Patch = Partial<Record<(typeof BY_CELL)[number], Cells> & Pick<Game, (typeof WHOLE)[number]>>;

/** What turns one state into another. */
export function patchBetween(from: Game, to: Game): Patch {
  const patch: Patch = {};
  for (const field of BY_CELL) {
    const changed = [...to[field]].flatMap((now, at) => (now === from[field][at] ? [] : [[at, now] as const]));
    if (changed.length > 0) patch[field] = Object.fromEntries(changed);
  }
  for (const field of WHOLE) if (from[field] !== to[field]) Object.assign(patch, { [field]: to[field] });
  return patch;
}

export function patched(game: Game, { givens, entries, marks, ...whole }: Patch): Game {
  const apply = (cells: Iterable<string>, changes: Cells = {}) => [...cells].map((old, at) => changes[at] ?? old);
  return {
    ...game,
    ...whole,
    givens: apply(game.givens, givens).join(""),
    entries: apply(game.entries, entries).join(""),
    marks: apply(game.marks, marks),
  };
}

export const isSame = (one: Game, other: Game): boolean => Object.keys(patchBetween(one, other)).length === 0;

/** The states that a list of patches leads through. It is applied from its end, as undo and redo do. */
export function statesAlong(game: Game, patches: Patch[]): Game[] {
  return [...patches].reverse().map((patch) => (game = patched(game, patch)));
}

/** The patches that lead from a game through these states, with the first to be applied at the end. */
export function patchesAlong(game: Game, states: Game[]): Patch[] {
  return states.map((state, at) => patchBetween(states[at - 1] ?? game, state)).reverse();
}
