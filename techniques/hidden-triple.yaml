name: Hidden triple
summary: Three digits of a house fit in only three cells.
intro: >-
  When three digits can go in only three cells of a row, column or {box}, they will fill those cells,
  whatever other marks hide them.
nudge: "Look for a hidden triple: where can {digits} go in {area}?"
say:
  step: >-
    Look at {house}: {places}. These three digits need all of {cells}, which leaves no room there for
    anything else. {removals}.
