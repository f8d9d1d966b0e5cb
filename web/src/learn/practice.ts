// A drill: a few positions in which one technique is the next move.

import type { Drill } from "../engine/protocol";
import { newSeed, type Tutor } from "../engine/tutor";
import type { Progress } from "../store/progress";
import { Board } from "../ui/board";
import { Card, HINT_PROMPTS } from "../ui/card";
import { byId, fill } from "../ui/dom";
import { plain } from "../ui/lines";
import { digitOf } from "../ui/keys";
import { Pad } from "../ui/pad";

const ROUNDS = 5;

interface Round {
  drill: Drill;
  seed: number;
  hints: number;
  misses: number;
  isOver: boolean;
}

export class Practice {
  private readonly board = new Board(byId("drill-board"));
  private readonly card = new Card(byId("drill-card"), this.board);
  private id = "";
  /** Whether a digit is written, or else crossed out. */
  private places = true;
  private round: Round | undefined;
  /** The points of each finished position. */
  private scores: number[] = [];

  constructor(
    private readonly tutor: Tutor,
    private readonly progress: Progress,
  ) {
    new Pad(byId("drill-pad"), (digit) => this.play(digit));
    byId("drill-hint").onclick = () => this.hint();
    byId("drill-cross").onclick = () => this.choosePen(!this.places);
    byId("drill-skip").onclick = () => this.reveal();
  }

  /** Sets up the first position. Until it is ready, the page stays as it was. */
  async start(id: string): Promise<void> {
    await this.deal(id, []);
    byId<HTMLAnchorElement>("drill-lesson").href = `#/learn/${id}`;
  }

  handleKey(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey) return this.board.handle(event);
    const typed = digitOf(event);
    if (typed) void this.play(typed.digit);
    else if (event.key.toLowerCase() === "h") this.hint();
    else if (event.key.toLowerCase() === "p") this.choosePen(!this.places);
    else return this.card.handle(event) || this.board.handle(event);
    return true;
  }

  private choosePen(places: boolean): void {
    this.places = places;
    byId("drill-cross").ariaPressed = String(!places);
    byId("drill-pad").classList.toggle("crossing", !places);
  }

  private async deal(id: string, scores: number[]): Promise<void> {
    const seed = newSeed();
    const drill = await this.tutor.fetch("Finding a position", "drill", { id, seed });
    [this.id, this.scores] = [id, scores];
    this.round = { drill, seed, hints: 0, misses: 0, isOver: false };
    fill(byId("drill-title"), `${drill.name}: position ${scores.length + 1} of ${ROUNDS}`);
    fill(byId("drill-task"), drill.task);
    this.choosePen(drill.places);
    this.board.show(drill.view);
    this.board.selectFirstEmpty();
    this.card.close();
  }

  private async play(digit: number): Promise<void> {
    const { id, round } = this;
    if (!round || round.isOver) return;
    const move = { cell: this.board.selected, digit, places: this.places };
    const request = { id, seed: round.seed, slips: round.hints + round.misses, ...move };
    const { points, is_miss, slides } = await this.tutor.advise("Judging your move", "judge", request);
    round.misses += Number(is_miss);
    this.card.open(points === null ? { slides, leavesPad: true } : { slides, ...this.end(round, points) });
  }

  private hint(): void {
    const { round } = this;
    if (!round || round.isOver) return;
    if (round.hints >= HINT_PROMPTS.length) return this.reveal();
    const slides = round.drill.hint.slice(round.hints, round.hints + 1).map((slide) => ({ ...slide, lesson: null }));
    this.card.open({ slides, finish: { label: HINT_PROMPTS[round.hints++] ?? "", run: () => this.hint() } });
  }

  private reveal(): void {
    const { round } = this;
    if (round && !round.isOver)
      this.card.open({ slides: round.drill.hint.slice(HINT_PROMPTS.length), ...this.end(round, 0) });
  }

  /** Scores the position, and gives the card its way onward. */
  private end(round: Round, points: number) {
    this.tutor.cancel();
    round.isOver = true;
    this.scores.push(points);
    this.progress.notePlayed(this.id, points > 0);
    const onward = { label: "Next position", run: () => this.deal(this.id, this.scores) };
    const last = { label: "See your score", run: () => this.conclude(round.drill) };
    return { pinned: true, takesFocus: true, finish: this.scores.length < ROUNDS ? onward : last };
  }

  private conclude(drill: Drill): void {
    const total = this.scores.reduce((sum, points) => sum + points, 0);
    const solved = this.scores.filter((points) => points > 0).length;
    const text = `You solved ${solved} of ${ROUNDS} positions, for ${total} of ${ROUNDS * drill.full_points} points.`;
    this.card.open({
      slides: [{ heading: "Drill finished", lines: [plain(text)] }],
      pinned: true,
      finish: { label: "Practice again", run: () => this.start(this.id) },
      actions: [{ label: "All lessons", run: () => (location.hash = "#/learn") }],
    });
  }
}
