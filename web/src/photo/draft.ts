// The digits of a picture while the player corrects them.

import type { PhotoReading } from "sudoku-tutor/photo";
import type { Game } from "../engine/protocol";

export type Role = "given" | "entry";

const BLANK = ".";

const indexOf = (cell: string) => 9 * (Number(cell[1]) - 1) + Number(cell[3]) - 1;

/** Cells go by their place in reading order. */
export class Draft {
  /** The doubtful cells that the player has neither confirmed nor corrected. */
  readonly doubts: Set<number>;
  isChanged = false;
  private readonly digits: string[];
  private readonly roles: Role[];
  private readonly marks: string[];

  constructor({ board: { givens, entries, marks }, doubtful }: PhotoReading) {
    const isPlayed = /[1-9]/.test(entries);
    this.digits = [...givens].map((given, cell) => (given === BLANK ? entries.charAt(cell) : given));
    // A digit that was missed is most likely pencil, if there is any.
    this.roles = [...givens].map((given) => (given === BLANK && isPlayed ? "entry" : "given"));
    this.marks = [...marks];
    this.doubts = new Set(doubtful.map(indexOf));
  }

  get game(): Game {
    const only = (role: Role) => this.digits.map((digit, cell) => (this.roles[cell] === role ? digit : BLANK)).join("");
    return {
      title: null,
      givens: only("given"),
      entries: only("entry"),
      marks: this.marks,
      mark_style: "auto",
      setting_up: false,
      marks_define: false,
    };
  }

  digitAt(cell: number): number | undefined {
    return Number(this.digits[cell]) || undefined;
  }

  roleAt(cell: number): Role {
    return this.roles[cell] ?? "given";
  }

  /** Without a digit, it erases. */
  write(cell: number, digit?: number): void {
    this.digits[cell] = String(digit ?? BLANK);
    this.marks[cell] = "";
    this.doubts.delete(cell);
    this.isChanged = true;
  }

  setRole(cell: number, role: Role): void {
    this.roles[cell] = role;
    this.isChanged = true;
  }
}
