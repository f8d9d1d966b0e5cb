// Messages about the app itself, above the page.

import { type Action, button, byId, element } from "./dom";

const shown = new Map<string, HTMLElement>();

/** Shows a notice, unless the same one is up already. */
export function notify(topic: string, text: string, ...actions: Action[]): void {
  if (shown.get(topic)?.firstChild?.textContent === text) return;
  withdraw(topic);
  const buttons: HTMLElement[] = [...actions, { label: "Close", run: () => close(notice) }].map(button);
  const notice: HTMLElement = element("div", { class: "notice" }, element("p", {}, text), ...buttons);
  shown.set(topic, notice);
  byId("notices").append(notice);
}

export function withdraw(topic: string): void {
  const notice = shown.get(topic);
  if (notice) close(notice);
  shown.delete(topic);
}

function close(notice: HTMLElement): void {
  if (notice.contains(document.activeElement)) byId("main").focus();
  notice.remove();
}
