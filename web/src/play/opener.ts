// The ways to get a puzzle in: generated, typed, pasted, dropped, or from a link.

import type { Band } from "sudoku-tutor";
import type { Game, Reading } from "../engine/protocol";
import { newSeed, type Tutor } from "../engine/tutor";
import { button, byId, element, fill, isInDialog } from "../ui/dom";
import type { Coach } from "./coach";
import type { Table } from "./table";

const MOST_MEGABYTES = 8;

/** A message, and under it the faulty line with its caret. */
function report(error: string): HTMLElement {
  const [message, ...excerpt] = error.split("\n    ");
  return element("div", {}, element("p", {}, message), excerpt.length > 0 && element("pre", {}, excerpt.join("\n")));
}

export class Opener {
  private readonly dialog = byId<HTMLDialogElement>("new-dialog");
  private readonly text = byId<HTMLTextAreaElement>("paste");

  constructor(
    private readonly tutor: Tutor,
    private readonly table: Table,
    private readonly coach: Coach,
    private readonly showTable: () => void,
  ) {
    const picker = byId<HTMLInputElement>("file");
    byId("new").onclick = () => this.offer();
    byId("type").onclick = () => this.type();
    byId("read").onclick = () => this.readText("The text", this.text.value);
    byId("choose-file").onclick = () => picker.click();
    picker.onchange = () => this.receive(picker).finally(() => (picker.value = ""));
    addEventListener("paste", (event) => void (isInDialog(event) || this.receive(event.clipboardData)));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.receive(event.dataTransfer);
    });
    void this.listBands();
  }

  /** Opens the dialog, with what a reading has left to settle. */
  offer({ games, errors }: Reading = { games: [], errors: [] }): void {
    if (!this.dialog.open) this.dialog.showModal();
    const choices = games.map(({ label, game }) => button({ label, run: () => this.start(game) }));
    fill(byId("read-errors"), ...errors.map(report));
    fill(byId("choices"), choices.length > 0 && element("h3", {}, "Choose a puzzle"), ...choices);
    choices[0]?.focus();
    if (errors.length > 0) byId("read-errors").scrollIntoView({ block: "nearest" });
  }

  readText(name: string, text: string): Promise<void> {
    return this.read(name, new Blob([text]));
  }

  private async receive(source: DataTransfer | HTMLInputElement | null): Promise<void> {
    const file = source?.files?.[0];
    if (file) return this.read(file.name, file);
    if (!(source instanceof DataTransfer)) return;
    this.text.value = source.getData("text/plain");
    return this.readText("The text", this.text.value);
  }

  private async read(name: string, content: Blob): Promise<void> {
    if (content.size > MOST_MEGABYTES * 2 ** 20) {
      return this.offer({
        games: [],
        errors: [`${name} is larger than ${MOST_MEGABYTES} MB, the most that this page reads.`],
      });
    }
    const bytes = new Uint8Array(await content.arrayBuffer());
    const reading = await this.tutor.work("Reading", "read", { name, bytes });
    const [first, second] = reading.games;
    if (first && !second && reading.errors.length === 0) await this.start(first.game);
    else this.offer(reading);
  }

  private leave(): void {
    this.dialog.close();
    this.text.value = "";
    this.showTable();
  }

  private async start(game: Game): Promise<void> {
    this.leave();
    await this.coach.begin(game);
    this.table.board.focus();
  }

  private async type(): Promise<void> {
    this.leave();
    await this.table.replace(await this.tutor.quick.ask("blank", {}));
    this.table.board.select(0);
    this.table.board.focus();
  }

  private async generate(band: Band): Promise<void> {
    this.leave();
    await this.start(await this.tutor.work("Making a puzzle", "generate", { band, seed: newSeed() }));
  }

  private async listBands(): Promise<void> {
    for (const { id, meaning } of await this.tutor.quick.ask("bands", {})) {
      const choice = button({ label: "", run: () => this.generate(id) });
      choice.append(element("b", {}, id), " ", element("small", {}, meaning));
      byId("bands").append(choice);
    }
  }
}
