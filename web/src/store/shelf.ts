// My games. Each has a record of its own, so tabs that play different games never write over each other.

import type { Game } from "../engine/protocol";
import { hasBeenAt, isKept, type Kept, KEPT_VERSION } from "./kept";
import { gamesOf, isVersion1 } from "./migrate";
import { isSame } from "./patch";
import { Slot, storedKeys } from "./slot";

const PREFIX = "tutor.games.";
const VERSION_1_KEY = "tutor.game";

export type Shelved = [id: string, kept: Kept];

export const newId = (): string => Math.random().toString(36).slice(2).padEnd(8, "0");

const idOf = (key: string) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length).split(".")[0] : undefined);

export class Shelf {
  /** It also holds the games that the storage would not take. */
  private readonly games = new Map<string, Kept>();
  private readonly slots = new Map<string, Slot<Kept>>();
  private readonly watchers: ((id: string) => unknown)[] = [];

  constructor() {
    this.readAll();
    this.migrate();
    addEventListener("storage", ({ key }) => this.read(idOf(key ?? "")));
    // A page that comes back by the browser's Back button has heard of nothing since it left.
    addEventListener("pageshow", ({ persisted }) => persisted && this.readAll());
  }

  /** The one played last comes first. */
  get all(): Shelved[] {
    return [...this.games].sort(([, one], [, other]) => other.played - one.played);
  }

  get(id: string): Kept | undefined {
    return this.games.get(id);
  }

  /** The games of the same puzzle. */
  like({ givens, marks_define }: Game): Shelved[] {
    // A puzzle that its marks define may share its givens, which are often none, with any other.
    const canTell = !marks_define && /[1-9]/.test(givens);
    return this.all.filter(([, { game }]) => canTell && game.givens === givens);
  }

  /** Says whether the storage took it. */
  put(id: string, kept: Kept): boolean {
    this.games.set(id, kept);
    return this.slot(id).save(kept);
  }

  /** Changes a game from anywhere but its table. */
  update(id: string, kept: Kept): void {
    this.put(id, kept);
    this.tell(id);
  }

  delete(id: string): void {
    this.games.delete(id);
    this.slot(id).remove();
    this.tell(id);
  }

  /** Takes in a game from elsewhere, and says whether that added anything. If two copies differ, both stay. */
  merge(id: string, incoming: Kept): boolean {
    const copies = this.all.filter(([other, { game }]) => other === id || isSame(game, incoming.game));
    if (copies.some(([, kept]) => hasBeenAt(kept, incoming.game))) return false;
    const own = this.get(id);
    this.update(own && !hasBeenAt(incoming, own.game) ? newId() : id, incoming);
    return true;
  }

  /** Hears of each game that changes away from its table: in another tab, say. */
  watch(watcher: (id: string) => unknown): void {
    this.watchers.push(watcher);
  }

  private tell(id: string): void {
    for (const watcher of this.watchers) watcher(id);
  }

  private slot(id: string): Slot<Kept> {
    const slot = this.slots.get(id) ?? new Slot(PREFIX + id, "game", KEPT_VERSION, isKept);
    this.slots.set(id, slot);
    return slot;
  }

  private read(id: string | undefined): void {
    if (id === undefined) return;
    const kept = this.slot(id).load();
    if (kept) this.games.set(id, kept);
    else this.games.delete(id);
    this.tell(id);
  }

  private readAll(): void {
    for (const id of new Set(storedKeys().map(idOf))) this.read(id);
  }

  /** The old record goes only once all its games are stored, so this may meet the same one again. */
  private migrate(): void {
    const slot = new Slot(VERSION_1_KEY, "game", 1, isVersion1);
    const saved = slot.load();
    if (!saved) return;
    const earlier = this.all;
    const isNew = ({ game }: Kept) => !earlier.some(([, kept]) => hasBeenAt(kept, game));
    const stored = gamesOf(saved, Date.now()).map((kept) => !isNew(kept) || this.put(newId(), kept));
    if (stored.every(Boolean)) slot.remove();
  }
}
