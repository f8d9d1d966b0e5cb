// Check my chain: the player taps marks in order, and the tutor checks each link.

import type { Candidate } from "sudoku-tutor";
import type { Tutor } from "../engine/tutor";
import type { Point } from "../ui/board";
import type { Deck } from "../ui/card";
import type { Table } from "./table";

export class ChainBuilder {
  private deck: Deck | undefined;
  private marks: Candidate[] = [];
  /** Every candidate on the board, by the cell's place, and those that could come next. */
  private candidates: string[] = [];
  private next: Candidate[] = [];
  private typed = "";

  constructor(
    private readonly tutor: Tutor,
    private readonly table: Table,
  ) {}

  start(): Promise<void> {
    return this.check([]);
  }

  takeDigit(digit: number): boolean {
    if (this.isOn) this.add(digit);
    return this.isOn;
  }

  /** A finger is wider than a mark, so it means one that the chain can go on with, if the cell has any. */
  takePoint(point: Point): boolean {
    if (!this.isOn) return false;
    const { board } = this.table;
    const all = [...(this.candidates[board.index] ?? "")].map(Number);
    const likely = this.next.filter(({ cell }) => point.isTouch && cell === board.selected).map(({ digit }) => digit);
    const digit = board.markNearest(point, likely.length > 0 ? likely : all);
    if (digit) this.add(digit);
    return true;
  }

  takeErase(): boolean {
    if (this.isOn) void this.check(this.marks.slice(0, -1));
    return this.isOn;
  }

  private get isOn(): boolean {
    return this.deck !== undefined && this.table.card.deck === this.deck;
  }

  private add(digit: number): void {
    void this.check([...this.marks, { cell: this.table.board.selected, digit }]);
  }

  private async type(): Promise<void> {
    const typed = prompt("A chain in Eureka notation, such as (3)r9c4=r9c5-(4)r9c5=r2c5", this.typed);
    if (typed !== null) await this.check((this.typed = typed));
  }

  private async check(chain: Candidate[] | string): Promise<void> {
    this.marks = typeof chain === "string" ? [] : chain;
    const game = await this.table.settled();
    const { slides, blamed, after, next = [], candidates = [] } = await this.tutor.quick.ask("chain", { game, chain });
    this.next = next;
    this.candidates = candidates;
    const startOver = { label: "Start over", run: () => this.start() };
    const actions =
      this.marks.length > 0
        ? [{ label: "Take back", run: () => this.takeErase() }, startOver]
        : [{ label: "Type a chain", run: () => this.type() }, ...(chain.length > 0 ? [startOver] : [])];
    const finish = after && { label: "Apply", run: () => this.table.replace(after) };
    this.deck = { slides, blamed, actions, finish, pad: "cover" };
    this.table.card.open(this.deck);
  }
}
