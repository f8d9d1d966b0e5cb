name: Hidden pair
summary: Two digits of a house fit in only two cells.
intro: >-
  When two digits can go in only two cells of a row, column or {box}, they will fill those cells, whatever
  other marks hide them.
nudge: "Look for a hidden pair: where can {digits} go in {area}?"
say:
  step: >-
    In {house}, {digits} can each go only in {cells:or}. The two digits need both cells, which leaves no
    room for anything else. {removals}.
