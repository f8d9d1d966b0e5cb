name: Direct claiming
summary: Claiming that leaves one place in another line, seen without pencil marks.
intro: >-
  Even before a digit is placed in a row or column, you may know which {box} it will be in. That rules out
  the rest of the {box}, just as a placed digit would.
nudge: >-
  Look for direct claiming: in one line, all the places for {digits} lie in one {box}, and that settles
  the other line.
lesson:
  idea: >-
    If a row or column can take a digit only inside one box, that box's copy of the digit is spoken for.
    Another line through the same box must then find the digit elsewhere, and if it has just one other
    place, the digit goes there. No pencil marks are needed.
  spot: >-
    When you hunt for a digit along a line and its places all fall in one box, try the same digit in the other
    rows and columns through that box, skipping their cells inside it.
example: ":0000:x:8......2....9.....3.....5....25+869....+8.4.6+5.5+643..+2.8..58..3.6.83...1.+261+7+42+3+89+5:::"
near_miss:
  position: ":0000:x:..4..3...9.+3..816...15.......7..4..+6.3+8...4..6+4+9...8.389+2..+16..3+1+675....+4+75..6...:::"
  move: r3c2=6
  why: >-
    In {r3}, 6 must go in r3c2 or r3c5. {r1} has room for it in r1c4 and r1c5, and so seems to claim the
    top-middle box and leave r3c2. But {r1} also has room in r1c2, so it claims nothing.
includes: [crossing-direct-claiming]
pattern_cells: shaded
pattern_words: the digit's places in the line that claims it
practice:
  - ":0000:x:.8.+24.75.3..+6.72+8.+7+2.58....4..+7+6.....328.+46.767..+2...4+8..176...+2....+8.+7...7..21.8:::"
  - ":0000:x:+8+3..+9..4.+4.738.9..+951.+4...36.9.1..3.+3+1.4......8+49631...........148..9....93174...:::"
  - ":0000:x:....+4+52.19.56+2...32...83.6+5.28.3...+61.3.5+6.+2+8.6+92.+8..4.+5...26...9...4..2..+25..8..:::"
  - ":0000:x:...+4........3..9.1.7..98.54...+9...+4..5.8.+41+93..463178+5..9.46........+3..913.5.+9+46.:::"
