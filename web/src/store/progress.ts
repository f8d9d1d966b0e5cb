// How far the learner has come with each technique.

import { isRecord, Slot } from "./slot";

export interface Standing {
  read: boolean;
  played: number;
  solved: number;
}

interface Saved {
  techniques: Record<string, Standing>;
}

const isStanding = (standing: unknown): boolean =>
  isRecord(standing) &&
  typeof standing.read === "boolean" &&
  [standing.played, standing.solved].every(Number.isInteger);

const isSaved = (saved: object): saved is Saved =>
  isRecord(saved) && isRecord(saved.techniques) && Object.values(saved.techniques).every(isStanding);

export class Progress {
  private readonly slot = new Slot("tutor.progress", "progress in the lessons", isSaved);
  private techniques = this.slot.load()?.techniques ?? {};

  constructor() {
    this.slot.watch((saved) => (this.techniques = saved.techniques));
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

  private set(id: string, standing: Standing): void {
    this.techniques[id] = standing;
    this.slot.save({ techniques: this.techniques });
  }
}
