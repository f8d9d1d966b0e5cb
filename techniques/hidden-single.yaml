name: Hidden single
aliases: [pinned digit, unique candidate]
summary: A digit has only one place left in a row or column.
intro: >-
  Every row and column needs each digit once. If all of its empty cells but one are ruled out for a digit,
  that one cell must take it.
nudge: "Look for a hidden single: which empty cells of {area} could take {digits:a}?"
say:
  step: Where can {digit} go in {house}? {reasons}. Only {cell} is left. {placement}.
  step/brief: Where can {digit} go in {house}? {reasons}. {placement}.
  step/routine: "{house} has one place for {digit}. {placement}."
