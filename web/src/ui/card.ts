// The coach's card: one slide at a time, with its picture on the board.

import type { Cell, Slide } from "../engine/protocol";
import type { Board } from "./board";
import { type Action, button, element, fill } from "./dom";
import { paragraphs } from "./lines";
import { Player } from "./player";

export interface Deck {
  slides: Slide[];
  blamed?: Cell[];
  /** What the forward button says on the first few slides. */
  prompts?: string[];
  /** Takes the forward button's place on the last slide. */
  finish?: Action;
  actions?: Action[];
  /** Whether a slider goes to any slide. */
  seekable?: boolean;
  /** Whether the card has to stay. */
  pinned?: boolean;
  takesFocus?: boolean;
}

export const HINT_PROMPTS = ["Tell me more", "Show the step"];

export class Card {
  deck: Deck | undefined;
  private index = 0;
  private readonly words = element("div", { class: "words", "aria-live": "polite", "aria-atomic": "true" });
  private readonly player = new Player(this.words, (clause) => this.follow(clause));
  private readonly scroller = element("div", { class: "scroller" });
  private readonly back = button({ label: "Back", run: () => this.move(-1) });
  private readonly forward = button({ label: "", run: () => this.advance(), primary: true });
  private readonly extras = element("div", { class: "extras" });
  private readonly slider = element("input", { type: "range", min: "0", "aria-label": "Go to a step" });
  private readonly closer = element("button", { type: "button", class: "close", "aria-label": "Close" }, "×");

  constructor(
    private readonly root: HTMLElement,
    private readonly board: Board,
    private readonly onChange: () => void = () => undefined,
  ) {
    this.closer.onclick = () => this.close();
    this.slider.oninput = () => this.turn(this.slider.valueAsNumber - this.index);
    const buttons = element("div", { class: "buttons" }, this.back, this.forward, this.player.switch, this.slider);
    this.player.switch.ariaKeyShortcuts = "S";
    board.cover(this.player.sheet);
    this.scroller.append(this.words, this.extras);
    root.append(this.scroller, buttons, this.closer);
    this.render();
  }

  open(deck: Deck): void {
    [this.deck, this.index] = [deck, 0];
    this.render();
    if (deck.takesFocus) this.forward.focus({ preventScroll: true });
  }

  close(): void {
    this.deck = undefined;
    this.render();
  }

  /** Does what the forward button does. */
  advance(): void {
    if (this.isAtEnd) this.deck?.finish?.run();
    else this.move(1);
  }

  /** Takes the keys that turn slides, play them and close the card. */
  handle(event: KeyboardEvent): boolean {
    if (!this.deck) return false;
    const arrows: Record<string, number> = this.board.hasFocus ? {} : { ArrowLeft: -1, ArrowRight: 1 };
    const turn = { PageUp: -1, PageDown: 1, ...arrows }[event.key];
    const stops = event.key === "Escape" && this.player.isPlaying;
    if (turn) this.move(turn);
    else if (stops || event.key.toLowerCase() === "s") this.player.toggle();
    else if (event.key === "Escape" && !this.deck.pinned) this.close();
    else return false;
    return true;
  }

  private get isAtEnd(): boolean {
    return !this.player.hasNext && this.index + 1 >= (this.deck?.slides.length ?? 0);
  }

  /** Goes on or back by a clause while a step is being played, and else by a slide. */
  private move(by: number): void {
    if (by > 0 ? this.player.hasNext : this.player.isPlaying) this.player.step(by);
    else this.turn(by);
  }

  private follow(clause: HTMLElement | null): void {
    const focused = document.activeElement;
    this.renderButtons();
    this.root.scrollIntoView({ block: "nearest" });
    clause?.scrollIntoView({ block: "nearest" });
    if (this.root.contains(focused)) this.keepFocus(focused);
  }

  private renderButtons(): void {
    const { slides = [], prompts = [], finish } = this.deck ?? {};
    const { isPlaying, hasNext } = this.player;
    this.back.hidden = slides.length < 2 && !isPlaying;
    this.back.disabled = this.index === 0 && !isPlaying;
    this.forward.hidden = this.back.hidden && !finish;
    this.forward.disabled = this.isAtEnd && !finish;
    const prompt = hasNext ? undefined : prompts[this.index];
    this.forward.textContent = (this.isAtEnd ? finish?.label : prompt) ?? "Next";
  }

  private turn(by: number): void {
    if (!this.deck?.slides[this.index + by]) return;
    this.index += by;
    this.render();
  }

  private render(): void {
    const focused = document.activeElement;
    const hadFocus = this.root.closest(".table")?.contains(focused);
    const { slides = [], blamed = [], actions = [], seekable, pinned } = this.deck ?? {};
    const slide = slides[this.index];
    this.board.overlay(slide, blamed);
    // The card is emptied rather than hidden, since a screen reader misses a live region that has just appeared.
    this.root.classList.toggle("empty", !slide);
    fill(this.words, slide && element("h2", {}, slide.heading), ...paragraphs(slide?.lines ?? []), this.player.key);
    this.player.load(slide);
    this.root.classList.toggle("seekable", Boolean(seekable));
    const lesson = slide?.lesson && !pinned && element("a", { href: `#/learn/${slide.lesson}` }, "Read the lesson");
    fill(this.extras, ...actions.map(button), lesson);
    this.closer.hidden = !slide || Boolean(pinned);
    this.renderButtons();
    this.slider.hidden = !seekable;
    this.slider.max = String(slides.length - 1);
    this.slider.value = String(this.index);
    this.slider.ariaValueText = slide?.heading ?? "";
    this.onChange();
    this.scroller.scrollTop = 0;
    this.scroller.tabIndex = slide && this.scroller.scrollHeight > this.scroller.clientHeight ? 0 : -1;
    if (slide) this.root.scrollIntoView({ block: "nearest" });
    if (hadFocus) this.keepFocus(focused);
  }

  /** Focus must not be lost with the control that held it. */
  private keepFocus(focused: Element | null): void {
    const isUsable = (control: Element | null) =>
      control instanceof HTMLElement && control.offsetParent !== null && !control.matches(":disabled, [inert] *");
    if (isUsable(focused)) return;
    const heir = [this.forward, this.back, ...(this.board.isLive ? [] : [this.closer])].find(isUsable);
    if (heir) heir.focus({ preventScroll: true });
    else this.board.focus();
  }
}
