// The digits, as buttons and as keys.

import { button } from "./dom";

export class Pad {
  private readonly keys: HTMLButtonElement[];

  constructor(root: HTMLElement, press: (digit: number) => unknown) {
    this.keys = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => button({ label: String(digit), run: () => press(digit) }));
    root.append(...this.keys);
  }

  dim(digits: number[]): void {
    this.keys.forEach((key, index) => key.classList.toggle("used-up", digits.includes(index + 1)));
  }
}

/** The digit of a key. `shifted` is set where Shift turned it into another symbol, which it does not on AZERTY. */
export function digitOf(event: KeyboardEvent): { digit: number; shifted: boolean } | undefined {
  if (/^[1-9]$/.test(event.key)) return { digit: Number(event.key), shifted: false };
  const place = /^Digit([1-9])$/.exec(event.code);
  return place ? { digit: Number(place[1]), shifted: event.shiftKey } : undefined;
}
