// The types that have no counterpart in Rust. The build adds all the others.

/** Loads the engine: from beside this module, or from an address, its bytes or its compiled module. Node needs no call. */
export function init(source?: string | URL | ArrayBuffer | Uint8Array | object): Promise<void>;

/** One board as text in any format that the tutor reads, or a game, or a saved game of which only `givens` is needed. */
export type Board = string | Game | (Pick<SavedGame, "givens"> & Partial<SavedGame>);

export interface TutorOptions extends TutorSettings {
  /** Hears how many of the 81 cells are filled and how many candidates are left, between the steps of long work. Returning `false` cancels it. */
  onProgress?: (filled: number, candidates: number) => unknown;
}

/** What every function throws. Its `kind` is also `unreadable`, `refused`, `unproved`, `cancelled` or `usage`. */
export class TutorError extends Error {
  private constructor();
}
export interface TutorError extends Trouble {}
