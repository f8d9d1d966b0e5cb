// Binds the buttons and keys of the Play page.

import type { Game } from "../engine/protocol";
import { byId, speak } from "../ui/dom";
import { plain } from "../ui/lines";
import { digitOf } from "../ui/pad";
import type { Coach } from "./coach";
import type { Table } from "./table";

/** The key that stands for each button. */
const KEYS: Record<string, string> = { p: "pencil", f: "fill", h: "hint", c: "check", w: "why", n: "new", m: "more" };

export function bindButtons(table: Table, coach: Coach): void {
  const more = byId<HTMLDialogElement>("more-dialog");
  const travel = (way: "undo" | "redo") => table.change((history) => history[way]()).then(() => speak(way));
  const actions: Record<string, () => unknown> = {
    pencil: () => table.togglePencil(),
    erase: () => table.erase(),
    fill: () => table.edit({ kind: table.game.mark_style === "complete" ? "clear-marks" : "fill-marks" }),
    undo: () => travel("undo"),
    redo: () => travel("redo"),
    begin: async () => coach.begin(await table.settled()),
    hint: () => coach.hint(),
    check: () => coach.check(),
    why: () => coach.why(),
    more: () => more.showModal(),
    grade: () => coach.grade(),
    "walk-easiest": () => coach.walkthrough(false),
    "walk-nonet": () => coach.walkthrough(true),
    share: () => share(table),
    restart: () => table.edit({ kind: "restart" }),
    "edit-givens": () => table.replace({ ...table.game, setting_up: true }),
  };
  for (const [id, run] of Object.entries(actions)) {
    byId(id).onclick = () => {
      more.close();
      run();
    };
  }
  const style = byId<HTMLSelectElement>("mark-style");
  style.onchange = () => table.replace({ ...table.game, mark_style: style.value as Game["mark_style"] });
}

async function share(table: Table): Promise<void> {
  const link = new URL(`#${table.link}`, location.href).href;
  const copy = async () => navigator.clipboard.writeText(link);
  const lead = await copy().then(
    () => "This link has been copied.",
    () => "Copy this link.",
  );
  const lines = [
    plain(`${lead} It holds the givens, your digits and your pencil marks.`),
    { ...plain(link), kind: "aside" as const },
  ];
  table.card.open({ slides: [{ heading: "Link to this position", lines }] });
}

/** Returns whether the key meant something. */
export function handleKey(table: Table, event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();
  const press = (id: string | undefined) => {
    const target = id === undefined ? undefined : byId(id);
    if (target?.offsetParent) target.click();
    return target !== undefined;
  };
  if (event.ctrlKey || event.metaKey) return press({ z: event.shiftKey ? "redo" : "undo", y: "redo" }[key]);
  const typed = digitOf(event);
  const isTyping = table.game.setting_up && table.board.hasFocus;
  if (isTyping && ["0", ".", " "].includes(key)) void table.erase(1);
  else if (isTyping && key === "enter") press("begin");
  else if (isTyping && key === "backspace") {
    table.board.step(-1);
    void table.erase();
  } else if (typed) void table.enter(typed.digit, typed.shifted);
  else if (["backspace", "delete", "0"].includes(key)) void table.erase();
  else return table.card.handle(event) || press(KEYS[key]);
  return true;
}
