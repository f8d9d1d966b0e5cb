// One versioned record in the browser's storage.

import { download } from "../ui/dom";
import { notify, withdraw } from "../ui/notices";
import { parseRecord } from "./checks";

const FORBIDDEN = "This browser does not let the page use its storage";
const FULL = "This browser's storage is full";

/** None, where the storage is forbidden. */
export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export class Slot<T extends object> {
  /** Set while the slot holds something unreadable that there was no room to copy. */
  private isBlocked = false;

  /** `what` names the record in messages. */
  constructor(
    private readonly key: string,
    private readonly what: string,
    private readonly version: number,
    private readonly isValid: (record: unknown) => record is T,
  ) {}

  load(): T | undefined {
    try {
      const text = localStorage.getItem(this.key);
      const { version, ...record } = parseRecord(text ?? "");
      const isReadable = version === this.version && this.isValid(record);
      if (text !== null && !isReadable) this.setAside(text);
      for (const key of storedKeys()) if (key.startsWith(`${this.key}.aside.`)) this.report(key);
      return isReadable ? record : undefined;
    } catch {
      this.warn(FORBIDDEN);
      return undefined;
    }
  }

  /** Says whether it was stored. If not, the player has been told. */
  save(value: T): boolean {
    if (this.isBlocked) return this.warn("The unreadable save is in the way");
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: this.version, ...value }));
      withdraw(this.topic);
      return true;
    } catch (error) {
      return this.warn(error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : FORBIDDEN);
    }
  }

  remove(): void {
    if (storedKeys().includes(this.key)) localStorage.removeItem(this.key);
  }

  /** Hears of what another tab saves. */
  watch(adopt: (value: T) => unknown): void {
    addEventListener("storage", (event) => {
      const value = event.key === this.key && event.newValue !== null && this.load();
      if (value) adopt(value);
    });
  }

  private get topic(): string {
    return `unsaved ${this.what}`;
  }

  private warn(cause: string): false {
    const advice = cause === FULL ? "Delete some of My games to make room." : "It lasts while this page stays open.";
    notify(this.topic, `${cause}, so your ${this.what} is not being saved. ${advice}`);
    return false;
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
    const isNewer = Number(parseRecord(text).version) > this.version;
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
