name: Naked quad
aliases: [naked quadruple]
summary: Four cells of a house have only four digits between them.
intro: >-
  When four cells of a row, column or {box} have only four different marks between them, they will use up
  those digits. A cell need not have all of them.
nudge: "Look for a naked quad: four cells of {area} that can hold nothing but {digits}."
say:
  step: >-
    Look at {houses}: {options}. These four cells have only {digits} between them, so they use up all four
    and no other cell there can have one. {removals}.
