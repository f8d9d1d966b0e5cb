name: Pointing
aliases: [pointing pair, pointing triple, locked candidates, locked candidates type 1, intersection removal]
summary: A box's digit lies in one line, so the rest of that line loses it.
intro: >-
  When all the places for a digit in a {box} lie in one row or column, they point along that line: the
  rest of it cannot have the digit.
nudge: "Look for pointing {digits:s}: do all their places in {area} lie in one line?"
lesson:
  idea: >-
    Sometimes you cannot tell which cell of a box takes a digit, but all its places lie in one row or column. Then the
    box will supply that line's digit, whichever cell it is. The line can have it only once, so it can be crossed out
    of the line's cells outside the box.
  spot: >-
    In each box, look for a digit that is marked in just two or three cells, all in one line. Follow that
    line out of the box and cross the digit out.
example: ":0000:x:...93.7+16......+5...+3.57.+928..6+7+81+39287..+9+3.+65.936....73....+7659....2.......3..+2..:::"
near_miss:
  position: ":0000:x:..4..3...9.+3..816...15.......7..4..+6.3+8...4..6+4+9...8.389+2..+16..3+1+675....+4+75..6...:::"
  move: r7c5-4
  why: >-
    In the top-middle box, 4 is marked in r2c5 and r3c5, which seem to point down {c5} at r7c5. But it
    is also marked in r2c4. If the 4 goes there, {c5} must get its own elsewhere, and in fact r7c5 is 4.
practice:
  - ":0000:x:.26.9.5.+1...81+6..4.1...26.+7+1.+2...47.....2.+15.7.8..+19+6+2..1..98.+5....457+16...1....+9:::"
  - ":0000:x:...2...7+6..7...1.+2..+6+1....4...4.1+76..+7..8.+42.6..7..59.8.....+3+1+5.6.81.2+477..54.6+8+9:::"
  - ":0000:x:.28.3....+67..+853.+2..52..+8..+453+6+27198..2..+3.67+7.6..+8.2+3...35..8.............8912..:::"
  - ":0000:x:.2+6..+8......64..85..8.179+6....+7..+62+97..96..+5..+69+48.71+3.....4..66.48..5......7+6...:::"
