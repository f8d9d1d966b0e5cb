name: Aligned pair exclusion
aliases: [ape, aligned pair, subset exclusion]
summary: A mark fails with every digit of a second cell, because the two would starve their neighbors.
terms: [terms.sees]
intro: >-
  Two cells cannot take digits that leave too few for the cells that they see. A mark that fails with every digit of
  the other cell is wrong.
nudge: Look for two cells in {area} whose digits could starve a neighbor, and try {digits:a-or} in one of them.
lesson:
  idea: >-
    List the ways to fill two cells. Strike each way that repeats a digit in a house, that takes both marks from a
    two-mark cell, or that takes two digits from an almost locked set. A mark that appears in none of the ways that
    remain can be crossed out.
  spot: >-
    Look for two cells that both see several two-mark cells made of their own digits, most often where a box meets a
    line. Test first the digit that those neighbors have in common.
