name: Naked pair
aliases: [locked pair]
summary: Two cells of a house have only two digits between them.
intro: >-
  When two cells of a row, column or {box} have only two different marks between them, they will use up
  those digits.
nudge: "Look for a naked pair: two cells of {area} that can hold nothing but {digits}."
say:
  step: >-
    In {houses}, {cells} can each hold only {digits:or}. One takes each digit, so no other cell there can
    have either. {removals}.
