// Takes a picture to a game. This folder is fetched with the first picture, and is no part of the first load.

import "../styles/photo.css";

import type { Game } from "../engine/protocol";
import type { Tutor } from "../engine/tutor";
import { button, element, fill } from "../ui/dom";
import { CornerPicker } from "./corners";
import { Proofread } from "./proofread";
import type { Corners, Failure } from "./protocol";
import { Reader } from "./reader";

/** The failures that may go away once the player says where the grid is. */
const MENDED_BY_CORNERS = ["no-grid", "variant"];

const sentence = (message: string) => `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;

export class PhotoDialog {
  private readonly heading = element("h2", { id: "photo-heading", tabindex: "-1" });
  private readonly body = element("div", { class: "body" });
  private readonly dialog = element("dialog", { id: "photo-dialog", "aria-labelledby": "photo-heading" });
  private readonly reader: Reader;
  private readonly address: string;

  constructor(
    private readonly tutor: Tutor,
    file: Blob,
    private readonly onGame: (game: Game) => unknown,
  ) {
    this.reader = new Reader(file);
    this.address = URL.createObjectURL(file);
    const close = element("button", { type: "button", class: "close", "aria-label": "Close" }, "×");
    close.onclick = () => this.dialog.close();
    this.dialog.onclose = () => this.dispose();
    fill(this.dialog, this.heading, close, this.body);
  }

  open(): Promise<void> {
    document.body.append(this.dialog);
    this.dialog.showModal();
    return this.read();
  }

  private dispose(): void {
    this.reader.close();
    URL.revokeObjectURL(this.address);
    this.dialog.remove();
  }

  private show(heading: string, ...content: HTMLElement[]): void {
    this.heading.textContent = heading;
    fill(this.body, ...content);
    this.heading.focus();
  }

  private async read(corners?: Corners): Promise<void> {
    this.show("Reading the picture…", element("progress", { "aria-labelledby": "photo-heading" }));
    const found = await this.reader.read(corners);
    if ("kind" in found) return this.explain(found, corners);
    const proofread = new Proofread(this.tutor, found, {
      use: (game) => {
        this.dialog.close();
        this.onGame(game);
      },
      moveCorners: () => this.pickCorners(found.corners),
    });
    this.show("Check the digits", proofread.root);
    await proofread.start();
  }

  private explain({ kind, message }: Failure, corners?: Corners): void {
    if (MENDED_BY_CORNERS.includes(kind)) return this.pickCorners(corners, sentence(message));
    const retry = kind === "fault" ? [button({ label: "Try again", run: () => this.read(corners) })] : [];
    this.show("The picture was not read", element("p", { class: "trouble", role: "alert" }, sentence(message)), ...retry);
  }

  private pickCorners(start?: Corners, trouble?: string): void {
    const picker = new CornerPicker(this.address, start, trouble, (corners) => void this.read(corners));
    this.show("Where is the grid?", picker.root);
  }
}
