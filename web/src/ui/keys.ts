// What a key means, on any layout.

export interface TypedDigit {
  digit: number;
  /** Whether Shift asks for the other pen. On AZERTY it does not: there it takes Shift to type a digit at all. */
  shifted: boolean;
}

export function digitOf(event: KeyboardEvent): TypedDigit | undefined {
  const { key, code, shiftKey } = event;
  const isDigit = /^[1-9]$/.test(key);
  const [, block, place] = /^(Digit|Numpad)([1-9])$/.exec(code) ?? [];
  if (block === "Numpad") {
    // With Num Lock on, Shift turns the pad into arrows, and Windows then hides that Shift is down.
    const shifted = shiftKey || (!isDigit && event.getModifierState("NumLock"));
    return isDigit || shifted ? { digit: Number(place), shifted } : undefined;
  }
  if (isDigit) return { digit: Number(key), shifted: false };
  return place ? { digit: Number(place), shifted: shiftKey } : undefined;
}

/** A key's name in lower case. Where a layout has no Latin letters, its keys go by their places on a US keyboard. */
export function nameOf({ key, code }: KeyboardEvent): string {
  const isForeign = key.length === 1 && key > "~";
  const place = isForeign ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return (place ?? key).toLowerCase();
}

/** Whether the focused control has its own use for a key. */
export function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (key === "Enter" || key === " ") return target.matches("button, a, summary");
  return /^(Arrow|Home|End)/.test(key) && target.matches("input, .scroller");
}
