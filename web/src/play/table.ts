// The game on the screen, and every change to it.

import type { Advice, Edit, Game, View } from "../engine/protocol";
import type { Tutor } from "../engine/tutor";
import type { Session } from "../store/session";
import { Board } from "../ui/board";
import { Card } from "../ui/card";
import { byId, isUsable, setPressed, speak } from "../ui/dom";
import { progressOf, titleOf } from "../ui/listing";
import { notify, withdraw } from "../ui/notices";
import { Pad } from "../ui/pad";

export class Table {
  readonly board = new Board(byId("board"));
  readonly card: Card = new Card(byId("card"), this.board, () => this.followCard());
  /** The part of a link that holds the position. */
  link = "";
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
    session.watch(() => this.change(() => undefined));
    this.board.onPoint = () => this.card.makeRoom();
    this.board.keepFocusFrom(byId("entry"));
  }

  get game(): Game {
    return this.session.game;
  }

  /** The game once every key pressed so far has taken effect. */
  async settled(): Promise<Game> {
    for (let awaited; awaited !== this.queue; ) await (awaited = this.queue);
    return this.game;
  }

  togglePencil(): void {
    this.setPencil(!this.pencil);
    speak(this.pencil ? "Pencil marks on" : "Pencil marks off");
  }

  /** `shifted` swaps the pen and the pencil for this digit. */
  enter(digit: number, shifted = false): Promise<void> {
    const isMark = this.pencil !== shifted && !this.game.setting_up;
    return this.editCell({ kind: isMark ? "mark" : "write", cell: this.board.selected, digit }, 1);
  }

  /** While givens are typed, the selection then moves `onward` cells. */
  erase(onward = 0): Promise<void> {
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
      const { game, view, refusal } = await this.tutor.quick.ask("edit", { game: this.game, edit });
      if (this.pending === edit) this.pending = undefined;
      this.session.push(game);
      this.render(view);
      if (refusal) this.remark(refusal);
      else if ("cell" in edit) speak(view.cells.find((cell) => cell.name === edit.cell)?.spoken ?? "");
    });
  }

  /** Moves to another position of the same game. */
  replace(game: Game): Promise<void> {
    return this.change((session) => session.push(game));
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
      this.render(await this.tutor.quick.ask("view", { game: this.game }));
    });
  }

  remark(text: string): void {
    byId("remark").textContent = text;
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
    this.board.show(view);
    this.card.close();
    this.pad.dim(view.used_up);
    this.remark(view.remark);
    byId("play").classList.toggle("setting-up", game.setting_up);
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
    this.board.selectFirstEmpty();
  }
}
