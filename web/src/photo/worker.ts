// Runs the picture reader on one file, as often as the corners change.

import { init, Photo, TutorError } from "sudoku-tutor/photo";
import type { Failure, Found, Request } from "./protocol";

/** In pixels: 80 to a cell. */
const STRAIGHTENED_SIDE = 720;

let photo: Photo | undefined;

async function read({ module, file, corners }: Request): Promise<Found> {
  await init(module);
  // One byte past the limit is enough to be refused.
  photo ??= new Photo(await file.slice(0, Photo.maxBytes + 1).arrayBuffer());
  const reading = photo.read(corners);
  const pixels = new Uint8ClampedArray(photo.straightened(STRAIGHTENED_SIDE));
  return { ...reading, straightened: new ImageData(pixels, STRAIGHTENED_SIDE) };
}

function failure(error: unknown): Failure {
  if (error instanceof TutorError) return { kind: error.kind, message: error.message };
  return { kind: "fault", message: `the reader gave up on this picture (${String(error)})` };
}

onmessage = async ({ data }: MessageEvent<Request>) => postMessage(await read(data).catch(failure));
