// A board for the eye and for a screen reader, and the edits that change it.

import { type Cause, type Cell, type Edit, Game, type Picture, type SavedGame, type Tutor } from "sudoku-tutor";
import { type About, problemOf } from "./common";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** In reading order. */
export const CELLS: Cell[] = DIGITS.flatMap((row) => DIGITS.map((column) => `r${row}c${column}`));

export interface View {
  picture: string;
  cells: { name: Cell; digit: number | null; marks: string; spoken: string }[];
  /** What the picture shows, if it was drawn through a lens. */
  caption?: string | null;
  /** What anyone could see: a repeated digit, or a finished board. It gives no mistake away. */
  remark: string;
  clashing: Cell[];
  solved: boolean;
  /** The digits that stand nine times. */
  used_up: number[];
  /** The part of a link after `#`. */
  link: string;
}

type Viewed = About & { lens?: string };

function spokenMarks(marks: string): string {
  if (marks === "") return "empty";
  const others = [...marks.slice(0, -1)].join(", ");
  return others ? `marks ${others} and ${marks.slice(-1)}` : `marks ${marks}`;
}

export function pictureView({ svg, grid, givens, marks, caption }: Picture): View {
  const cells = CELLS.map((name, index) => {
    const digit = Number(grid[index]) || null;
    const content = givens.includes(name) ? `given ${digit}` : (digit ?? spokenMarks(marks[index] ?? ""));
    return { name, digit, marks: marks[index] ?? "", spoken: `${name}, ${content}` };
  });
  const used_up = DIGITS.filter((digit) => cells.filter((cell) => cell.digit === digit).length >= DIGITS.length);
  return { picture: svg, cells, caption, remark: "", clashing: [], solved: false, used_up, link: "" };
}

function gameView(tutor: Tutor, game: Game, lens?: string): View {
  const { solved, link } = game;
  const view = { ...pictureView(game.picture({ lens })), solved, link };
  const { valid, clashes = [], sentences } = tutor.check(game, { rulesOnly: !solved });
  if (valid && !solved) return view;
  const clashing = CELLS.filter((cell) => clashes.some((clash) => clash.cells.includes(cell)));
  return { ...view, clashing, remark: sentences[0] ?? "" };
}

export const playing = (tutor: Tutor) => ({
  view: ({ game, lens }: Viewed) => gameView(tutor, new Game(game), lens),

  turn: ({ before, game, cause, seconds }: About & { before: SavedGame; cause: Cause; seconds: number }) =>
    new Game(game).turnSince(before, cause, seconds),

  solved: ({ games }: { games: SavedGame[] }) => games.map((game) => new Game(game).solved),

  edit: ({ game: saved, edit, lens }: Viewed & { edit: Edit }) => {
    const game = new Game(saved);
    const refusal = problemOf(() => game.edit(edit))?.message ?? null;
    return { game: game.toJSON(), view: gameView(tutor, game, lens), refusal };
  },
});
