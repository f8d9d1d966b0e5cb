// The My games page: every started puzzle, and the backup of them all.

import type { Tutor } from "../engine/tutor";
import { backUp, restore } from "../store/backup";
import { isPersistent } from "../store/durability";
import { type Kept, moved } from "../store/kept";
import type { Progress } from "../store/progress";
import type { Shelf, Shelved } from "../store/shelf";
import { button, byId, download, element, fill, onFileChosen } from "../ui/dom";
import { gameButton, progressOf, titleOf } from "../ui/listing";
import { notify, withdraw } from "../ui/notices";
import { counted } from "../words";

const MOST_TITLE_CHARACTERS = 200;

/** What the page asks of the table. */
export interface Seat {
  resume(id: string): unknown;
  /** Clears a deleted game away, if it is the one in play. */
  release(id: string): unknown;
}

export function lastPlayed({ played }: Kept): string {
  const date = new Date(played);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? `today, ${date.toLocaleTimeString([], { timeStyle: "short" })}` : date.toLocaleDateString([], { dateStyle: "medium" });
}

export class GamesPage {
  constructor(
    private readonly tutor: Tutor,
    private readonly shelf: Shelf,
    private readonly progress: Progress,
    private readonly seat: Seat,
  ) {
    byId("back-up").onclick = () => this.backUp();
    onFileChosen(byId("restore"), (file) => this.restore(file));
    shelf.watch(() => byId("games").hidden || this.render());
  }

  async render(): Promise<void> {
    const games = this.shelf.all;
    const solved = await this.tutor.quick.ask("solved", { games: games.map(([, { game }]) => game) });
    const rows = games.map((shelved, at) => this.row(shelved, solved[at] ?? false));
    fill(byId("game-list"), ...rows);
    byId("no-games").hidden = rows.length > 0;
    byId("may-be-deleted").hidden = await isPersistent();
  }

  async restore(file: File): Promise<void> {
    const { games, known, lessons } = restore(file.name, await file.text(), this.shelf, this.progress);
    const gained = `Restored ${counted(games, "game")}, and your progress in ${counted(lessons, "lesson")}.`;
    withdraw("restored");
    notify("restored", known > 0 ? `${gained} You had ${counted(known, "other game")} already.` : gained);
    location.hash = "#/games";
  }

  private backUp(): void {
    // Sweden writes its dates as ISO does, and this one is the player's own day.
    const day = new Date().toLocaleDateString("sv");
    download(`sudoku-tutor-backup-${day}.json`, "application/json", backUp(this.shelf, this.progress));
  }

  private row([id, kept]: Shelved, isSolved: boolean): HTMLElement {
    const title = titleOf(kept.game);
    const detail = `${isSolved ? "Solved" : progressOf(kept.game)} · ${lastPlayed(kept)}`;
    const actions = [
      { label: "Rename", run: () => this.rename(id, kept) },
      { label: "Delete", run: () => this.delete(id, kept) },
    ].map(button);
    for (const action of actions) action.setAttribute("aria-label", `${action.textContent} ${title}`);
    return element("li", {}, gameButton(kept.game, title, detail, () => this.seat.resume(id)), ...actions);
  }

  private rename(id: string, kept: Kept): void {
    const typed = prompt("A name for this game", titleOf(kept.game));
    if (typed === null) return;
    const title = [...typed.trim()].slice(0, MOST_TITLE_CHARACTERS).join("") || null;
    this.shelf.update(id, moved(kept, { ...kept.game, title }));
  }

  private delete(id: string, kept: Kept): void {
    const undo = () => {
      this.shelf.update(id, kept);
      withdraw("deleted");
    };
    this.shelf.delete(id);
    this.seat.release(id);
    byId("games-title").focus({ preventScroll: true });
    withdraw("deleted");
    notify("deleted", `Deleted “${titleOf(kept.game)}”.`, { label: "Undo", run: undo });
  }
}
