// How far the learner has come with each technique.

import type { Standing as Full } from "sudoku-tutor";
import { isRecord } from "./checks";
import { Slot } from "./slot";

const VERSION = 1;
const MS_A_DAY = 86_400_000;

/** The first release stored only these three. */
export type Standing = Pick<Full, "read" | "played" | "solved"> & Partial<Full>;

export type Standings = Record<string, Standing>;

/** The days since 1 January 1970, by the player's own calendar. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MS_A_DAY;
}

const isCount = (count: unknown) => Number.isInteger(count) && Number(count) >= 0 && Number(count) < 2 ** 32;

const isStanding = (standing: unknown): boolean =>
  isRecord(standing) &&
  [standing.read, standing.missed ?? false].every((flag) => typeof flag === "boolean") &&
  [standing.played, standing.solved].every(isCount) &&
  [standing.last_day, standing.streak, standing.streak_day].every((count) => isCount(count ?? 0));

export const areStandings = (standings: unknown): standings is Standings =>
  isRecord(standings) && Object.values(standings).every(isStanding);

const isSaved = (saved: unknown): saved is { techniques: Standings } =>
  isRecord(saved) && areStandings(saved.techniques);

export class Progress {
  private readonly slot = new Slot("tutor.progress", "progress in the lessons", VERSION, isSaved);
  private techniques = this.slot.load()?.techniques ?? {};

  constructor() {
    this.slot.watch((saved) => (this.techniques = saved.techniques));
  }

  get all(): Standings {
    return this.techniques;
  }

  of(id: string): Standing {
    return this.techniques[id] ?? { read: false, played: 0, solved: 0 };
  }

  noteRead(id: string): void {
    this.set(id, { ...this.of(id), read: true });
  }

  /** Takes from a backup whatever is further on, and counts the lessons that gain by it. */
  merge(incoming: Standings): number {
    const gains = Object.entries(incoming).filter(
      ([id, { read, played }]) => played > this.of(id).played || (read && !this.of(id).read),
    );
    for (const [id, theirs] of gains) {
      const own = this.of(id);
      this.set(id, { ...(theirs.played > own.played ? theirs : own), read: own.read || theirs.read });
    }
    return gains.length;
  }

  set(id: string, standing: Standing): void {
    this.techniques[id] = standing;
    this.slot.save({ techniques: this.techniques });
  }
}
