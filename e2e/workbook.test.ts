import assert from "node:assert/strict";
import { test } from "node:test";
import { collection, EASY, make, python, TITLE, tutor } from "./tutor.js";

/** The rows of the first sheet as openpyxl reads them. A formula would come back as null. */
const rowsOf = (file: string): unknown[][] =>
  JSON.parse(python(
    `import json, sys, openpyxl
print(json.dumps(list(openpyxl.load_workbook(sys.argv[1], data_only=True).active.values)))`,
    file,
  ));

test("a workbook of grades keeps digits, titles and formulas as text, and ratings as numbers", () => {
  const solution = tutor("solve", EASY).trim();
  for (const title of [TITLE, "=1+1", "数独 0012"]) {
    const rows = rowsOf(make("grades.xlsx", "grade", collection(title), "--columns", "title,error,solution,se,clues"));
    assert.deepEqual(rows.slice(0, 2), [["title", "error", "solution", "se", "clues"], [title, null, solution, 1.2, 30]]);
    assert.equal(rows.length, 3);
  }
});

test("a workbook of new puzzles has the values of their JSON", () => {
  const order = ["generate", "--count", "3", "--seed", "5"];
  const lines = tutor(...order, "--format", "json").trim().split("\n").map((line) => JSON.parse(line));
  const rows = rowsOf(make("new.xlsx", ...order)).slice(1);
  assert.deepEqual(rows.map((row) => row.slice(0, 4)), lines.map((line) => [line.puzzle, line.solution, line.band, line.se]));
});
