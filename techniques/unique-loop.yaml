name: Unique loop
aliases: [ul]
summary: Six or more cells that could swap two digits are treated like a unique rectangle.
terms: [terms.sees, uniqueness.assumption]
intro: >-
  The argument of a unique rectangle also works for a longer loop of cells, as long as each row, column and
  {box} that it enters holds exactly two of them.
nudge: >-
  Look for a unique loop: six or more cells with the marks {digits}, in {area}.
say:
  loop: >-
    Look at {cells}. Each row, column and {box} that has one of these {size} cells has exactly two. If they all
    ended up as {pair:s}, the two digits could trade places all the way around. Assuming that the puzzle has one
    solution, one of the cells must take another digit.
lesson:
  idea: >-
    A unique loop is a unique rectangle with more corners: six or more cells that share two marks, with exactly
    two of them in every row, column and box that they touch. If they held only those two digits, swapping them
    would give a second solution. So some cell takes another digit, and the reasoning of rectangle types 1 to 4
    carries over.
  spot: >-
    When the same pair of marks turns up five times or more, walk from one to the next along rows, columns and
    boxes. Allow one or two cells with extra marks. If you come back to the start, check that every house on the
    way, boxes included, has exactly two cells of the loop.
