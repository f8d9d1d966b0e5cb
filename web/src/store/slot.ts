// One versioned record in the browser's storage.

import { download } from "../ui/dom";
import { notify, withdraw } from "../ui/notices";

const VERSION = 1;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function parse(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}

export class Slot<T extends object> {
  /** Set while the slot holds something unreadable that there was no room to copy. */
  private isBlocked = false;

  /** `what` names the record in messages. */
  constructor(
    private readonly key: string,
    private readonly what: string,
    private readonly isValid: (record: object) => record is T,
  ) {}

  load(): T | undefined {
    try {
      const text = localStorage.getItem(this.key);
      const record = parse(text ?? "");
      const isReadable = record.version === VERSION && this.isValid(record);
      if (text !== null && !isReadable) this.setAside(text);
      for (const key of Object.keys(localStorage)) if (key.startsWith(`${this.key}.aside.`)) this.report(key);
      return isReadable ? record : undefined;
    } catch {
      this.warn("This browser does not let the page use its storage");
      return undefined;
    }
  }

  save(value: T): void {
    if (this.isBlocked) return this.warn("The unreadable save is in the way");
    try {
      localStorage.setItem(this.key, JSON.stringify({ ...value, version: VERSION }));
      withdraw(this.key);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.warn(isFull ? "This browser's storage is full" : "This browser does not let the page use its storage");
    }
  }

  /** Hears of what another tab saves. */
  watch(adopt: (value: T) => unknown): void {
    addEventListener("storage", (event) => {
      const value = event.key === this.key && event.newValue !== null && this.load();
      if (value) adopt(value);
    });
  }

  private warn(cause: string): void {
    notify(this.key, `${cause}, so your ${this.what} is not being saved. It lasts while this page stays open.`);
  }

  private setAside(text: string): void {
    try {
      localStorage.setItem(`${this.key}.aside.${Date.now()}`, text);
      localStorage.removeItem(this.key);
    } catch {
      this.isBlocked = true;
      this.report(this.key);
    }
  }

  private report(key: string): void {
    const text = localStorage.getItem(key) ?? "";
    const isNewer = Number(parse(text).version) > VERSION;
    const fault = isNewer ? "comes from a newer version of this page" : "could not be read";
    const discard = () => {
      localStorage.removeItem(key);
      this.isBlocked &&= key !== this.key;
      withdraw(`unreadable ${key}`);
    };
    notify(
      `unreadable ${key}`,
      `Your saved ${this.what} ${fault}. It has been kept aside.`,
      { label: "Download it", run: () => download(`${this.key}.json`, "application/json", text) },
      { label: "Discard it", run: discard },
    );
  }
}
