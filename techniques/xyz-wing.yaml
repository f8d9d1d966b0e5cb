name: XYZ-Wing
summary: A three-mark cell and two two-mark cells that it sees must hold their common digit somewhere.
terms: [terms.sees]
intro: >-
  A cell with three marks can be tried all three ways. If each way puts the same digit in that cell or in one of
  two others, then the digit is certain to be in one of the three.
nudge: "Look for an XYZ-Wing on {digits}: a cell of {area} with those three marks that sees two cells with two."
say:
  step: >-
    Otherwise {pivot} is {digit} itself. {!open pivot digit} So {holders:or} is {digit}. {!then holders digit by all}
    {targets} {targets:sees|see} all three:{|} {!sees targets holders} {removals}.
lesson:
  idea: >-
    An XYZ-Wing has a pivot with the three marks X, Y and Z. It sees one pincer that is X or Z and another that is
    Y or Z. If the pivot is X or Y, a pincer becomes Z, and otherwise the pivot is Z itself. So one of the three
    is Z, and a cell that sees all three cannot be.
  spot: >-
    Start from a cell with three marks. Look for a cell with two of those marks in its box, and for a cell with a
    different two in its row or column, outside the box. Only two cells can see all three: the pivot's neighbors
    where that line crosses the box.
example: ":0000:x:6+134+827+95+5+7+9.3.+4+2+82..+7+593+16...59.+2+37+9+278+6+354+13+5....6+8+9..2+9..8...95+3..+1.27.....+9..:::"
near_miss:
  position: ":0000:x:+1+2+473+6+8+596+7+9+54+8+1+2+3+5..+1+296+4789.+3+1+4..+2+2.1+6+9+738.+3.7+8+52..+1+9..+4+7+5+21.+7.+2+96+1.+3.4+1.283...:673 597 698::"
  move: r5c2-5
  why: >-
    r8c9 (4, 5 or 8) sees r5c9 (4 or 5) and r8c2 (5 or 8), so one of the three is 5. But r5c2 sees only the two
    pincers. The 5 could be in the pivot, r8c9, and then r5c2 could be 5 as well.
practice:
  - ":0000:x:+7+25+8+6314+941+9+5+2+7+36+88+36+1+9+45+72+5..4+3+2.......85...2...1+6......+351..7.5+724+98.....67+8...:199::"
  - ":0000:x:.+783...2.45+28.1.+63+1+3.+2..+8.5+38.+6.2...+26.+4..+3...+41.3.6.+2+81+4.2+35.+6.+2.+1..43.7+93+56421+8:::"
  - ":0000:x:+92..+617.+4+6+4...9.3+2.7.2+4.96..+3.+48+6+27+94+89..2+6.326+7.9..4.+7.+2+9.4..+6+8+9+46.+7.+2.3.+6.+2849+7:::"
  - ":0000:x:.926.+7+4.+86+4....+7.9+73..+941+6+2.+7.95.3.+6+9.+3+4+6.+527.567..+9.+43+2...+96+7...+9.+76+24..+672..+89.:843 873 884::"
