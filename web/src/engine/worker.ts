// Runs the engine. The first message is the compiled module, and each later one a request.

import type { Message } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  respond(): void;
}

let module: WebAssembly.Module;
let engine: Exports | undefined;

const send = (message: Message) => postMessage(message);

function instantiate(): Exports {
  const text = (at: number, length: number) =>
    new TextDecoder().decode(new Uint8Array(exports.memory.buffer, at >>> 0, length));
  const host = {
    progress: (at: number, length: number) => send({ filled: Number(text(at, length)) }),
    panic: (at: number, length: number) => {
      throw new Error(text(at, length));
    },
    reply: (at: number, length: number) => send(JSON.parse(text(at, length)) as Message),
  };
  const exports = new WebAssembly.Instance(module, { host }).exports as unknown as Exports;
  return exports;
}

function respond(request: object): void {
  try {
    engine ??= instantiate();
    const bytes = new TextEncoder().encode(JSON.stringify(request));
    const at = engine.reserve(bytes.length) >>> 0;
    new Uint8Array(engine.memory.buffer).set(bytes, at);
    engine.respond();
  } catch (fault) {
    // After a trap the engine's memory cannot be trusted.
    engine = undefined;
    send({
      error: `The tutor met a fault of its own (${fault instanceof Error ? fault.message : "unknown"}). Your game is unharmed.`,
    });
  }
}

onmessage = ({ data }: MessageEvent<object>) => {
  if (data instanceof WebAssembly.Module) module = data;
  else respond(data);
};
