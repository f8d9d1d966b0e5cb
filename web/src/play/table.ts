// The game on the screen, and every change to it.

import type { Advice, Cause, Edit, Game, View } from "../engine/protocol";
import type { Tutor } from "../engine/tutor";
import type { Colors } from "../look/colors";
import { Looker } from "../look/looker";
import type { Session } from "../store/session";
import { Board, type Point } from "../ui/board";
import { Card } from "../ui/card";
import { byId, isUsable, setPressed, speak } from "../ui/dom";
import { progressOf, titleOf } from "../ui/listing";
import { notify, withdraw } from "../ui/notices";
import { Pad } from "../ui/pad";
import { ChainBuilder } from "./chain";
import { Stopwatch } from "./stopwatch";

export class Table {
  readonly board = new Board(byId("board"));
  readonly card: Card = new Card(byId("card"), this.board, () => this.followCard());
  /** The part of a link that holds the position. */
  link = "";
  readonly looker: Looker = new Looker(byId("look"), byId("strip"), this, { label: "Chain", run: () => this.chain.start() });
  readonly chain: ChainBuilder;
  private readonly stopwatch = new Stopwatch(byId("board"));
  private readonly pad = new Pad(byId("pad"), (digit) => this.enter(digit));
  private pencil = false;
  private queue: Promise<unknown> = Promise.resolve();
  /** The last edit, while the engine has not answered it yet. */
  private pending: Edit | undefined;
  /** The id of the game that was drawn last. */
  private drawn: string | undefined;

  constructor(
    private readonly tutor: Tutor,
    private readonly session: Session,
  ) {
    this.chain = new ChainBuilder(tutor, this);
    session.watch(() => this.redraw());
    this.board.onPoint = (point) => this.point(point);
    this.board.keepFocusFrom(byId("entry"));
  }

  get game(): Game {
    return this.session.game;
  }

  get colors(): Colors {
    return this.session.colors;
  }

  set colors(colors: Colors) {
    this.session.colors = colors;
  }

  /** The turns so far, for a review. The last is the time since the last move. */
  async record(): Promise<Session["record"]> {
    await this.inTurn(() => this.note(this.game, "player"));
    return this.session.record;
  }

  /** The game once every key pressed so far has taken effect. */
  async settled(): Promise<Game> {
    for (let awaited; awaited !== this.queue; ) await (awaited = this.queue);
    return this.game;
  }

  togglePencil(): void {
    this.looker.release();
    this.setPencil(!this.pencil);
    speak(this.pencil ? "Pencil marks on" : "Pencil marks off");
  }

  /** `shifted` swaps the pen and the pencil for this digit. */
  async enter(digit: number, shifted = false): Promise<void> {
    if (this.chain.takeDigit(digit) || (!shifted && this.looker.takeDigit(digit))) return;
    const isMark = this.pencil !== shifted && !this.game.setting_up;
    return this.editCell({ kind: isMark ? "mark" : "write", cell: this.board.selected, digit }, 1);
  }

  /** While givens are typed, the selection then moves `onward` cells. */
  async erase(onward = 0): Promise<void> {
    if (this.chain.takeErase()) return;
    return this.editCell({ kind: "erase", cell: this.board.selected }, onward);
  }

  /** Erases the selected given. On a blank, as just after typing, it erases the one before. */
  backspace(): Promise<void> {
    const { pending, board } = this;
    const isPending = pending && "cell" in pending && pending.cell === board.selected;
    const isBlank = isPending ? pending.kind === "erase" : this.game.givens[board.index] === ".";
    if (isBlank) board.step(-1);
    return this.erase();
  }

  edit(edit: Edit): Promise<void> {
    this.pending = edit;
    return this.inTurn(async () => {
      const before = this.game;
      const { game, view, refusal } = await this.tutor.quick.ask("edit", { game: before, edit, lens: this.looker.lens });
      if (this.pending === edit) this.pending = undefined;
      this.session.push(game);
      this.render(view);
      if (refusal) this.remark(refusal);
      else if ("cell" in edit) speak(view.cells.find((cell) => cell.name === edit.cell)?.spoken ?? "");
      if (this.game !== before) await this.note(before, "player");
    });
  }

  /** Moves to another position of the same game. */
  replace(game: Game, cause: Cause = "player"): Promise<void> {
    return this.move(cause, () => this.session.push(game));
  }

  travel(way: "undo" | "redo"): Promise<void> {
    return this.move("undo", () => this.session[way]());
  }

  /** Records that the player has looked at help. */
  noteHelp(): Promise<void> {
    return this.inTurn(() => this.note(this.game, "help"));
  }

  redraw(): Promise<void> {
    return this.change(() => undefined);
  }

  /** Starts play on the givens that were typed, or on another game. Gives what is wrong with the givens, if anything. */
  async begin(other?: Game): Promise<Advice | null> {
    let problem: Advice | null = null;
    await this.change(async (session) => {
      const begun = await this.tutor.quick.ask("begin", { game: other ?? this.game });
      problem = begun.problem;
      if (other) session.start(begun.game);
      else session.push(begun.game);
    });
    return problem;
  }

  change(apply: (session: Session) => unknown): Promise<void> {
    return this.inTurn(async () => {
      await apply(this.session);
      await this.draw();
    });
  }

  remark(text: string): void {
    byId("remark").textContent = text;
  }

  private move(cause: Cause, apply: () => void): Promise<void> {
    return this.inTurn(async () => {
      const before = this.game;
      apply();
      await this.draw();
      if (this.game !== before) await this.note(before, cause);
    });
  }

  private async note(before: Game, cause: Cause): Promise<void> {
    const { game } = this;
    const seconds = this.stopwatch.lap();
    if (before.setting_up || game.setting_up) return;
    this.session.note(before, await this.tutor.quick.ask("turn", { before, game, cause, seconds }));
  }

  private async draw(): Promise<void> {
    if (this.drawn !== this.session.id || this.game.setting_up) this.looker.reset();
    this.render(await this.tutor.quick.ask("view", { game: this.game, lens: this.looker.lens }));
  }

  private point(point: Point): void {
    if (this.chain.takePoint(point) || (!this.card.deck && this.looker.takePoint(point))) return;
    this.card.makeRoom();
  }

  private setPencil(isOn: boolean): void {
    this.pencil = isOn;
    setPressed(byId("pencil"), isOn);
    byId("pad").classList.toggle("pencil", isOn);
  }

  private async editCell(edit: Edit, onward: number): Promise<void> {
    if (!this.board.takesEdits) {
      return notify("away", "The board shows another moment of the solve. Close the steps to go on with your game.");
    }
    if (this.game.setting_up) this.board.step(onward);
    await this.edit(edit);
  }

  /** Each change starts from the result of the last, however fast the keys come. Advice on the old game is dropped. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    this.tutor.dropAdvice();
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private followCard(): void {
    byId("entry").inert = !this.board.takesEdits;
    withdraw("away");
  }

  private render(view: View): void {
    const { game, session } = this;
    const focused = document.activeElement;
    this.link = view.link;
    this.board.paintColors(this.colors, this.looker.digit);
    this.board.show(view);
    this.looker.describe(view.caption);
    this.card.close();
    this.pad.dim(view.used_up);
    this.remark(view.remark);
    byId("play").classList.toggle("setting-up", game.setting_up);
    byId("play").classList.toggle("finished", view.solved);
    byId("hint").textContent = this.looker.digit ? `Hint on ${this.looker.digit}` : "Hint";
    byId("welcome").hidden = session.isShelved;
    byId("title").textContent = titleOf(game);
    byId("filled").textContent = progressOf(game);
    byId("undo").setAttribute("aria-disabled", String(!session.canUndo));
    byId("redo").setAttribute("aria-disabled", String(!session.canRedo));
    byId("fill-label").textContent = game.mark_style === "complete" ? "Clear marks" : "Fill marks";
    byId<HTMLSelectElement>("mark-style").value = game.mark_style;
    if (this.drawn !== session.id) this.startAfresh();
    if (focused instanceof HTMLButtonElement && !isUsable(focused)) this.board.focus();
  }

  /** Nothing of how one game was being played carries over into the next. */
  private startAfresh(): void {
    this.drawn = this.session.id;
    this.setPencil(false);
    this.stopwatch.lap();
    this.board.selectFirstEmpty();
  }
}
