// Tells a picture from a text, and fetches what reads it.

import type { Game } from "../engine/protocol";
import type { Tutor } from "../engine/tutor";

/** How JPEG, PNG, GIF, WebP and HEIC files start, as Latin-1. */
const SIGNATURES = /^(ÿØÿ|‰PNG|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp)/s;
const SIGNATURE_BYTES = 12;

export async function isPicture(file: Blob): Promise<boolean> {
  const start = await file.slice(0, SIGNATURE_BYTES).arrayBuffer();
  return file.type.startsWith("image/") || SIGNATURES.test(new TextDecoder("latin1").decode(start));
}

export async function readPicture(tutor: Tutor, file: Blob, onGame: (game: Game) => unknown): Promise<void> {
  // A browser may remember that an import failed, so it takes a reload to try again.
  const failure = "The picture reader did not download. Check the connection, and reload the page.";
  const { PhotoDialog } = await import("../photo/photo-dialog").catch(() => Promise.reject(new Error(failure)));
  await new PhotoDialog(tutor, file, onGame).open();
}
