// A file with all games and lesson progress, to keep safe or to carry to another device.

import { isListOf, isRecord, matches, parseRecord } from "./checks";
import { isKept, type Kept } from "./kept";
import { areStandings, type Progress } from "./progress";
import type { Shelf } from "./shelf";

const FORMAT = "sudoku-tutor backup";
const VERSION = 1;

type BackedUp = Kept & { id: string };

const isBackedUp = (game: unknown): game is BackedUp => isRecord(game) && matches(game.id, /^\w+$/) && isKept(game);

/** It goes by the start alone, so that a file that is cut short is still known for what it is. */
export const isBackup = (start: string): boolean => new RegExp(`^\\W*format\\W+${FORMAT}"`).test(start);

export function backUp(shelf: Shelf, progress: Progress): string {
  const games = shelf.all.map(([id, kept]) => ({ id, ...kept }));
  return JSON.stringify({ format: FORMAT, version: VERSION, games, progress: progress.all });
}

export interface Restored {
  games: number;
  /** The games that were here already, as far on or further. */
  known: number;
  lessons: number;
}

/** Adds a backup to what is here, and takes nothing away. A faulty file changes nothing. */
export function restore(name: string, text: string, shelf: Shelf, progress: Progress): Restored {
  const backup = parseRecord(text);
  const refusal = (cause: string) => new Error(`${name} ${cause}. Nothing was changed.`);
  if (backup.format !== FORMAT) throw refusal(isBackup(text) ? "is cut short or damaged" : "is not a backup of this page");
  if (Number(backup.version) > VERSION) throw refusal("comes from a newer version of this page");
  if (!areStandings(backup.progress)) throw refusal("is damaged in its lesson progress");
  if (!isListOf(backup.games, isBackedUp)) {
    const place = Array.isArray(backup.games) ? `game ${backup.games.findIndex((game) => !isBackedUp(game)) + 1}` : "its games";
    throw refusal(`is damaged in ${place}`);
  }
  const games = backup.games.filter(({ id, ...kept }) => shelf.merge(id, kept)).length;
  return { games, known: backup.games.length - games, lessons: progress.merge(backup.progress) };
}
