// Joins the pages. The address after # names one, or holds a position.

import type { Tutor } from "./engine/tutor";
import { coursePage, lessonPage } from "./learn/pages";
import { Practice } from "./learn/practice";
import { Coach } from "./play/coach";
import { bindButtons, handleKey } from "./play/controls";
import { Opener } from "./play/opener";
import { Table } from "./play/table";
import type { History } from "./store/history";
import { Progress } from "./store/progress";
import { byId, fill, isInDialog } from "./ui/dom";
import { plain } from "./ui/lines";

const PAGES = ["play", "learn", "practice"] as const;
type Page = (typeof PAGES)[number];

export class App {
  private readonly progress = new Progress();
  private readonly table: Table;
  private readonly opener: Opener;
  private readonly practice: Practice;
  private page: Page | undefined;

  constructor(
    private readonly tutor: Tutor,
    private readonly games: History,
  ) {
    this.table = new Table(tutor, games);
    const coach = new Coach(tutor, this.table);
    this.opener = new Opener(tutor, this.table, coach, () => this.showTable());
    this.practice = new Practice(tutor, this.progress);
    bindButtons(this.table, coach);
  }

  async start(): Promise<void> {
    await this.table.change(() => undefined);
    this.table.board.selectFirstEmpty();
    addEventListener("keydown", (event) => this.takeKey(event) && event.preventDefault());
    addEventListener("hashchange", () => void this.route());
    if (this.games.isNew) this.welcome();
    void this.route();
  }

  private welcome(): void {
    const text = "Enter it, and the tutor shows you the next move and why.";
    const finish = { label: "Enter my puzzle", run: () => this.opener.offer() };
    const actions = [{ label: "Try a hint on this one", run: () => byId("hint").click() }];
    this.table.card.open({ slides: [{ heading: "Stuck on a puzzle?", lines: [plain(text)] }], finish, actions });
  }

  private takeKey(event: KeyboardEvent): boolean {
    if (event.defaultPrevented || event.altKey || isInDialog(event)) return false;
    if (event.key === "Escape" && this.tutor.isWorking) this.tutor.cancel();
    else if (this.page === "play") return handleKey(this.table, event);
    else return this.page === "practice" && this.practice.handleKey(event);
    return true;
  }

  private async route(): Promise<void> {
    this.tutor.cancel();
    const { hash, href } = location;
    const [, page, id] = /^#\/(learn|practice)(?:\/(.+))?$/.exec(hash) ?? [];
    if (!page) {
      this.showTable();
      if (hash.length > 1 && !hash.startsWith("#/")) await this.opener.readText("The link", href);
      return;
    }
    try {
      await (id === undefined ? this.showCourse() : page === "learn" ? this.showLesson(id) : this.showDrill(id));
    } catch (error) {
      // A page that did not open leaves the course in its place.
      if (location.hash === hash) location.replace("#/learn");
      throw error;
    }
  }

  /** Also clears the address, or a reload would put a link's position back over the player's later moves. */
  private showTable(): void {
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
    if (this.page !== "play") this.show("play");
  }

  private async showCourse(): Promise<void> {
    fill(byId("learn"), ...coursePage(await this.tutor.quick.ask("course", {}), this.progress));
    this.show("learn");
  }

  private async showLesson(id: string): Promise<void> {
    fill(byId("learn"), ...lessonPage(id, await this.tutor.work("Opening the lesson", "lesson", { id })));
    this.progress.noteRead(id);
    this.show("learn");
  }

  private async showDrill(id: string): Promise<void> {
    await this.practice.start(id);
    this.show("practice");
  }

  private show(page: Page): void {
    for (const each of PAGES) byId(each).hidden = each !== page;
    byId("loading").hidden = true;
    byId("to-play").ariaCurrent = page === "play" ? "page" : null;
    byId("to-learn").ariaCurrent = page === "play" ? null : "page";
    const heading = byId(page).querySelector("h1");
    document.title = page === "play" ? "Sudoku tutor" : `${heading?.textContent?.split(":")[0]} · Sudoku tutor`;
    if (this.page) heading?.focus({ preventScroll: true });
    scrollTo(0, 0);
    this.page = page;
  }
}
