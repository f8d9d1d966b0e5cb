name: Hidden quad
aliases: [hidden quadruple]
summary: Four digits of a house fit in only four cells.
intro: >-
  When four digits can go in only four cells of a row, column or {box}, they will fill those cells,
  whatever other marks hide them.
nudge: "Look for a hidden quad: where can {digits} go in {area}?"
say:
  step: >-
    Look at {house}: {places}. These four digits need all of {cells}, which leaves no room there for
    anything else. {removals}.
