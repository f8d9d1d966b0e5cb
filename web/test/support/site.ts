// Serves the built page as a plain static host would, under a sub-path, and opens it in Chromium.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "playwright-core";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const FOLDER = "/games/sudoku/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface Site {
  address: string;
  /** What is served, by name. A test may change it. */
  files: Map<string, Buffer>;
  /** The names of the files that were asked for. */
  requested: Set<string>;
  close: () => void;
}

export async function serve(): Promise<Site> {
  if (!existsSync(DIST)) throw new Error("there is no build to serve; run `npm run build` first");
  const names = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(DIST, name)).isFile(),
  );
  const files = new Map(names.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(DIST, name))]));
  const requested = new Set<string>();
  const server = createServer(({ url = "" }, response) => {
    const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) || "index.html" : "";
    requested.add(name);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(files.has(name) ? 200 : 404, { "content-type": type, "cache-control": "no-store" });
    response.end(files.get(name));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;
  return { address, files, requested, close: () => server.close().closeAllConnections() };
}

export function launch(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("there is no chromium on the PATH; name a browser in $CHROMIUM");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args });
}
