// A run of a drill. The tab keeps it, so that it outlasts a look at the lesson or a reload.

import type { Round } from "../engine/protocol";
import { newSeed } from "../engine/tutor";
import { parseRecord } from "../store/checks";
import { recall, remember } from "../store/tab";

export const ROUNDS = 5;

export interface Run extends Round {
  /** The points of each finished position. */
  scores: number[];
}

const keyOf = (address: string) => `tutor.drill.${address}`;

export const newRun = (techniques: string[]): Run => ({ techniques, seed: newSeed(), round: 0, actions: [], scores: [] });

export function keepRun(address: string, run: Run | undefined): void {
  remember(keyOf(address), JSON.stringify(run ?? null));
}

export function keptRun(address: string): Run | undefined {
  const run = parseRecord(recall(keyOf(address)) ?? "");
  const isWhole = [run.techniques, run.actions, run.scores].every(Array.isArray);
  return isWhole ? (run as unknown as Run) : undefined;
}
