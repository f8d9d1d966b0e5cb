// The ways in which a game starts: read, generated or typed.

import { type Band, bands, Game, read, type ReadBoard, type SavedGame, type Tutor } from "sudoku-tutor";
import { type About, counted, problemOf } from "./common";
import { problemAdvice } from "./slides";

/** How many of a collection's boards are offered. */
const MOST_BOARDS = 500;

export interface Reading {
  games: { label: string; game: SavedGame }[];
  errors: string[];
}

function listing({ number, board }: ReadBoard) {
  const title = board.title ?? counted(board.givens.replaceAll(".", "").length, "given");
  return { label: `${number}. ${title}`, game: board };
}

export const opening = (tutor: Tutor) => ({
  bands,

  blank: () => Game.blank().toJSON(),

  generate: ({ band, seed }: { band: Band; seed: number }) => {
    const { givens } = tutor.generate({ band, seed, symmetry: "rotate-180" });
    const title = `${band.charAt(0).toUpperCase()}${band.slice(1)} puzzle`;
    return new Game({ givens, title }).toJSON();
  },

  /** The games in a file or a pasted text, and a message for each board that cannot be read. */
  read: ({ name, bytes }: { name: string; bytes: Uint8Array }): Reading => {
    const { boards, errors, has_more } = read(bytes, { name, limit: MOST_BOARDS });
    const reports = errors.map((error) => error.report);
    if (has_more) {
      reports.push(`${name} has more than ${MOST_BOARDS} puzzles; only the first ${MOST_BOARDS} are listed.`);
    }
    return { games: boards.map(listing), errors: reports };
  },

  /** Starts play if the puzzle is sound. If it is not, its givens stay open to correction. */
  begin: ({ game: saved }: About) => {
    const game = new Game(saved);
    const problem = problemOf(() => game.begin());
    return { game: game.toJSON(), problem: problem && problemAdvice(problem) };
  },
});
