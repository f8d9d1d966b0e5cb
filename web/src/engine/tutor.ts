// Two engines, so that the board still answers while long work runs.

import { byId, speak } from "../ui/dom";
import { Engine } from "./client";
import type { Answer, Ask, Fields } from "./protocol";

/** Work that ends sooner than this shows no progress. */
const PATIENCE_MS = 250;

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export class Tutor {
  readonly quick: Engine;
  private readonly slow: Engine;
  private readonly panel = byId("busy");
  private readonly bar = byId<HTMLProgressElement>("busy-bar");
  private running: symbol | undefined;

  constructor(module: WebAssembly.Module) {
    this.quick = new Engine(module);
    this.slow = new Engine(module);
    byId("busy-cancel").onclick = () => this.cancel();
    // Reading the techniques now spares the first hint.
    this.slow.ask("lesson", { id: "crosshatch" }).catch(() => undefined);
  }

  get isWorking(): boolean {
    return this.running !== undefined;
  }

  /** Work that may take long. It shows its progress, and ends any earlier work. */
  async work<A extends Ask>(label: string, ask: A, fields: Fields<A>): Promise<Answer<A>> {
    this.cancel();
    const running = (this.running = Symbol());
    this.bar.removeAttribute("value");
    const timer = setTimeout(() => this.show(label), PATIENCE_MS);
    try {
      return await this.slow.ask(ask, fields, (filled) => (this.bar.value = filled));
    } finally {
      clearTimeout(timer);
      if (this.running === running) this.finish();
    }
  }

  cancel(): void {
    if (!this.isWorking) return;
    if (!this.panel.hidden) speak("Stopped.");
    this.finish();
    this.slow.cancel();
  }

  private show(label: string): void {
    this.panel.hidden = false;
    byId("busy-label").textContent = `${label}…`;
    speak(`${label}. Escape cancels.`);
  }

  private finish(): void {
    this.running = undefined;
    if (this.panel.contains(document.activeElement)) byId("main").focus({ preventScroll: true });
    this.panel.hidden = true;
  }
}
