// The strip that tells of long work, and offers to cancel it.

import type { Headway } from "../engine/protocol";
import { counted } from "../words";
import { byId, speak } from "./dom";

/** Work that ends sooner than this shows nothing. */
const PATIENCE_MS = 250;

/**
 * The engine goes over a hard puzzle several times and cannot know how long each pass takes. So there is no share done
 * to show, but the seconds and the position that it has reached.
 */
export class Busy {
  private readonly panel = byId("busy");
  private readonly detail = byId("busy-detail");
  private timer: ReturnType<typeof setInterval> | undefined;
  private headway: Headway | undefined;

  get isShown(): boolean {
    return !this.panel.hidden;
  }

  start(label: string): void {
    const began = performance.now();
    this.headway = undefined;
    this.timer = setInterval(() => {
      if (!this.isShown) speak(`${label}. Escape cancels.`);
      this.panel.hidden = false;
      byId("busy-label").textContent = `${label}…`;
      const seconds = `${Math.floor((performance.now() - began) / 1000)} s`;
      const position = this.headway?.candidates && `${counted(this.headway.candidates, "mark")} left`;
      this.detail.textContent = [seconds, position].filter(Boolean).join(", ");
    }, PATIENCE_MS);
  }

  note(headway: Headway): void {
    this.headway = headway;
  }

  stop(): void {
    clearInterval(this.timer);
    if (this.panel.contains(document.activeElement)) byId("main").focus({ preventScroll: true });
    this.panel.hidden = true;
  }
}
