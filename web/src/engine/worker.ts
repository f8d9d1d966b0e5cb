// Runs the engine. The first message is the compiled module, and each later one a request.

import { init, Tutor, TutorError } from "sudoku-tutor";
import { answers } from "./answers";
import type { Message, Request } from "./protocol";

const send = (message: Message) => postMessage(message);

async function start(module: WebAssembly.Module) {
  await init(module);
  return answers(new Tutor({ onProgress: (_, candidates) => send({ headway: { candidates } }) }));
}

let ready: ReturnType<typeof start>;

async function respond({ ask, fields }: Request): Promise<void> {
  try {
    send({ answer: (await ready)[ask](fields as never) });
  } catch (error) {
    if (error instanceof TutorError) send({ error: error.message });
    else send({ fault: error instanceof Error ? error.message : "unknown" });
  }
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) ready = start(data);
  else void respond(data);
};
