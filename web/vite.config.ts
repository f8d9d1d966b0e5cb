import { createHash } from "node:crypto";
import { defineConfig, type Plugin } from "vite";

/** Tells the service worker which files make up this release. Any change to them changes the worker too. */
const release: Plugin = {
  name: "release",
  enforce: "post",
  generateBundle(_, bundle) {
    const { "sw.js": worker, ...files } = bundle;
    if (worker?.type !== "chunk") throw new Error("the service worker is missing from the bundle");
    const hash = createHash("sha256");
    for (const file of Object.values(files)) hash.update(file.type === "chunk" ? file.code : file.source);
    const facts = { id: hash.digest("hex").slice(0, 16), files: Object.keys(files) };
    worker.code = `const RELEASE = ${JSON.stringify(facts)};\n${worker.code}`;
  },
};

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [release],
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: { app: "index.html", sw: "src/offline/sw.ts" },
      output: { entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js") },
    },
  },
});
