// The game on the screen, and every change to it.

import type { Edit, Game, View } from "../engine/protocol";
import type { Tutor } from "../engine/tutor";
import type { History } from "../store/history";
import { Board } from "../ui/board";
import { Card } from "../ui/card";
import { byId, speak } from "../ui/dom";
import { Pad } from "../ui/pad";

export class Table {
  readonly board = new Board(byId("board"));
  readonly card: Card = new Card(byId("card"), this.board, () => (byId("entry").inert = !this.board.isLive));
  /** The part of a link that holds the position. */
  link = "";
  private readonly pad = new Pad(byId("pad"), (digit) => this.enter(digit));
  private pencil = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly tutor: Tutor,
    private readonly history: History,
  ) {
    history.watch(() => this.change(() => undefined));
  }

  get game(): Game {
    return this.history.game;
  }

  /** The game once every key pressed so far has taken effect. */
  async settled(): Promise<Game> {
    for (let awaited; awaited !== this.queue;) await (awaited = this.queue);
    return this.game;
  }

  togglePencil(): void {
    this.pencil = !this.pencil;
    byId("pencil").ariaPressed = String(this.pencil);
    byId("pad").classList.toggle("pencil", this.pencil);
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

  edit(edit: Edit): Promise<void> {
    return this.inTurn(async () => {
      const { game, view, refusal } = await this.tutor.quick.ask("edit", { game: this.game, edit });
      if (refusal) return this.remark(refusal);
      this.history.push(game);
      this.render(view);
      if ("cell" in edit) speak(view.cells.find((cell) => cell.name === edit.cell)?.spoken ?? "");
    });
  }

  /** Puts another game on the table. Undo brings back the one before. */
  replace(game: Game): Promise<void> {
    return this.change((history) => history.push(game));
  }

  change(apply: (history: History) => void): Promise<void> {
    return this.inTurn(async () => {
      apply(this.history);
      this.render(await this.tutor.quick.ask("view", { game: this.game }));
    });
  }

  remark(text: string): void {
    byId("remark").textContent = text;
  }

  private async editCell(edit: Edit, onward: number): Promise<void> {
    if (!this.board.isLive) return;
    if (this.game.setting_up) this.board.step(onward);
    await this.edit(edit);
  }

  /** Each change starts from the result of the last, however fast the keys come. Advice on the old game is dropped. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    this.tutor.cancel();
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private render(view: View): void {
    const { title, setting_up, mark_style } = this.game;
    const focused = document.activeElement;
    this.link = view.link;
    this.board.show(view);
    this.card.close();
    this.pad.dim(view.used_up);
    this.remark(view.remark);
    byId("play").classList.toggle("setting-up", setting_up);
    byId("title").textContent = title ?? "Your puzzle";
    byId("undo").ariaDisabled = String(!this.history.canUndo);
    byId("redo").ariaDisabled = String(!this.history.canRedo);
    byId("fill-label").textContent = mark_style === "complete" ? "Clear marks" : "Fill marks";
    byId<HTMLSelectElement>("mark-style").value = mark_style;
    if (focused instanceof HTMLButtonElement && focused.offsetParent === null) this.board.focus();
  }
}
