name: Unique rectangle, type 4
aliases: [unique rectangle, ur, ur4, unique pair, uniqueness test 4]
summary: One digit of a rectangle is locked into two corners, so they cannot take the other.
terms: [uniqueness.assumption]
intro: >-
  When one side of a rectangle is sure to get one of the two digits, it must do without the other.
nudge: >-
  Look for a unique rectangle on {digits} in {area}: one of the digits is locked into two corners.
lesson:
  idea: >-
    Four empty cells in two rows, two columns and two boxes cannot end up with just two digits, or the puzzle would
    have two solutions. In type 4, two corners have only those two marks, and the other two are the only places for one
    of the digits in a house. One of them takes that digit, so neither can take the second.
  spot: >-
    Find a rectangle with a naked pair on one side, and ignore the extra marks on the other side. Ask whether
    either digit of the pair has any other place in that side's line or box. If one has none, cross the other
    digit out of both corners.
example: ":0000:x:4+8.+67.3...+632....+8.5......663+95+4+718224+5...+6.+7+1+7+8.6+2...+31+4+7+2+685+9+5+2+6.8.7.48+97...2+6.:118 138::"
near_miss:
  position: ":0000:x:5.24.+87+9+1..9..582+44..+2.9+356+19+57+2+3+6+4+8+3+26+8+41+9+75...9+56+2+1+3.....+71+6+2..+3..248+7+27+168+4+5+39:::"
  move: r2c2-6
  why: >-
    r1c2 and r1c5 are 3 or 6, and r2c2 and r2c5 have both digits too. But {r2} has a third place for 3, in r2c4. If
    the 3 goes there, r2c2 can be 6 without completing the pattern.
practice:
  - ":0000:x:5+6+79+21+8+4+38..6+5+7+9+12..1+4+3+85+67..9+2+1...5+47.+5+93+1.6.+1+587..3+9...34...+11..+7+693.+8...+18..9+4:671 691::"
  - ":0000:x:.+3+8.+52....62.+3+1...159.+7+4..3+28+436+91..+5+712+4+8+639+3+9+6+51+7+4828+43+7.+6....+1+74.5+3...+251.+3..4:::"
  - ":0000:x:+1+9+8+632...37+6+1459..4+5+287+9+61+37.+9.+5....+284.+1.3..+6.5.+2.....41.+6.29.9+632+8.5.1.+2+7.9+1.+3+6:719::"
  - ":0000:x:+7......3+82..8..+71+668.+7...4.+5786..3+2+49+36+4+281..4..3+7+5+8+693.4..7...+89....6..1..2..+4..:977 578 598 798::"
