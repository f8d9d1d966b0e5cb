// The game, with what undo and redo bring back.

import type { Game } from "../engine/protocol";
import { isRecord, Slot } from "./slot";

const MOST_UNDOS = 200;

interface Saved {
  game: Game;
  past: Game[];
  future: Game[];
}

const matches = (value: unknown, pattern: RegExp) => typeof value === "string" && pattern.test(value);

const isGame = (game: unknown): boolean =>
  isRecord(game) &&
  (game.title === null || typeof game.title === "string") &&
  [game.givens, game.entries].every((grid) => matches(grid, /^[.1-9]{81}$/)) &&
  Array.isArray(game.marks) &&
  game.marks.length === 81 &&
  game.marks.every((marks) => matches(marks, /^1?2?3?4?5?6?7?8?9?$/)) &&
  matches(game.mark_style, /^(auto|complete|partial)$/) &&
  [game.setting_up, game.marks_define].every((flag) => typeof flag === "boolean");

const isSaved = (saved: object): saved is Saved =>
  isRecord(saved) &&
  isGame(saved.game) &&
  [saved.past, saved.future].every((games) => Array.isArray(games) && games.every(isGame));

export class History {
  private constructor(
    private readonly slot: Slot<Saved>,
    private state: Saved,
    /** Whether there was no saved game. */
    readonly isNew: boolean,
  ) {}

  static async open(firstGame: () => Promise<Game>): Promise<History> {
    const slot = new Slot("tutor.game", "game", isSaved);
    const saved = slot.load();
    const history = new History(slot, saved ?? { game: await firstGame(), past: [], future: [] }, !saved);
    if (!saved) slot.save(history.state);
    return history;
  }

  get game(): Game {
    return this.state.game;
  }

  get canUndo(): boolean {
    return this.state.past.length > 0;
  }

  get canRedo(): boolean {
    return this.state.future.length > 0;
  }

  /** Follows other tabs, so that none writes an old game over a newer one. */
  watch(onChange: () => unknown): void {
    this.slot.watch((saved) => {
      this.state = saved;
      onChange();
    });
  }

  push(game: Game): void {
    if (JSON.stringify(game) === JSON.stringify(this.game)) return;
    this.set({ game, past: [...this.state.past, this.game].slice(-MOST_UNDOS), future: [] });
  }

  undo(): void {
    const { game, past, future } = this.state;
    const earlier = past.at(-1);
    if (earlier) this.set({ game: earlier, past: past.slice(0, -1), future: [game, ...future] });
  }

  redo(): void {
    const { game, past, future } = this.state;
    if (future[0]) this.set({ game: future[0], past: [...past, game], future: future.slice(1) });
  }

  private set(state: Saved): void {
    this.state = state;
    this.slot.save(state);
  }
}
