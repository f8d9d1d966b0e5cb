// The engine's words as paragraphs.

import type { Line } from "../engine/protocol";
import { element } from "./dom";

export const plain = (text: string): Line => ({ text, kind: "body", depth: 0 });

/** The style sheet shows a clause's number, so that the text stays as the engine wrote it. */
function content({ text, clauses }: Line): (Node | string)[] {
  if (!clauses) return [text];
  const spans = clauses.map(({ index, text, number }) => {
    const numbered = number === null ? undefined : { "data-number": String(number) };
    return element("span", { "data-clause": String(index), ...numbered }, text);
  });
  return spans.flatMap((span) => [" ", span]).slice(1);
}

export function paragraphs(lines: Line[]): HTMLElement[] {
  const made: HTMLElement[] = [];
  for (const line of lines) {
    const { kind, depth } = line;
    const paragraph = element("p", { class: depth > 0 ? `${kind} item` : kind }, ...content(line));
    paragraph.style.setProperty("--depth", String(depth));
    const last = made.at(-1);
    if (kind !== "folded") made.push(paragraph);
    else if (last instanceof HTMLDetailsElement) last.append(paragraph);
    else made.push(element("details", {}, element("summary", {}, "Details"), paragraph));
  }
  return made;
}
