// What Rust asks of JavaScript. host/src/lib.rs is the other side.

export class TutorError extends Error {
  name = "TutorError";

  constructor({ kind, sentences, cells }, options) {
    super(sentences.join(" "), options);
    Object.assign(this, { kind, sentences, cells });
  }
}

/** What an `onProgress` threw. An exception must not pass through the engine, so it cancels the work instead. */
let interruption;

export function reportProgress(options, filled, candidates) {
  try {
    return options?.onProgress?.(filled, candidates) !== false;
  } catch (cause) {
    interruption = { cause };
    return false;
  }
}

export function tutorError(fields) {
  const error = new TutorError(fields, fields.kind === "cancelled" ? interruption : undefined);
  interruption = undefined;
  return error;
}

export function toBytes(content) {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  throw new TutorError({ kind: "usage", sentences: ["content: expected a string or bytes"], cells: [] });
}

export function crash(message) {
  throw new WebAssembly.RuntimeError(message);
}

export const toJson = (value) => JSON.stringify(value) ?? "null";

export const fromJson = (json) => JSON.parse(json);

export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);
