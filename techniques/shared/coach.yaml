# What the tutor says about a player's board and moves.
clash: "{houses} {houses:has|have} {cells:count} {digit:s}, in {cells}."
no-clash: No digit is repeated in any row, column or box.
finished: The board is complete and correct.
unique: The board follows the rules and has exactly one solution.
unique-so-far: The puzzle has exactly one solution, and your work so far has no mistakes.
unsolvable: No digit is repeated, but the board has no solution. {advice}
givens-unsolvable: The givens have no solution, whatever is entered. {advice}
suspects: >-
  It can be solved if you take out the digit in {cells:or}, so check {cells:that cell|those cells}. If some digits are
  your own, name the printed puzzle as the givens, and the wrong one can be found.
suspect-clues: It can be solved if you take out the clue in {cells:or}, so check {cells:that cell|those cells} against the original.
no-suspects: Taking out any one digit does not help, so at least two are wrong.
wrong-together: Each of your entries and marks fits some solution, but no solution fits them all.
wrong-entry: The {digit} in {cell} is wrong.
wrong-marks: The pencil marks in {cell} leave out the digit that belongs there.
exactly: "{count}"
at-least: at least {count}
multiple: "This puzzle has {count} solutions, and a true Sudoku has one: {cell} can be {digits:or}, for example. {advice}"
too-few-clues: It has {clues} {clues:clue|clues}, and no puzzle with fewer than 17 has just one solution.
clue-left-out: A clue may have been left out. Two of the solutions differ only in {cells}, so compare those cells with the original.
clue-left-out-widely: >-
  A clue may have been left out, so compare the board with the original. Two of the solutions differ in {cells:count}
  cells, in {cells:rows}.
