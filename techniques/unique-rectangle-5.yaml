name: Unique rectangle, type 5
aliases: [unique rectangle, ur, ur5, uniqueness test 5]
summary: Opposite corners of a rectangle, or three corners, have the same extra mark.
terms: [terms.sees, uniqueness.assumption]
intro: >-
  When the corners of a rectangle have only one digit besides the same two, that digit must be used,
  even if its marks are in opposite corners.
nudge: >-
  Look for a unique rectangle on {digits} in {area}: opposite corners have the same extra mark.
lesson:
  idea: >-
    Four empty cells in two rows, two columns and two boxes cannot end up with just two digits, or the puzzle would
    have two solutions. In type 5, the only other mark in the rectangle is one digit, in two opposite corners or in
    three. One of those corners must take it, so no cell that sees them all can.
  spot: >-
    Look for a rectangle whose corners have only three digits between them. Few cells see opposite corners: look
    in the box of one corner, along the line of the other.
example: ":0000:x:+6314.+7..+28..+6+2+3+7+4+1+2+47+1..36.3.2.6+4...+4+7.21..+3+6.+6..3...4.+86.7+24.+3+72+43.16..5.+38+4+6..7:836 148 553 857 966 867 868::"
near_miss:
  position: ":0000:x:+8+15+36+279+47..9+4+8.1.+964+1+7+5+28339+17+8+6...+2+5+741+9...+6+48+2+53+9+7+11..69..5.4.+953+1...+5.+6+8+2.1.+9:272 372 877 689::"
  move: r7c3-2
  why: >-
    r7c2, r7c9, r8c2 and r8c9 cannot all be 7s and 8s, so one of the last three must be 2. r7c3 sees r7c9 and r8c2,
    but it does not see r8c9, which could be the one.
practice:
  - ":0000:x:.+79.835...+5...+1....1+26+5+7..4.+9+5..4.6..8.+5...47.3..16..55.+83+6.....6...8.+5.9.3175...:421 621 227 327 827 927 828 928 329 929 337 838 244 247 149 957 264 964 177 277 977 978 281 481 483 285 187 487 787 987 189 297 897::"
  - ":0000:x:+63+14.+7..+28..+6+2+3+741+2+471..36.3.2.6+4...+4..2....+6.+6......4.+86.7+24.+3+72+43.16..5.+38+4+6..7:836 555 855 955 857 158 858 565 865 965 966 867 168 868::"
  - ":0000:x:+6314.+7..+28..6+2+3+7+4+1+2+471..36.3.2.6+4...+4+7.2+1..+3+6.+6..3...4.+86.7+24.3+72+4+3.16..5.+38+4+6..7:836 148 553 857 966 867 868::"
  - ":0000:x:+6314.+7..+28..+62+3+7+4+1+2+471..36.3.2.6+4...+4+7.2+1..+3+6.+6..3...4.+86.7+24.+3+72+43.16..5.+384+6..7:836 148 553 857 966 867 868::"
