// What the answers share.

import { type SavedGame, TutorError } from "sudoku-tutor";
import { type Advice, problemAdvice } from "./slides";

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

/** A board's problem is advice too. */
export function advising<Fields>(advise: (fields: Fields) => Advice): (fields: Fields) => Advice {
  return (fields) => {
    try {
      return advise(fields);
    } catch (error) {
      if (error instanceof TutorError) return problemAdvice(error);
      throw error;
    }
  };
}
