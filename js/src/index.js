// The entry point for browsers and bundlers.

import { initSync } from "./engine.js";

export { bands, Drill, DrillRound, Game, noteRound, read, Tutor, verify } from "./engine.js";
export { TutorError } from "./host.js";

let loading;

export function init(source = new URL("./engine_bg.wasm", import.meta.url)) {
  loading ??= load(source).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load(source) {
  const isAddress = typeof source === "string" || source instanceof URL;
  const code = isAddress ? await download(source) : source;
  initSync({ module: code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code) });
}

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot load the tutor's engine from ${address} (${response.status})`);
  // Compiling from a stream would depend on the host's content type.
  return response.arrayBuffer();
}
