title: Almost locked sets
term: >-
  An almost locked set is a group of cells in one house that have just one more digit between them than there are
  cells. If it loses one digit, it is locked: it must hold all the others. A cell with two marks is the smallest such
  set.
aligned: Look at how {base} can be filled together.
suppose: Suppose {supposed}. Then {options}.
suppose-apart: Suppose {supposed}. Then {options}, and those two must differ.
starves-cell: If {picks:list}, nothing is left for {cells}, which can only be {digits:or}.
starves-set: >-
  If {picks:list}, then {cells}, which have only {digits} between them, lose {lost}. That leaves too few digits for
  {cells:count} cells.
aligned-end: Every case fails, so {removals}.
cell-has: "{cells} is {digits:or}"
set-has: "{cells} have only {digits} between them"
