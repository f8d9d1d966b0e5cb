// What the answers share.

import { type SavedGame, TutorError } from "sudoku-tutor";

/** A request about the game on the table. */
export interface About {
  game: SavedGame;
}

/** The problem that an action meets, if any. */
export function problemOf(action: () => void): TutorError | null {
  try {
    action();
    return null;
  } catch (error) {
    if (error instanceof TutorError) return error;
    throw error;
  }
}
