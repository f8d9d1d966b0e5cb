// Version 1 kept one game, with earlier puzzles in its undo list. Each of those becomes a game of its own.

import type { Game } from "../engine/protocol";
import { isGame, isListOf, isRecord } from "./checks";
import type { Kept } from "./kept";
import { patchBetween, patchesAlong } from "./patch";

export interface Version1 {
  game: Game;
  /** Oldest first. */
  past: Game[];
  /** Nearest first. */
  future: Game[];
}

export const isVersion1 = (saved: unknown): saved is Version1 =>
  isRecord(saved) && isGame(saved.game) && isListOf(saved.past, isGame) && isListOf(saved.future, isGame);

/** Whether one change in play, or in typing the givens, leads from a state to the next. */
function isSamePuzzle(before: Game, after: Game): boolean {
  const changedGivens = Object.keys(patchBetween(before, after).givens ?? {}).length;
  const mayChange = before.setting_up && after.setting_up ? 1 : 0;
  return before.title === after.title && changedGivens <= mayChange;
}

function byPuzzle(states: Game[]): Game[][] {
  const runs: Game[][] = [];
  states.forEach((state, at) => {
    const before = states[at - 1];
    if (before && isSamePuzzle(before, state)) runs.at(-1)?.push(state);
    else runs.push([state]);
  });
  return runs;
}

/** The games of a version 1 record. The one that was on the table counts as played last. */
export function gamesOf({ game: current, past, future }: Version1, now: number): Kept[] {
  return byPuzzle([...past, current, ...future]).map((run, order, runs) => {
    const isCurrent = run.includes(current);
    const at = isCurrent ? run.indexOf(current) : run.length - 1;
    const game = run[at] ?? current;
    return {
      game,
      past: patchesAlong(game, run.slice(0, at).reverse()),
      future: patchesAlong(game, run.slice(at + 1)),
      played: isCurrent ? now : now - runs.length + order,
    };
  });
}
