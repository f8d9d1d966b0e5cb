name: Claiming
aliases:
  [box/line reduction, line/box reduction, locked candidates, locked candidates type 2, intersection removal,
   box reduction]
summary: A line's digit lies in one box, so the rest of that box loses it.
intro: >-
  When all the places for a digit in a row or column lie in one {box}, the line claims that digit: the
  rest of the {box} cannot have it.
nudge: "Look for claiming: do all the places for {digits} in {area} lie in one {box}?"
lesson:
  idea: >-
    This is pointing the other way round. If all the places for a digit in a row or column lie in one box,
    the line must take the digit there. That is also the box's one copy of it, so the box's other cells lose
    it.
  spot: >-
    Go along a row or column, one digit at a time, and see whether its marks stay inside a single box. Then
    clear the digit from the other two lines of that box.
example: ":0000:x:..2.4......+925...13.+5..6+2..92+3..1....7.3.+5+1+2+915.9247.35....+26..+29.....5..3.+5...12:::"
near_miss:
  position: ":0000:x:..4..3...9.+3..816...15.......7..4..+6.3+8...4..6+4+9...8.389+2..+16..3+1+675....+4+75..6...:::"
  move: r3c5-6
  why: >-
    In {r1}, 6 is marked in r1c4 and r1c5, so the row seems to claim the 6 of the top-middle box. But r1c2
    can be 6 too. The row may take its 6 there, and in fact r3c5 is 6.
practice:
  - ":0000:x:...1.36.8..1.9+6.+3+23.+62...+1+5...6+29.51+6.2.+1.3.71......+2+6...87.5+63.6...21......6.2..:::"
  - ":0000:x:...3....8...+4.5.62...72.3.1.5.+2.7+48.4+72.....+3.6853+4.277..84.+2.....6.3+8...8...2.34:::"
  - ":0000:x:.+5+6.2...137...65+2.+2+1.....6..8....91.........51.5......86.75+1..2+5+31...67+8+7.2+638+1+5.:::"
  - ":0000:x:.2+6..+8......64..85..8.179+6....+7..+62+97..96..+5..+69+48.71+3.....4..66.48..5......7+6...:::"
