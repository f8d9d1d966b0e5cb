# Text that names no cell, house, grid or move, with an example for each way of naming cells.
not-a-cell: "{text} is not a cell; cells run from r1c1 to r9c9"
not-a-cell-by-row-letters: "{text} is not a cell; cells are A1 to J9, and there is no row I"
not-a-cell-by-column-letters: "{text} is not a cell; cells are A1 to I9"
not-a-house: "{text} is not a house; houses are r1 to r9, c1 to c9 and b1 to b9"
not-a-grid: "{text} is not a grid of 81 digits and dots"
not-a-move: "{text} is not a move; r2c1=5 writes a digit, and r2c1-8 crosses one out"
not-a-move-by-row-letters: >-
  {text} is not a move; B1=5 writes a digit, B1-8 crosses one out, and the rows are A to J without I
not-a-move-by-column-letters: >-
  {text} is not a move; A2=5 writes a digit, A2-8 crosses one out, and the columns are A to I
no-move-or-cell: "{text} has no move and no cell in it"
