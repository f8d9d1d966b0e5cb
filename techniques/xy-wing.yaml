name: XY-Wing
aliases: [y-wing, bent triple]
summary: Either digit of a two-mark cell forces the same digit into one of two other cells.
terms: [terms.sees]
intro: >-
  A cell with two marks can be tried both ways. If each way forces the same digit into some cell, then that digit
  is certain to be in one of those two cells.
nudge: "Look for an XY-Wing on {digits}: a cell of {area} with two marks that sees two more such cells."
say:
  step: >-
    Either way, {holders:or} is {digit}. {targets} {targets:sees|see} both: {removals}.
lesson:
  idea: >-
    An XY-Wing is three cells with two marks each. The pivot is X or Y, and it sees two pincers, one of them X or Z
    and the other Y or Z. Whichever digit the pivot takes, one pincer loses that digit and becomes Z. You do not
    know which, but a cell that sees both pincers can never be Z.
  spot: >-
    Look only at cells with two marks. Take one as the pivot, and look along its row, its column and its box for
    two others that each share a different digit with it and have the same third digit. Then check the cells
    that see both pincers for that third digit.
