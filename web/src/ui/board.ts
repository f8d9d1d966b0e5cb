// The engine's picture of the board, under a grid of cells that takes clicks, keys and focus.

import type { Cell, Slide, View } from "../engine/protocol";
import { draw, element } from "./dom";

const SIDE = 9;

export class Board {
  private readonly picture = element("div", { class: "picture" });
  private readonly cells = Array.from({ length: SIDE * SIDE }, () => element("div", { role: "gridcell" }));
  private readonly grid = element("div", { role: "grid", "aria-label": "Sudoku board" });
  private view: View | undefined;
  private slide: Slide | undefined;
  private blamed: Cell[] = [];
  private at = 0;

  constructor(private readonly root: HTMLElement) {
    for (let row = 0; row < SIDE; row++) {
      this.grid.append(element("div", { role: "row" }, ...this.cells.slice(row * SIDE, (row + 1) * SIDE)));
    }
    this.cells.forEach((cell, index) => (cell.onfocus = () => this.select(index)));
    this.grid.onkeydown = (event) => this.steer(event);
    root.append(this.picture, this.grid);
  }

  get selected(): Cell {
    return this.view?.cells[this.at]?.name ?? "r1c1";
  }

  /** False while a slide shows some other moment of the solve. */
  get isLive(): boolean {
    const digits = this.view?.cells.map((cell) => cell.digit ?? ".").join("");
    return !this.slide?.grid || this.slide.grid === digits;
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
    [this.slide, this.blamed] = [slide, blamed];
    this.paint();
  }

  /** Puts a clear sheet between the picture and the cells. */
  cover(sheet: HTMLElement): void {
    this.picture.after(sheet);
  }

  focus(): void {
    this.cells[this.at]?.focus({ preventScroll: true });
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

  private paint(): void {
    const picture = this.slide?.picture;
    draw(this.picture, picture ?? this.view?.picture ?? "");
    // The grid tells a screen reader all that the plain picture shows.
    this.picture.ariaHidden = String(!picture);
    this.root.classList.toggle("coached", Boolean(picture));
    this.root.classList.toggle("solved", Boolean(this.view?.solved));
    this.grid.hidden = !this.isLive;
    this.decorate();
  }

  private decorate(): void {
    const { cells = [], clashing = [] } = this.view ?? {};
    const chosen = cells[this.at]?.digit;
    this.cells.forEach((cell, index) => {
      const { name = "", digit, spoken = "" } = cells[index] ?? {};
      const isBlamed = this.blamed.includes(name) || clashing.includes(name);
      cell.ariaLabel = spoken;
      cell.ariaSelected = String(index === this.at);
      cell.ariaInvalid = String(isBlamed);
      cell.tabIndex = index === this.at ? 0 : -1;
      cell.classList.toggle("alike", Boolean(digit) && digit === chosen);
    });
  }

  private steer(event: KeyboardEvent): void {
    const [row, column, last] = [Math.floor(this.at / SIDE), this.at % SIDE, SIDE - 1];
    const targets: Record<string, [number, number]> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? last : row, last],
    };
    const target = targets[event.key];
    if (!target || event.altKey) return;
    event.preventDefault();
    if (target.every((place) => place >= 0 && place <= last)) this.select(target[0] * SIDE + target[1]);
  }
}
