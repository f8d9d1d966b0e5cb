// The engine's words as paragraphs.

import type { Line } from "../engine/protocol";
import { element } from "./dom";

export const plain = (text: string): Line => ({ text, kind: "body", depth: 0 });

export function paragraphs(lines: Line[]): HTMLElement[] {
  const made: HTMLElement[] = [];
  for (const { text, kind, depth } of lines) {
    const paragraph = element("p", { class: depth > 0 ? `${kind} item` : kind }, text);
    paragraph.style.setProperty("--depth", String(depth));
    const last = made.at(-1);
    if (kind !== "folded") made.push(paragraph);
    else if (last instanceof HTMLDetailsElement) last.append(paragraph);
    else made.push(element("details", {}, element("summary", {}, "Details"), paragraph));
  }
  return made;
}
