// Uses a page through WebDriver as a person does: by the names of its controls, with real clicks and keys.

import { setTimeout as sleep } from "node:timers/promises";
import { By, type WebDriver, type WebElement } from "selenium-webdriver";
import { DOUBLE_TAP_MS } from "../../src/ui/taps";
import { eventually } from "./engines";

/** Runs in the page. It finds a control that is in view, and not behind a dialog, by the start of its name. */
const FIND_CONTROL = `
  const [name] = arguments;
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button, a, label");
  return [...controls].find((control) => {
    const isUsable = control.getClientRects().length > 0 && !control.disabled;
    return isUsable && (control.getAttribute("aria-label") ?? control.textContent).trim().startsWith(name);
  });`;

export class Visitor {
  constructor(readonly driver: WebDriver) {}

  private async control(name: string): Promise<WebElement> {
    const found = await this.driver.executeScript<WebElement | null>(FIND_CONTROL, name);
    if (!found) throw new Error(`the page says "${await this.words("body")}"`);
    return found;
  }

  /** A driver refuses to click a control that is covered or not yet in place, so each is tried until it is ready. */
  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      // The app takes a quicker click for the second half of a double one.
      await sleep(DOUBLE_TAP_MS);
      await eventually(`"${name}"`, async () => {
        await (await this.control(name)).click();
        return true;
      });
    }
  }

  async select(cell: string): Promise<void> {
    await eventually(`a click on ${cell}`, async () => {
      await (await this.cell(cell)).click();
      return true;
    });
  }

  async type(keys: string): Promise<void> {
    await this.driver.actions().sendKeys(keys).perform();
  }

  /** A cell, by the start of what a screen reader says of it. */
  cell(spoken: string): Promise<WebElement> {
    const cell = By.css(`#board [role=gridcell][aria-label^="${spoken}"]`);
    return eventually(`the cell "${spoken}"`, () => this.driver.findElement(cell));
  }

  /** What a screen reader says of each cell. */
  cells(): Promise<string[]> {
    return this.driver.executeScript(
      `return [...document.querySelectorAll("#board [role=gridcell]")].map((cell) => cell.getAttribute("aria-label"))`,
    );
  }

  /** The words in view in a part of the page, with their spacing made plain. */
  async words(selector: string): Promise<string> {
    const script = "return document.querySelector(arguments[0])?.innerText ?? ''";
    return plain(await this.driver.executeScript<string>(script, selector));
  }

  async reads(selector: string, text: string): Promise<void> {
    await eventually(`"${text}" in ${selector}`, async () => {
      const words = await this.words(selector);
      if (!words.includes(plain(text))) throw new Error(`it says "${words}"`);
      return true;
    });
  }
}

const plain = (text: string) => text.replace(/\s+/g, " ").trim();
