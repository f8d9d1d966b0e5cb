name: Unique rectangle, type 2
aliases: [unique rectangle, ur, ur2, unique side, uniqueness test 2]
summary: Two neighboring corners of a rectangle have the same extra mark, so one of them takes it.
terms: [terms.sees, uniqueness.assumption]
intro: >-
  When the corners of a rectangle have only one digit besides the same two, that digit must be used.
nudge: >-
  Look for a unique rectangle on {digits} in {area}: two corners have the same extra mark.
lesson:
  idea: >-
    Four empty cells in two rows, two columns and two boxes cannot end up with just two digits, or the puzzle would
    have two solutions. In type 2, two corners have only those two marks, and the two on the other side each have the
    same third mark. One of them must take that extra digit, so no cell that sees both can have it.
  spot: >-
    Start from a naked pair in a row or column. Slide across to a parallel line where both cells have the same
    pair and one more mark, the same in each. Cross that digit out of the rest of their line, and of their box if
    they share one.
example: ":0000:x:+53+4+96+2+8+7+1...+3+41+95+2+9+1258+7+4+3+61....3..+4.+4....6.3...4...1+8+78+1+29+4+36+54.....28..2...814.:::"
near_miss:
  position: ":0000:x:2+71...+94+5+45+32+7+9+186+6+9+8.+1.+2+37.6...+18+24....+2.+7+6...2...35.+18+735+6+4+929+36+14+2+5+7+85+2+4+987+6+1+3:464::"
  move: r5c1-8
  why: >-
    r3c4 and r3c6 are 4 or 5, and r5c4 and r5c6 both add an 8. But r5c6 also has a 3. That would break the pattern
    just as well, so neither corner has to be 8.
practice:
  - ":0000:x:3+2168+4...6+9+8.2.+3+144+7+5+1+93+2+6+8..+3....5...+9...8.3..2.+3.6..+2+3+74+5618+918+6+37+9...+95+4+8+127+3+6:::"
  - ":0000:x:+96+3...+7588+547...1+22+17...4..6.5...18.1.+2......+348....+2.+72+9+386+54+1+4+315+27+8..+5+8+6+4912..:::"
  - ":0000:x:..+8....34..+4+31......+37.+4...4+7+9...2+1+383+214+9+6+75+15+627+39+48+6+87+4+25+39+12+9+5+83+1+4+67+34+1..+7582:::"
  - ":0000:x:+9+8+2+347+61+5+5..129+7+8+33..+6+8+5+9..4.3+89+25+7....+4.+38+9..98+5.1.3.+8..+75...9+6.9+2+18.57...+93...+8:432 433::"
