// The course and its lessons.

import type { Chapter, Lesson, Slide } from "../engine/protocol";
import type { Progress, Standing } from "../store/progress";
import { element } from "../ui/dom";
import { paragraphs } from "../ui/lines";
import { lessonFigure } from "./figure";

const RULES = { id: "rules", name: "The rules", summary: "How Sudoku works, and the words that the tutor uses." };

const heading = (text: string) => element("h1", { tabindex: "-1" }, text);

function badge({ read, played, solved }: Standing): HTMLElement | false {
  const text = played > 0 ? `${solved} of ${played} solved` : "Read";
  return (read || played > 0) && element("span", { class: solved > 0 ? "badge earned" : "badge" }, text);
}

export function coursePage(chapters: Chapter[], progress: Progress): HTMLElement[] {
  const entry = ({ id, name, summary }: Chapter["lessons"][number]) => {
    const parts = [element("b", {}, name), badge(progress.of(id)), element("small", {}, summary)];
    return element("li", {}, element("a", { href: `#/learn/${id}` }, ...parts));
  };
  const chapter = ({ title, lessons }: Chapter) =>
    element("section", {}, element("h2", {}, title), element("ul", { class: "course" }, ...lessons.map(entry)));
  return [
    heading("Learn"),
    element("p", { class: "lead" }, "Every technique, easiest first, each with a short lesson and a drill."),
    ...[{ title: "New to Sudoku?", lessons: [RULES] }, ...chapters].map(chapter),
  ];
}

function section(slide: Slide): HTMLElement {
  const { heading, lines, picture } = slide;
  const words = element("div", { class: "words" }, element("h2", {}, heading), ...paragraphs(lines));
  if (!picture) return element("section", {}, words);
  return element("section", { class: "illustrated" }, words, lessonFigure(slide, words));
}

export function lessonPage(id: string, { name, sections, has_drill, next }: Lesson): HTMLElement[] {
  return [
    element("a", { href: "#/learn", class: "up" }, "All lessons"),
    heading(name),
    ...sections.map(section),
    element(
      "p",
      { class: "buttons" },
      has_drill && element("a", { href: `#/practice/${id}`, class: "button primary" }, "Practice it"),
      next && element("a", { href: `#/learn/${next.id}`, class: "button" }, `Next: ${next.name}`),
    ),
  ];
}
