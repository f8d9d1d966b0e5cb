// Compiles the tutor to WebAssembly with the `cargo` on the PATH.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

const library = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
if (library.error) stop("Rust is not on the PATH. Install it from https://rustup.rs.");
if (!existsSync(library.stdout.trim())) {
  stop(`This Rust cannot compile to WebAssembly yet. Add the target with:\n\n    rustup target add ${TARGET}\n`);
}

const build = spawnSync("cargo", ["build", "--release", "--target", TARGET, "--target-dir", "target"], {
  cwd: fileURLToPath(new URL("../wasm", import.meta.url)),
  stdio: "inherit",
});
process.exit(build.status ?? 1);
