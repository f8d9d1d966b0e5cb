// Runs the binary that $TUTOR names, in a folder that is removed afterward.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const X_WING = ".9..8.........2.9...21.34..617..85....3.5.1....53..947..16.97...2.8.........7..5.";
export const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
export const GOLDEN_NUGGET = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
export const CONFLICT = EASY.replace("53.", "535");
export const TITLE = `Zoë's <b>café</b> & (co) \\ "</script>"`;

if (!process.env.TUTOR) throw new Error("Set TUTOR to the path of the tutor binary.");
export const binary = resolve(process.env.INIT_CWD ?? ".", process.env.TUTOR);
export const folder = mkdtempSync(join(tmpdir(), "tutor-e2e-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });

/** Runs a script in the Python for which Debian installs its packages, or the one that $PYTHON names. */
export const python = (script: string, ...args: string[]) =>
  run(process.env.PYTHON ?? "/usr/bin/python3", "-c", script, ...args);

export const tutor = (...args: string[]) => run(binary, ...args);

/** Runs a command with `-o name` and returns the file's path. */
export function make(name: string, ...args: string[]): string {
  tutor(...args, "-o", name);
  return join(folder, name);
}

/** A file of two puzzles, the first of them by default with a title that looks like markup. */
export function collection(title = TITLE): string {
  const puzzles = [{ title, puzzle: EASY }, { title: "Second", puzzle: X_WING }];
  writeFileSync(join(folder, "collection.json"), JSON.stringify(puzzles));
  return "collection.json";
}

export interface Step {
  technique: string;
  text: string;
}

export const stepsOf = (puzzle: string): Step[] => JSON.parse(tutor("explain", puzzle, "--format", "json")).steps;
