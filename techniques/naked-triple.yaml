name: Naked triple
aliases: [locked triple]
summary: Three cells of a house have only three digits between them.
intro: >-
  When three cells of a row, column or {box} have only three different marks between them, they will use
  up those digits. A cell need not have all of them.
nudge: "Look for a naked triple: three cells of {area} that can hold nothing but {digits}."
say:
  step: >-
    Look at {houses}: {options}. These three cells have only {digits} between them, so they use up all three
    and no other cell there can have one. {removals}.
