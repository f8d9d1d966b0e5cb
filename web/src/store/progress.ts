// How far the learner has come with each technique.

import { isRecord } from "./checks";
import { Slot } from "./slot";

const VERSION = 1;

export interface Standing {
  read: boolean;
  played: number;
  solved: number;
}

export type Standings = Record<string, Standing>;

const isStanding = (standing: unknown): boolean =>
  isRecord(standing) &&
  typeof standing.read === "boolean" &&
  [standing.played, standing.solved].every(Number.isInteger);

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

  notePlayed(id: string, isSolved: boolean): void {
    const { read, played, solved } = this.of(id);
    this.set(id, { read, played: played + 1, solved: solved + Number(isSolved) });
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

  private set(id: string, standing: Standing): void {
    this.techniques[id] = standing;
    this.slot.save({ techniques: this.techniques });
  }
}
