// The digits as buttons.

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
