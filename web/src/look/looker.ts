// The Look tool: one digit's places, its strong links, the two-mark cells, and colors for marks.

import type { Board, Point } from "../ui/board";
import { type Action, button, element, fill, setPressed, speak } from "../ui/dom";
import { type Color, type Colors, COLORS, markName, toggled } from "./colors";

const MODES = { digit: "Digit", links: "Links", pairs: "Pairs", color: "Color" };
type Mode = keyof typeof MODES;

/** The game or drill that is looked at. */
export interface Scene {
  readonly board: Board;
  colors: Colors;
  /** Draws it again, through the lens as it now is. */
  redraw(): unknown;
}

export class Looker {
  private isOpen = false;
  private mode: Mode = "digit";
  /** The last mode that was a view. Coloring goes on in it. */
  private view: Exclude<Mode, "color"> = "digit";
  /** Whether digits and taps go to it. If not, its view stays while the player works on the board. */
  private hasPad = false;
  private picked: number | undefined;
  private color: Color = COLORS[0];
  private readonly chips = new Map<Mode, HTMLElement>();
  private readonly swatches = new Map<Color, HTMLElement>();
  private readonly palette = element("div", { class: "chips", role: "group", "aria-label": "Colors" });
  private readonly caption = element("p", { role: "status" });

  /** `switcher` opens it in `strip`. `extras` stand after its own modes. */
  constructor(
    private readonly switcher: HTMLElement,
    private readonly strip: HTMLElement,
    private readonly scene: Scene,
    ...extras: Action[]
  ) {
    for (const [mode, label] of Object.entries(MODES) as [Mode, string][]) {
      this.chips.set(mode, button({ label, run: () => this.choose(mode) }));
    }
    for (const color of COLORS) this.swatches.set(color, this.swatch(color));
    fill(this.palette, ...this.swatches.values(), button({ label: "Clear", run: () => this.paint({}) }));
    const chips = element("div", { class: "chips", role: "group", "aria-label": "What to look at" });
    fill(chips, ...this.chips.values(), ...extras.map(button));
    fill(strip, chips, this.palette, this.caption);
    scene.board.keepFocusFrom(strip);
    switcher.onclick = () => this.toggle();
    this.render();
  }

  /** The view, as the engine names it. */
  get lens(): string | undefined {
    if (this.isOpen && this.view === "pairs") return "pairs";
    return this.digit === undefined ? undefined : `${this.view === "links" ? "links " : ""}${this.digit}`;
  }

  /** The one digit on show. */
  get digit(): number | undefined {
    return this.isOpen && this.view !== "pairs" ? this.picked : undefined;
  }

  /** Closes it without drawing, for a board that is about to be drawn anyway. */
  reset(): void {
    this.isOpen = false;
    this.picked = undefined;
    this.render();
  }

  /** Gives the digits and taps back to the player's pen. A press on one of its modes takes them again. */
  release(): void {
    this.hasPad = false;
    this.render();
  }

  /** Says what the board now shows. */
  describe(caption?: string | null): void {
    const how = this.digit ? `Tap a cell to color its ${this.digit}.` : "Tap a mark to color it.";
    this.caption.textContent = this.mode === "color" ? how : (caption ?? "Tap a digit, to see where it can go.");
  }

  /** Takes a digit from the pad or the keys, unless it is for writing. */
  takeDigit(digit: number): boolean {
    if (!this.isInCharge) return false;
    if (this.mode === "color") this.colorMark(digit);
    else this.pick(digit);
    return true;
  }

  /** A tap on a placed digit shows that digit. While coloring, a tap on an empty cell colors a mark. */
  takePoint(point: Point): boolean {
    if (!this.isInCharge) return false;
    const { board } = this.scene;
    const { digit: placed, marks = "" } = board.content ?? {};
    if (placed && (this.mode !== "color" || this.digit)) this.pick(placed);
    if (placed || this.mode !== "color") return Boolean(placed);
    const mark = this.digit ?? board.markNearest(point, [...marks].map(Number));
    if (mark) this.colorMark(mark);
    return true;
  }

  private get isInCharge(): boolean {
    return this.isOpen && this.hasPad && this.mode !== "pairs";
  }

  private toggle(): void {
    this.isOpen = !this.isOpen;
    this.picked = this.scene.board.content?.digit ?? undefined;
    this.choose("digit");
  }

  private choose(mode: Mode): void {
    this.mode = mode;
    this.hasPad = true;
    if (mode !== "color") this.view = mode;
    this.render();
    this.scene.redraw();
  }

  private pick(digit: number): void {
    this.picked = digit;
    this.scene.redraw();
  }

  private colorMark(digit: number): void {
    const { board, colors } = this.scene;
    const mark = markName(board.selected, digit);
    if (!board.showsMark(board.index, digit)) {
      this.caption.textContent = `${board.selected} has no ${digit} to color.`;
      return;
    }
    this.describe();
    this.paint(toggled(colors, mark, this.color));
    speak(`The ${digit} in ${board.selected}: ${this.scene.colors[mark] ?? "no color"}`);
  }

  private paint(colors: Colors): void {
    this.scene.colors = colors;
    this.scene.board.paintColors(colors, this.digit);
  }

  private swatch(color: Color): HTMLElement {
    const made = element("button", { type: "button", "aria-label": color }, element("i", { "data-color": color }));
    made.onclick = () => {
      this.color = color;
      this.render();
    };
    return made;
  }

  private render(): void {
    this.strip.hidden = !this.isOpen;
    this.palette.hidden = this.mode !== "color" || !this.hasPad;
    setPressed(this.switcher, this.isOpen);
    for (const [mode, chip] of this.chips) setPressed(chip, mode === this.mode && (this.hasPad || mode === "pairs"));
    for (const [color, swatch] of this.swatches) setPressed(swatch, color === this.color);
  }
}
