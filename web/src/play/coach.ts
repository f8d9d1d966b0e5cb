// Asks the engine about the game, and puts its advice on the card.

import type { Advice, Game } from "../engine/protocol";
import type { Tutor } from "../engine/tutor";
import { type Deck, HINT_PROMPTS } from "../ui/card";
import { download, speak } from "../ui/dom";
import type { Table } from "./table";

export class Coach {
  private hintDeck: Deck | undefined;

  constructor(
    private readonly tutor: Tutor,
    private readonly table: Table,
  ) {}

  /** Starts a hint, or takes the one on show a stage further. */
  async hint(): Promise<void> {
    const game = await this.table.settled();
    if (this.hintDeck && this.table.card.deck === this.hintDeck) return this.table.card.advance();
    const advice = await this.tutor.work("Looking for the next move", "hint", { game });
    const { after } = advice;
    if (!after) return this.present(advice);
    const finish = { label: "Apply", run: () => this.apply(after) };
    this.hintDeck = { slides: advice.slides, prompts: HINT_PROMPTS, finish };
    this.table.card.open(this.hintDeck);
  }

  async check(why = false): Promise<void> {
    this.present(await this.tutor.work("Checking your work", "check", { game: await this.table.settled(), why }));
  }

  async why(): Promise<void> {
    const [cell, game] = [this.table.board.selected, await this.table.settled()];
    this.present(await this.tutor.work(`Working out ${cell}`, "why", { game, cell }));
  }

  async grade(): Promise<void> {
    this.present(await this.tutor.work("Grading the puzzle", "grade", { game: await this.table.settled() }));
  }

  async walkthrough(nonets: boolean): Promise<void> {
    const game = await this.table.settled();
    this.present(await this.tutor.work("Solving the puzzle", "walkthrough", { game, nonets }));
  }

  /** Starts to play a game, or says what is wrong with it. */
  async begin(offered: Game): Promise<void> {
    const { game, problem } = await this.tutor.work("Checking the puzzle", "begin", { game: offered });
    await this.table.replace(game);
    if (problem) return this.present(problem);
    this.table.board.selectFirstEmpty();
    speak("The puzzle is ready.");
  }

  private async apply(game: Game): Promise<void> {
    await this.table.replace(game);
    speak("Hint applied.");
  }

  private present({ slides, blamed, has_reasons, html }: Advice): void {
    const save = (page: string) => download("sudoku-walkthrough.html", "text/html", page);
    this.table.card.open({
      slides,
      blamed,
      seekable: slides.length > 8,
      finish: has_reasons ? { label: "Show me why", run: () => this.check(true) } : undefined,
      actions: html ? [{ label: "Save as HTML", run: () => save(html) }] : [],
    });
  }
}
