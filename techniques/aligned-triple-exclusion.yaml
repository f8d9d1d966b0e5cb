name: Aligned triple exclusion
aliases: [ate, aligned triple, aligned triplet exclusion]
summary: A mark fails with every way to fill two more cells, because the three would starve a neighbor.
terms: [terms.sees]
intro: >-
  Three cells cannot take all the marks of a cell that sees them. A mark that fails with every way to fill the other two
  cells is wrong.
nudge: Look for three cells in {area} whose digits could starve a neighbor, and try {digits:a-or} in one of them.
lesson:
  idea: >-
    List the ways to fill three cells. Strike each way that repeats a digit in a house, or that takes every mark from a
    cell that sees all three. A mark that appears in none of the ways that remain can be crossed out.
  spot: >-
    Try the three cells where a box meets a line, since they share the most neighbors. It pays only when several of
    those neighbors have two or three marks, all drawn from the digits of the three cells.
