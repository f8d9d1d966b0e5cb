name: Empty rectangle
aliases: [ER, rectangle elimination, hinge]
summary: A box keeps a digit within one row and one column, and turns a pair around the corner.
intro: >-
  When all of a {box}'s places for a digit lie in one row and one column, ruling out the row forces the digit into
  the column, and the other way round. The four cells off those lines are the empty rectangle.
nudge: "Look for an empty rectangle: where can {digits} go in {area}?"
say:
  step: >-
    Look at the {digit:s}. {block} has room for one only in {places:or}, all in {entry} or {exit}.
    {!places block digit places} {!inside places entry+exit} {house} has room only in {ends:or}.
    {!places house digit ends} If {outer} is {digit},{|} {!if outer digit} it rules out {targets} along {side}.
    {!inside outer+targets side} {!loses targets digit} {!end} Otherwise {inner} is {digit} and rules out {entry},{|}
    {!if-not outer digit} {!then inner digit by house:digit} so the {box} has its {digit} in {far:or},{|}
    {!then far digit by block:digit} which rules out {targets} along {exit}. {!inside far+targets exit}
    {!loses targets digit} {!end} Either way, {removals}.
lesson:
  idea: >-
    Suppose that a box's places for a digit all lie in one row and one column, forming a cross, a T or an L. Take a
    column outside the box with exactly two places, one of them in that row. If that one holds the digit, the box
    must use its column. If not, the pair's other end holds it. The cell that is in the box's column and in the
    other end's row loses the digit either way. Rows and columns can swap roles.
  spot: >-
    Look for a box in which four cells that form a rectangle cannot hold the digit. Follow the remaining row and
    column out of the box, looking for one end of a line with exactly two places. The removal is at the fourth
    corner of the rectangle made by that pair and the crossing in the box.
example: ":0000:x:.+8..6+3...4+6...+73853...+8..1.19+487..+23..+3...+8+4+1.+28+314...23+7..+1+4+68.+1.64+87+3+284+67+3+2+1+5+9:761::"
near_miss:
  position: ":0000:x:86.....2....2....3...97..4....8..+3...+85+74+31.+2.73+61+2...2..5...1......7+23+5.5..+2.9..:121 421 921 131 941 142 942 943 548 948 949 981 191 491 691::"
  move: r7c3-7
  why: >-
    The 7s of the top-left box lie in {r2} and {c3}, and r2c7 and r7c7 look like a pair that points at r7c3.
    But {c7} has a third place, r1c7. If its 7 goes there, nothing rules out r7c3.
pattern_words: the digit's places in the box, and the pair
practice:
  - ":0000:x:+1+964+35.8.5+7+82+91+43+63+2+4...9+1+5+61.+5+4.+8.+3.+3+518.+6+4.+847+3..+5.+1..16..+3.4..3..41+6.+46..+13.5.:736 776 976 299 799::"
  - ":0000:x:+5.8...+7+2+1..+71+82..5.2+1.5+78..+4+16+5983+7+2+8.+37+2+1...27.+643.+1+81.2.....773..+1.+2.9.8.2+7.+15+3:612 334 472::"
  - ":0000:x:.46+5+7+3..1....1....+7.129.4.331+2+74.8....+5+3+29+174+4+9+7..+1..2.....2....781......2.9.75..:824::"
  - ":0000:x:2+5.619.+8+7+1..+4+7+5+26..+7.3+2+85+1..91+74+2.3...79.+3.2+1.2.+8.1+97.7+1+2+5+9+6.4....23+71+5+6..51+8+47+9+2:::"
