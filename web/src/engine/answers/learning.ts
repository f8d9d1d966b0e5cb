// The course, its lessons and its drills.

import { type Cell, Drill as Position, type Tutor } from "sudoku-tutor";
import { counted } from "../../words";
import { hintSlides, reasonSlides, type Slide, stepSlide, words } from "./slides";
import { pictureView, type View } from "./view";

const RULES = "rules";

export interface Chapter {
  title: string;
  lessons: { id: string; name: string; summary: string }[];
}

export interface Lesson {
  name: string;
  sections: Slide[];
  has_drill: boolean;
  next: { id: string; name: string } | null;
}

export interface Drill {
  name: string;
  task: string;
  /** Whether the answer writes a digit, or else crosses one out. */
  places: boolean;
  full_points: number;
  view: View;
  hint: Slide[];
}

interface Dealt {
  id: string;
  seed: number;
}

interface Attempt extends Dealt {
  cell: Cell;
  digit: number;
  places: boolean;
  /** The hints and misses so far. */
  slips: number;
}

function chapters(tutor: Tutor): Chapter[] {
  const { techniques } = tutor.course();
  const titles = new Set(techniques.map(({ chapter }) => chapter));
  return [...titles].map((title) => ({ title, lessons: techniques.filter(({ chapter }) => chapter === title) }));
}

function lesson(tutor: Tutor, asked: string): Lesson {
  const { id, name, sections } = asked === RULES ? tutor.rules() : tutor.lesson(asked);
  const { techniques } = tutor.course();
  const slides = sections.map(({ heading, paragraphs, picture, step }) =>
    step ? stepSlide(heading, step) : words(heading, paragraphs, picture),
  );
  // The rules are not in the course, so the first technique follows them.
  const next = techniques[techniques.findIndex((technique) => technique.id === id) + 1] ?? null;
  return { name, sections: slides, has_drill: id !== RULES, next };
}

function drill(position: Position): Drill {
  const hint = position.hint();
  const places = Boolean(hint.steps.at(-1)?.placements.length);
  return {
    name: position.name,
    task: `${position.task} Choose a cell, then ${places ? "the digit that goes there" : "the mark to cross out"}.`,
    places,
    full_points: Position.points(0),
    view: pictureView(position.picture()),
    hint: hintSlides(hint),
  };
}

function judge(position: Position, { cell, digit, places, slips }: Attempt) {
  const { by_technique, verdict, paragraphs, steps } = position.judge(`${cell}${places ? "=" : "-"}${digit}`);
  const points = by_technique ? Position.points(slips) : null;
  const heading = points === null ? "Try again" : `Right: ${counted(points, "point")}`;
  const slides = reasonSlides(words(heading, paragraphs), steps);
  return { points, is_miss: points === null && verdict !== "done", slides };
}

export function learning(tutor: Tutor) {
  // Making a drill can take hundreds of puzzles, so the last one is kept for its moves.
  let last: (Dealt & { position: Position }) | undefined;
  const positionOf = ({ id, seed }: Dealt) => {
    if (last?.id !== id || last.seed !== seed) last = { id, seed, position: tutor.drill(id, { seed }) };
    return last.position;
  };
  return {
    course: () => chapters(tutor),
    lesson: ({ id }: { id: string }) => lesson(tutor, id),
    drill: (dealt: Dealt) => drill(positionOf(dealt)),
    judge: (attempt: Attempt) => judge(positionOf(attempt), attempt),
  };
}
