// One of My games, as it is stored: the position, and what undo and redo bring back.

import type { Game, Turn } from "../engine/protocol";
import { areColors, type Colors } from "../look/colors";
import { isGame, isListOf, isRecord } from "./checks";
import { isSame, type Patch, patchBetween, patched, statesAlong } from "./patch";

export const KEPT_VERSION = 2;
/** Several times what it takes to mark and solve a puzzle by hand. */
const MOST_UNDOS = 2000;

export interface Kept {
  game: Game;
  /** The next undo is the last of these, and likewise for redo. */
  past: Patch[];
  future: Patch[];
  /** When it was last changed, in milliseconds since 1970. */
  played: number;
  colors?: Colors;
  /** What a review goes through: the position at the first turn, and each turn since. */
  record?: { start: Game; turns: Turn[] };
}

export function isKept(kept: unknown): kept is Kept {
  if (!isRecord(kept) || !Number.isFinite(kept.played)) return false;
  const { game, past, future, colors = {}, record } = kept;
  const hasTurns = isRecord(record) && isGame(record.start) && isListOf(record.turns, isRecord);
  if (!areColors(colors) || !(record === undefined || hasTurns)) return false;
  const leadsToGames = (patches: unknown) =>
    isGame(game) && isListOf(patches, isPatch) && statesAlong(game, patches).every(isGame);
  return leadsToGames(past) && leadsToGames(future);
}

const isPatch = (patch: unknown): patch is Patch =>
  isRecord(patch) && [patch.givens, patch.entries, patch.marks].every((cells) => cells !== null);

export const started = (game: Game): Kept => ({ game, past: [], future: [], played: Date.now() });

export function moved(kept: Kept, game: Game): Kept {
  if (isSame(kept.game, game)) return kept;
  const past = [...kept.past, patchBetween(game, kept.game)].slice(-MOST_UNDOS);
  return { ...kept, game, past, future: [], played: Date.now() };
}

/** Undoes a change by taking it from `past`, or redoes one by taking it from `future`. */
export function travelled(kept: Kept, from: "past" | "future"): Kept {
  const patch = kept[from].at(-1);
  if (!patch) return kept;
  const to = from === "past" ? "future" : "past";
  const game = patched(kept.game, patch);
  const back = patchBetween(game, kept.game);
  return { ...kept, game, [from]: kept[from].slice(0, -1), [to]: [...kept[to], back], played: Date.now() };
}

/** Adds a turn to the record, which starts again if the givens have been corrected. */
export function recorded(kept: Kept, before: Game, turn: Turn): Kept {
  const { start, turns } = kept.record?.start.givens === before.givens ? kept.record : { start: before, turns: [] };
  return { ...kept, record: { start, turns: [...turns, turn] } };
}

/** Whether a game is at this position, or has been and can undo its way back. */
export const hasBeenAt = ({ game, past }: Kept, position: Game): boolean =>
  [game, ...statesAlong(game, past)].some((state) => isSame(state, position));
