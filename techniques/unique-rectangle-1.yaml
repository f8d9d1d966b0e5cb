name: Unique rectangle, type 1
aliases: [deadly pattern, unique rectangle, ur, ur1, unique corner, uniqueness test 1]
summary: Three corners of a rectangle have the same two marks, so the fourth takes neither.
terms: [uniqueness.assumption]
intro: >-
  When three corners of a rectangle have only the same two marks, the fourth corner may be all that keeps the
  solution unique.
nudge: >-
  Look for a unique rectangle in {area}: three corners have only {digits}.
lesson:
  idea: >-
    Take four cells in two rows, two columns and two boxes, none of them a given. If they ended up holding just two
    digits, you could swap those digits and have a second solution. That is called a deadly pattern. When three
    corners have only those two marks, the fourth must be something else.
  spot: >-
    Look for three cells with the same two marks that form a right angle, two of them in one box. Find the fourth
    corner, and check that the rectangle lies in exactly two boxes. Use this only on a puzzle that you know to
    have one solution.
example: ":0000:x:2...+9.+417.1.3+7.+9+6+269+7..23+5+8....+57+1241+7..3+968+5......+7+9+3+7+28964+5+3+1....8+32+7+63..7+2.+8+49:::"
near_miss:
  position: ":0000:x:+6+7+3...+85+249+82+3+517+6+51+2..79+34+3+25+7..+6+4.7+8+1..+4329964.+2+37.+525+73.6+4+9..+469+7+2+5.3.+3+9...2+6+7:194 894 195 895::"
  move: r4c5-8
  why: >-
    r4c9, r7c5 and r7c9 are all 1 or 8, and r4c5 completes the rectangle. But its corners lie in four different
    boxes. Swapping the 1s and 8s would change the digits of each box, so the pattern is not deadly.
practice:
  - ":0000:x:2+7+139+8..4+5+931+6+4+2+786842..9+1+39+4+2..6.3.+856....2.+31+7..+2.+8.+72+9....4.1.+5+42.+89.+4.8.....+2:::"
  - ":0000:x:+92..+617.+4+6+4...9.3+2.7.2+4.96..+3.+48+6+27+94+89..2+6.326+7.9..4.+7.+2+9.4..+6+8+9+46.+7.+2.3.+6.+2849+7:554::"
  - ":0000:x:.9..5..8+1..+5.....62......9+51+586+29..+3+7+26+3+845+1+9+9+43+715+62+8..+9...+83+73..8..+9+52..2...164:::"
  - ":0000:x:+7......3+82..8..+71+668.+7...4.+5786..3+2+49+36+4+281..4..3+7+5+8+693.4..7...+89....6..1..2..+4..:977 578 598 798::"
