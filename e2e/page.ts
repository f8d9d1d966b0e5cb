// Opens an exported page, and finds what a reader sees on it.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Page } from "playwright-core";
import { browser } from "./browser.js";

/** Only a hang takes this long, even on a busy machine. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180_000);

/** Opens a file, and fails if the page logs an error or asks for anything but itself. */
export async function visit(file: string, hash: string, use: (page: Page) => Promise<void>, options?: BrowserContextOptions) {
  const page = await browser.newPage({ offline: true, ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  const address = pathToFileURL(file).href;
  const faults: string[] = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().split("#")[0] === address || faults.push(request.url()));
  await page.goto(address + hash);
  await use(page);
  await page.close();
  assert.deepEqual(faults, []);
}

export const shown = (page: Page, selector: string) => page.locator(selector).filter({ visible: true });
export const heading = (page: Page) => shown(page, ".heading").innerText();
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
