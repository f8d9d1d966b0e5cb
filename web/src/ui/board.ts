// The engine's picture of the board, under a grid of cells that takes clicks, keys and focus.

import type { Cell, Slide, View } from "../engine/protocol";
import { type Colors, markName } from "../look/colors";
import { draw, element, fill } from "./dom";

const SIDE = 9;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Where a cell was tapped, counted in marks from the middle of its top left one. */
export interface Point {
  row: number;
  column: number;
  isTouch: boolean;
}

/** Marks stand in three rows of three. */
const placeOf = (digit: number) => ({ row: Math.floor((digit - 1) / 3), column: (digit - 1) % 3 });

export class Board {
  /** Hears when the player points at a cell. */
  onPoint: (point: Point) => void = () => undefined;
  private readonly picture = element("div", { class: "picture" });
  private readonly cells = Array.from({ length: SIDE * SIDE }, () => element("div", { role: "gridcell" }));
  private readonly grid = element("div", { role: "grid", "aria-label": "Sudoku board" });
  private view: View | undefined;
  private slide: Slide | undefined;
  private blamed: Cell[] = [];
  private colors: Colors = {};
  private coloredDigits = DIGITS;
  private at = 0;
  private isTouch = false;

  constructor(private readonly root: HTMLElement) {
    for (let row = 0; row < SIDE; row++) {
      this.grid.append(element("div", { role: "row" }, ...this.cells.slice(row * SIDE, (row + 1) * SIDE)));
    }
    this.cells.forEach((cell, index) => (cell.onfocus = () => this.select(index)));
    this.cells.forEach((cell) => (cell.onclick = (event) => this.point(cell, event)));
    this.grid.onpointerdown = ({ pointerType }) => (this.isTouch = pointerType === "touch");
    root.append(this.picture, this.grid);
  }

  get selected(): Cell {
    return this.view?.cells[this.at]?.name ?? "r1c1";
  }

  /** The selected cell's place in reading order. */
  get index(): number {
    return this.at;
  }

  /** What the selected cell holds. */
  get content(): View["cells"][number] | undefined {
    return this.view?.cells[this.at];
  }

  /** False while a slide shows some other moment of the solve. */
  get isLive(): boolean {
    const digits = this.view?.cells.map((cell) => cell.digit ?? ".").join("");
    return !this.slide?.grid || this.slide.grid === digits;
  }

  /** An argument against a mistake shows the board without it, but the player can still mend it. */
  get takesEdits(): boolean {
    return this.isLive || this.blamed.length > 0;
  }

  get hasFocus(): boolean {
    return this.grid.contains(document.activeElement);
  }

  show(view: View): void {
    this.view = view;
    this.paint();
  }

  /** Lays a slide's picture over the board, or takes it away. */
  overlay(slide: Slide | undefined, blamed: Cell[]): void {
    if (slide === this.slide) return;
    this.slide = slide;
    this.blamed = blamed;
    this.paint();
    const subject = this.view?.cells.findIndex(({ name }) => name === slide?.subject) ?? -1;
    if (subject >= 0) this.select(subject);
  }

  /** In the view of one digit, only its colors show, and each fills its cell. */
  paintColors(colors: Colors, onlyDigit?: number): void {
    this.colors = colors;
    this.coloredDigits = onlyDigit ? [onlyDigit] : DIGITS;
    this.root.classList.toggle("one-digit", Boolean(onlyDigit));
    this.paintMarks();
  }

  showsMark(index: number, digit: number): boolean {
    return this.view?.cells[index]?.marks.includes(String(digit)) ?? false;
  }

  markNearest({ row, column }: Point, digits: number[]): number | undefined {
    const distance = (digit: number) => Math.hypot(placeOf(digit).row - row, placeOf(digit).column - column);
    return [...digits].sort((one, other) => distance(one) - distance(other))[0];
  }

  /** Puts a clear sheet between the picture and the cells. */
  cover(sheet: HTMLElement): void {
    this.picture.after(sheet);
  }

  focus(): void {
    this.cells[this.at]?.focus({ preventScroll: true });
  }

  /** A click on these controls leaves the keys with the board, so that Space does not press them again. */
  keepFocusFrom(controls: HTMLElement): void {
    controls.addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.focus();
    });
  }

  select(index: number): void {
    this.at = Math.max(0, Math.min(index, this.cells.length - 1));
    this.decorate();
    if (this.hasFocus) this.focus();
  }

  selectFirstEmpty(): void {
    this.select(this.view?.cells.findIndex((cell) => cell.digit === null) ?? 0);
  }

  /** Moves on or back in reading order. */
  step(cells: number): void {
    this.select(this.at + cells);
  }

  /** Takes the keys that move the selection, wherever the focus is. */
  handle(event: KeyboardEvent): boolean {
    const row = Math.floor(this.at / SIDE);
    const column = this.at % SIDE;
    const last = SIDE - 1;
    const targets: Record<string, [number, number]> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? last : row, last],
    };
    const target = targets[event.key];
    if (!target || !this.takesEdits) return false;
    if (target.every((place) => place >= 0 && place <= last)) this.select(target[0] * SIDE + target[1]);
    this.focus();
    return true;
  }

  private paint(): void {
    const picture = this.slide?.picture;
    draw(this.picture, picture ?? this.view?.picture ?? "");
    // The grid tells a screen reader all that the plain picture shows.
    this.picture.setAttribute("aria-hidden", String(!picture));
    this.root.classList.toggle("coached", Boolean(picture));
    this.root.classList.toggle("solved", Boolean(this.view?.solved));
    this.grid.hidden = !this.takesEdits;
    this.decorate();
    this.paintMarks();
  }

  private paintMarks(): void {
    this.view?.cells.forEach(({ name }, index) => {
      const rings = this.coloredDigits.map((digit) => {
        const color = this.colors[markName(name, digit)];
        if (!color || !this.showsMark(index, digit)) return false;
        const { row, column } = placeOf(digit);
        return element("i", { "data-color": color, style: `--row: ${row}; --column: ${column}` });
      });
      const cell = this.cells[index];
      if (cell) fill(cell, ...rings);
    });
  }

  private point(cell: HTMLElement, { clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = cell.getBoundingClientRect();
    const inMarks = (share: number) => 3 * share - 0.5;
    this.select(this.cells.indexOf(cell as HTMLDivElement));
    this.onPoint({ row: inMarks((clientY - top) / height), column: inMarks((clientX - left) / width), isTouch: this.isTouch });
  }

  private decorate(): void {
    const { cells = [], clashing = [] } = this.view ?? {};
    const chosen = cells[this.at]?.digit;
    this.cells.forEach((cell, index) => {
      const { name = "", digit, spoken = "" } = cells[index] ?? {};
      const isBlamed = this.blamed.includes(name);
      const isLeftOut = isBlamed && digit && (this.slide?.grid?.[index] ?? String(digit)) !== String(digit);
      cell.setAttribute("aria-label", spoken);
      cell.setAttribute("aria-selected", String(index === this.at));
      cell.setAttribute("aria-invalid", String(isBlamed || clashing.includes(name)));
      cell.tabIndex = index === this.at ? 0 : -1;
      cell.classList.toggle("alike", Boolean(digit) && digit === chosen);
      if (isLeftOut) cell.dataset.entry = String(digit);
      else delete cell.dataset.entry;
    });
  }
}
