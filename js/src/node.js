// The entry point for Node, where the engine is ready on import.

import { readFileSync } from "node:fs";
import { initSync } from "./engine.js";

export * from "./index.js";

initSync({ module: readFileSync(new URL("./engine_bg.wasm", import.meta.url)) });

export async function init() {}
