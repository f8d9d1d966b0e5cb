// The game that this tab has on its table.

import type { Game, Turn } from "../engine/protocol";
import type { Colors } from "../look/colors";
import { askToPersist } from "./durability";
import { type Kept, moved, recorded, started, travelled } from "./kept";
import { newId, type Shelf } from "./shelf";
import { recall, remember } from "./tab";

const OPEN_GAME = "tutor.open";

export class Session {
  private constructor(
    private readonly shelf: Shelf,
    public id: string,
    private kept: Kept,
  ) {}

  /** Goes on with this tab's game, or else the one played last. With neither, it lays out a sample. */
  static async open(shelf: Shelf, sample: () => Promise<Game>): Promise<Session> {
    const games = shelf.all;
    const [id, kept] = games.find(([id]) => id === recall(OPEN_GAME)) ?? games[0] ?? [newId(), started(await sample())];
    remember(OPEN_GAME, id);
    return new Session(shelf, id, kept);
  }

  get game(): Game {
    return this.kept.game;
  }

  get colors(): Colors {
    return this.kept.colors ?? {};
  }

  set colors(colors: Colors) {
    this.keep({ ...this.kept, colors });
  }

  get record(): NonNullable<Kept["record"]> {
    const { record, game } = this.kept;
    return record?.start.givens === game.givens ? record : { start: game, turns: [] };
  }

  get canUndo(): boolean {
    return this.kept.past.length > 0;
  }

  get canRedo(): boolean {
    return this.kept.future.length > 0;
  }

  /** False for a sample or a blank grid that the player has not touched. */
  get isShelved(): boolean {
    return this.shelf.get(this.id) !== undefined;
  }

  /** Follows another tab that plays the same game, so that neither writes an old position over a newer one. */
  watch(onChange: () => unknown): void {
    this.shelf.watch((id) => {
      const kept = id === this.id && this.shelf.get(id);
      if (!kept) return;
      this.kept = kept;
      onChange();
    });
  }

  /** Starts another game. The one before stays in My games. */
  start(game: Game): void {
    this.lay(game);
    this.keep(this.kept);
  }

  /** Lays out a game that is worth keeping only once the player changes it. */
  lay(game: Game): void {
    this.switchTo(newId(), started(game));
  }

  resume(id: string): void {
    const kept = this.shelf.get(id);
    if (kept) this.switchTo(id, kept);
  }

  push(game: Game): void {
    this.change(moved(this.kept, game));
  }

  /** A look at a hint does not make a sample one of My games. */
  note(before: Game, turn: Turn): void {
    this.kept = recorded(this.kept, before, turn);
    if (this.isShelved) this.keep(this.kept);
  }

  undo(): void {
    this.change(travelled(this.kept, "past"));
  }

  redo(): void {
    this.change(travelled(this.kept, "future"));
  }

  private switchTo(id: string, kept: Kept): void {
    this.id = id;
    this.kept = kept;
    remember(OPEN_GAME, id);
  }

  private change(kept: Kept): void {
    if (kept === this.kept) return;
    this.keep(kept);
    askToPersist();
  }

  private keep(kept: Kept): void {
    this.kept = kept;
    this.shelf.put(this.id, kept);
  }
}
