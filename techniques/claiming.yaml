name: Claiming
aliases: [box/line reduction, line/box reduction, locked candidates, locked candidates type 2]
summary: A line's digit lies in one box, so the rest of that box loses it.
intro: >-
  When all the places for a digit in a row or column lie in one {box}, the line claims that digit: the
  rest of the {box} cannot have it.
nudge: "Look for claiming: do all the places for {digits} in {area} lie in one {box}?"
