// Hints, checks, grades and walkthroughs for a game.

import { type Cell, type Check, type SavedGame, type Tutor, TutorError } from "sudoku-tutor";
import type { About } from "./common";
import { type Advice, answerSlides, hintSlides, line, problemAdvice, stepSlides, words } from "./slides";
import { CELLS } from "./view";

/** A board's problem is advice too. */
function advising<Fields>(advise: (fields: Fields) => Advice): (fields: Fields) => Advice {
  return (fields) => {
    try {
      return advise(fields);
    } catch (error) {
      if (error instanceof TutorError) return problemAdvice(error);
      throw error;
    }
  };
}

const notesOnMarks = ({ note_on_marks }: Check) => (note_on_marks ? [line("aside", note_on_marks)] : []);

function hint(tutor: Tutor, game: SavedGame): Advice {
  const found = tutor.hint(game);
  const slides = hintSlides(found);
  const [, , firstStep] = slides;
  if (!firstStep) return { slides };
  firstStep.lines.push(...notesOnMarks(tutor.check(game)));
  return { slides, after: found.after };
}

function check(tutor: Tutor, game: SavedGame, why: boolean, cell?: Cell): Advice {
  const checked = tutor.check(game, { why, cell });
  const blamed = checked.mistakes.map((mistake) => mistake.cell);
  const reasons = checked.reasons.flatMap(({ heading, text, steps, conclusion }) =>
    answerSlides(words(heading, [text]), steps, [conclusion]),
  );
  if (reasons.length > 0) return { slides: reasons, blamed };
  if (checked.problem) return { ...problemAdvice(checked.problem), has_reasons: blamed.length > 0 };
  const slide = words(cell ? `Why ${cell}?` : "No mistakes", checked.sentences);
  slide.lines.push(...notesOnMarks(checked));
  return { slides: [slide] };
}

/** Why a cell's entry or marks are wrong, or else the steps that lead to its digit. */
function why(tutor: Tutor, saved: SavedGame, cell: Cell): Advice {
  const index = CELLS.indexOf(cell);
  const isWrong = tutor.check(saved).mistakes.some((mistake) => mistake.cell === cell);
  if (isWrong || saved.givens[index] !== ".") return check(tutor, saved, true, cell);
  const { opening, start, steps, closing, end, error } = tutor.explain(saved, { cell });
  const heading = `Why ${cell}?`;
  if (error) return { slides: [...stepSlides(steps), words(heading, closing, end)] };
  // The first paragraph puts the question. The others say how cells are named, which the board shows.
  return { slides: answerSlides(words(heading, opening.slice(0, 1), start), steps, closing) };
}

function walkthrough(tutor: Tutor, game: SavedGame, nonets: boolean): Advice {
  const { opening, start, steps, closing, end, error, html } = tutor.explain(game, { nonets, html: true });
  const last = words(error ? "The board so far" : "Solved", closing, end);
  return { slides: [words("Walkthrough", opening, start), ...stepSlides(steps), last], html };
}

function grade(tutor: Tutor, game: SavedGame): Advice {
  const { summary, used } = tutor.grade(game);
  const paragraphs = summary.map(({ label, text }) => `${label}: ${text}.`);
  if (used.length > 0) paragraphs.push(`Steps: ${used.map(({ name, steps }) => `${name} (${steps})`).join(", ")}.`);
  return { slides: [words("How hard is it?", paragraphs)] };
}

export const coaching = (tutor: Tutor) => ({
  hint: advising(({ game }: About) => hint(tutor, game)),
  check: advising(({ game, why }: About & { why: boolean }) => check(tutor, game, why)),
  why: advising(({ game, cell }: About & { cell: Cell }) => why(tutor, game, cell)),
  walkthrough: advising(({ game, nonets }: About & { nonets: boolean }) => walkthrough(tutor, game, nonets)),
  grade: advising(({ game }: About) => grade(tutor, game)),
});
