name: Pointing
aliases: [pointing pair, pointing triple, locked candidates, locked candidates type 1]
summary: A box's digit lies in one line, so the rest of that line loses it.
intro: >-
  When all the places for a digit in a {box} lie in one row or column, they point along that line: the
  rest of it cannot have the digit.
nudge: "Look for pointing {digits:s}: do all their places in {area} lie in one line?"
