name: Direct pointing
summary: Pointing that leaves one place in another box, seen without pencil marks.
intro: >-
  Even before a digit is placed in a {box}, you may know which row or column it will be in. That rules out
  the line elsewhere, just as a placed digit would.
nudge: >-
  Look for direct pointing: crosshatch the {digits:s} in both. In one, the places that are left lie in a
  line, and that settles the other.
lesson:
  idea: >-
    A digit need not be placed to be useful in crosshatching. If its places in one box all lie in a row or
    column, that line is as good as taken, and you can strike it through the next box just as if the digit
    stood there. If that leaves one cell, write the digit. No pencil marks are needed.
  spot: >-
    When a crosshatch fails with two or three cells left in a line, do not move on at once. Follow the line
    into the other two boxes that it crosses, and crosshatch the same digit there.
example: ":0000:x:46......1+8.5..176+2.2..+68+53+4...5+7....58...+6..7.+7.+82..+5.3.+6.8.+1+7..5.6..32......764.:::"
near_miss:
  position: ":0000:x:..4..3...9.+3..816...15.......7..4..+6.3+8...4..6+4+9...8.389+2..+16..3+1+675....+4+75..6...:::"
  move: r7c4=4
  why: >-
    In the bottom-middle box, 4 must go in r7c4 or r7c5. In the top-middle box it fits in r2c5 and r3c5,
    which seem to take {c5} and leave r7c4. But it also fits in r2c4, so {c5} is not taken.
pattern_cells: shaded
pattern_words: the digit's places in the box that points
practice:
  - ":0000:x:+12+9...34+7...9+71+2+86..72+3+4+1+9+53...6...2..1+3.2..+4...4.59+3........79......5.3.....342.:::"
  - ":0000:x:....+7+2...4.+2..9617....1+42.9....2....+2.14...6...3...9+2..7..81+34+2.2.7.31+9+5...2.+58+76:::"
  - ":0000:x:.7.1.82......5.8....9...+1.....8.6+4+21.425+1.6.....+274....1.7+2+5.8+62+56.+8+1+7......6.51+2:::"
  - ":0000:x:...+4........3..9.1.7..98.54...+9...+4..5.8.+41+93..463178+5..9.46........+3..913.5.+9+46.:::"
