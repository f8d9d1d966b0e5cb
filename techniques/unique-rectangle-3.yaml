name: Unique rectangle, type 3
aliases:
  [unique rectangle, ur, ur3, unique subset, uniqueness test 3, unique rectangle with a naked subset,
   unique rectangle with a hidden subset]
summary: Two corners together act as one cell of a naked or hidden subset.
terms: [uniqueness.assumption]
intro: In this rectangle, two neighboring corners have extra marks.
nudge: >-
  Look for a unique rectangle on {digits} in {area}: two of its corners, counted as one cell, make a pair or a larger
  set with other cells.
lesson:
  idea: >-
    Four empty cells in two rows, two columns and two boxes cannot end up with just two digits, or the puzzle would
    have two solutions. In type 3, two neighboring corners have different extra marks, and at least one of them must
    take an extra. Count the two as one cell that holds only the extras. That cell can complete a naked pair,
    triple or quad in a house that both corners share. It also works the other way round: the two corners are
    only one place for the rectangle's digits, and that place can complete a hidden pair or triple.
  spot: >-
    Find a rectangle with a naked pair on one side, and list the extra marks of the other side. Look along that
    side's line, and in its box, for cells made of the same digits. With two extras, one cell with just those
    two marks is enough.
example: ":0000:x:..6.4..35...+5.+34..5+439...1.3+78+6+95+2+41+4+12+3...+5.96+5+1243+8+7..+4...5.+3.+5..3.+12+4.+31+4+5..98:211 771::"
near_miss:
  position: ":0000:x:+8..+961.+2..2.78+5+9+3..9+53+42..8+9+5+261+4+8+73...8+2+7.9...8+5+39..2+5+4917+328+6+2+8+1+4+963+57..7+2+5+814+9:631 151 161::"
  move: r5c3-4
  why: >-
    r9c1 and r9c2 are 3 or 6, so r5c1 or r5c2 must take an extra digit, 1 or 4. r5c9 seems to make a pair with
    those. But r5c9 can also be 5, which makes three digits for only two cells.
pattern_words: the corners, and those that complete the subset
practice:
  - ":0000:x:3+89.4.+5+2+7+64+7+925..81+2+57+38+6+4985+1....7.+7.2......+9.+4..7.51+41.......+29.+3.4..5+5738..49.:185::"
  - ":0000:x:..8+2+9+6+4..+46.37.1..7.2.14...+8+4+3+1+527699..+68.2+4....+94.+8.1....39..4...+4...1...47.+198.:578::"
  - ":0000:x:+48+61+5+3+7+9251+792+6+84+3+9+234+7+86+5+16+9+8+735..+4.+54..+938+73+7.+8..+5+6+9....8.9.5..9+5....+8+8.+5.+91.+76:274 278::"
  - ":0000:x:.+9.+1+5.7..+2.+5+8+7.194...29.+5.61+5+8+96+2347...+71+8+2+59+92+734+586+1.8.43+9+6..6..+58.+9.3..96+2.+4..:::"
