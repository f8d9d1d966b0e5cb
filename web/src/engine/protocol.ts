// The requests that the engine answers. src/web in the Rust library has the same shapes.

/** A cell's name, such as r1c1. */
export type Cell = string;

/** docs/web.md describes the fields. */
export interface Game {
  title: string | null;
  givens: string;
  entries: string;
  marks: string[];
  mark_style: "auto" | "complete" | "partial";
  setting_up: boolean;
  marks_define: boolean;
}

export type Edit =
  | { kind: "write" | "mark"; cell: Cell; digit: number }
  | { kind: "erase"; cell: Cell }
  | { kind: "fill-marks" | "clear-marks" | "restart" };

export interface View {
  picture: string;
  cells: { name: Cell; digit: number | null; spoken: string }[];
  remark: string;
  clashing: Cell[];
  solved: boolean;
  used_up: number[];
  link: string;
}

export interface Line {
  text: string;
  kind: "body" | "primer" | "folded" | "aside";
  depth: number;
}

export interface Slide {
  heading: string;
  lines: Line[];
  picture?: string | null;
  grid?: string | null;
  lesson?: string | null;
}

export interface Advice {
  slides: Slide[];
  blamed: Cell[];
  has_reasons: boolean;
  after: Game | null;
  html: string | null;
}

export interface Reading {
  games: { label: string; game: Game }[];
  errors: string[];
}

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
  places: boolean;
  full_points: number;
  view: View;
  hint: Slide[];
}

/** Each request's fields, and its answer. */
export interface Requests {
  bands: [object, { id: string; meaning: string }[]];
  blank: [object, Game];
  generate: [{ band: string; seed: number }, Game];
  read: [{ name: string; bytes: number[] }, Reading];
  begin: [{ game: Game }, { game: Game; problem: Advice | null }];
  view: [{ game: Game }, View];
  edit: [{ game: Game; edit: Edit }, { game: Game; view: View; refusal: string | null }];
  hint: [{ game: Game }, Advice];
  check: [{ game: Game; why: boolean }, Advice];
  why: [{ game: Game; cell: Cell }, Advice];
  grade: [{ game: Game }, Advice];
  walkthrough: [{ game: Game; nonets: boolean }, Advice];
  course: [object, Chapter[]];
  lesson: [{ id: string }, Lesson];
  drill: [{ id: string; seed: number }, Drill];
  judge: [
    { id: string; seed: number; cell: Cell; digit: number; places: boolean; slips: number },
    { points: number | null; is_miss: boolean; slides: Slide[] },
  ];
}

export type Ask = keyof Requests;
export type Fields<A extends Ask> = Requests[A][0];
export type Answer<A extends Ask> = Requests[A][1];

/** What a worker sends back: any number of `filled`, then one of the others. */
export type Message = { filled: number } | { answer: unknown } | { error: string };
