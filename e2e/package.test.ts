// Installs what `npm pack` makes of js/ in a folder outside the checkout, and uses it there. Build js/ first.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { browser } from "./browser.js";
import { EASY, folder, run, tutor } from "./tutor.js";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const json = (...args: string[]) => JSON.parse(tutor(...args, "--format", "json"));

assert(existsSync(here("../js/dist/index.d.ts")), "Run `npm run build` in js/ first.");
writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
const archive = run("npm", "pack", "--silent", "--ignore-scripts", here("../js")).trim();
run("npm", "install", "--offline", "--no-audit", `./${archive}`);
copyFileSync(here("consumer/app.ts"), join(folder, "app.ts"));

/** The package's own declarations are checked too. */
function compile(...flags: string[]): void {
  try {
    run(here("node_modules/.bin/tsc"), "--strict", "--target", "es2022", ...flags, "app.ts");
  } catch (error) {
    assert.fail((error as { stdout: string }).stdout);
  }
}
compile("--module", "nodenext");

const expected = {
  trace: json("explain", EASY),
  html: tutor("explain", EASY, "--format", "html"),
  hintSvg: tutor("hint", EASY, "--level", "3", "--format", "svg"),
  where: json("hint", EASY, "--level", "1").text,
  generated: json("generate", "--band", "easy", "--seed", "7").puzzle,
  letteredText: json("hint", EASY, "--level", "3", "--cell-names", "row-letters").text,
  learnt: { places: true, onDigit: "x-wing", chain: "proves", drilled: ["Mixed drill", "hinted"], due: ["x-wing"] },
  played: { bases: ["hint", "mistake"], steps: [true, false, true, true, false], title: "Monday" },
  facts: {
    isProved: true,
    statesDigits: true,
    lastPlayed: "action",
    keyed: ["where to look"],
    isPlayedOut: true,
    linkOpens: true,
    surveys: true,
    drillIsSolved: true,
    points: 2,
    verdicts: ["follows", "false"],
    blamed: [["r1c3"], ["r1c3"]],
    grade: ["beginner", 1.2, "beginner"],
    read: ["Monday", 2],
    lessons: ["rules", "X-Wing", "full-house"],
    stuck: "stuck",
    keepsCause: true,
  },
  errors: ["conflict", "unreadable", "refused", "unproved", "cancelled", ...Array(5).fill("usage")],
};

test("its types also resolve as a bundler sees them", () => {
  compile("--module", "esnext", "--moduleResolution", "bundler", "--noEmit");
});

test("in Node it gives what the command line gives", () => {
  const script = `import { tour } from "./app.js"; console.log(JSON.stringify(await tour("${EASY}")));`;
  assert.deepEqual(JSON.parse(run("node", "--input-type=module", "--eval", script)), expected);
});

test("the picture reader, in Node, gives what the command line gives", () => {
  const photo = here("../samples/photo.jpg");
  const script = `import { readFileSync } from "node:fs"; import { look } from "./app.js";
    console.log(JSON.stringify(await look(readFileSync(process.argv[1]))));`;
  const { givens, doubtful, remarks } = json("read", photo);
  const found = JSON.parse(run("node", "--input-type=module", "--eval", script, photo));
  const errors = ["format", "no-grid", "usage"];
  assert.deepEqual(found, { givens, doubtful, remarks, where: json("hint", photo).text, bytes: 4 * 90 * 90, errors });
});

/** What a module's body gives, in Node. */
const inNode = (body: string) =>
  JSON.parse(run("node", "--input-type=module", "--eval", `const give = (it) => console.log(JSON.stringify(it)); ${body}`));

const spoken = (language: string) => inNode(`import { speak } from "./app.js"; give(await speak("${language}", "${EASY}"));`);

test("it has every language of the wording, and each part of it speaks the one that is asked for", () => {
  const folders = readdirSync(here("../wording")).filter((tag) => existsSync(here(`../wording/${tag}/grammar.yaml`)));
  const others = folders.filter((tag) => tag !== "en").sort();
  const refusals = inNode(`import { misspeak } from "./app.js"; give(await misspeak());`);
  assert.deepEqual(refusals, { unloaded: "usage", unknown: "usage", tags: ["en", ...others] });
  const english = spoken("en");
  for (const language of others) {
    const said = spoken(language);
    const trace = json("explain", EASY, "--language", language);
    assert.deepEqual([said.trace, said.asked], [trace, trace]);
    assert.notEqual(said.conflict, english.conflict);
    assert.deepEqual(said.others.filter((text: string) => english.others.includes(text)), [], language);
  }
});

test("in Node a language needs no loading, and a locale counts as its language", () => {
  const where = inNode(`import { Tutor } from "sudoku-tutor"; give(new Tutor({ language: "es-MX" }).hint("${EASY}").where);`);
  assert.equal(where, json("hint", EASY, "--level", "1", "--language", "es").text);
});

test("the picture reader speaks the language too", () => {
  const photo = here("../samples/photo.jpg");
  const remarks = inNode(`import { readFileSync } from "node:fs"; import { Photo } from "sudoku-tutor/photo";
    give(new Photo(readFileSync(${JSON.stringify(photo)}), { language: "zh" }).read().remarks);`);
  assert.deepEqual(remarks, json("read", photo, "--language", "zh").remarks);
});

test("the README's example runs", () => {
  const readme = readFileSync(join(folder, "node_modules/sudoku-tutor/README.md"), "utf8");
  const example = /```js\n(.*?)```/s.exec(readme)?.[1] ?? "";
  assert.match(run("node", "--input-type=module", "--eval", example), /no mistakes/);
});

test("in a browser, with no bundler, it gives the same", async (context) => {
  const imports = {
    "sudoku-tutor": "/node_modules/sudoku-tutor/dist/index.js",
    "sudoku-tutor/photo": "/node_modules/sudoku-tutor/dist/photo-index.js",
  };
  const packs: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    if (url.includes("/languages/")) packs.push(basename(url));
    const file = join(folder, url);
    if (url === "/") response.end(`<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>`);
    else if (existsSync(file)) response.setHeader("content-type", "text/javascript").end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close().closeAllConnections());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  assert.deepEqual(await page.evaluate(`import("/app.js").then((app) => app.tour("${EASY}"))`), expected);
  await assert.rejects(page.evaluate(`import("sudoku-tutor").then(({ Tutor }) => new Tutor({ language: "de" }))`), /loadLanguage/);
  assert.deepEqual(await page.evaluate(`import("/app.js").then((app) => app.speak("de", "${EASY}"))`), spoken("de"));
  assert.deepEqual(packs, ["de.json"]);
});
