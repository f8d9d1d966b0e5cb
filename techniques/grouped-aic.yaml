name: Grouped chain
aliases:
  [grouped nice loop, grouped x-chain, grouped x-cycle, grouped alternating inference chain, grouped W-Wing,
   grouped M-Wing, grouped S-Wing, grouped L-Wing, grouped H-Wing, grouped continuous loop]
summary: A chain in which two or three cells of a box and a line count as one place.
terms: [terms.house, terms.sees]
intro: >-
  A chain need not know the exact cell. If a digit is forced into two or three cells that share a {box} and a line, it is
  ruled out of the rest of both, and the chain goes on.
nudge: >-
  Look for a grouped chain, in which neighboring cells count as one place. Start in {area}, and ask what follows if
  one place for {digits:or} there is wrong.
lesson:
  idea: >-
    The places of a digit where a box meets a row or column can act as a group, which is right if any of its cells holds
    the digit. A house whose places fall into two groups, or a group and a cell, is an either-or choice like any other.
    A group rules out only the marks that see every cell in it.
  spot: >-
    When a chain stalls at a house with three or more places left, check whether those that survive lie in one box and
    one line. If they do, carry on along that line or inside that box.
example: ":0000:x:..27..185+7+5....+3+49.89...76+29.....51.517.3..+9...8....+732.5.61+83+7+8......+51.7.8..92.:125 445 246 264 464 664 265 465 266 466 666 485 985::"
near_miss:
  position: ":0000:x:..+1.....+279..2.14.6.+2.....53.7...+2.4+95..+423.+7+124.7..69...+2.......3.1..2.+2.94.6.7.:315 817 335 837 848 376 577 877 178 679 879 882 587 887::"
  move: r1c1-5
  why: >-
    If r1c5 is not 5, {c5} seems to need its 5 in r7c5 or r9c5, which would push the 5 of {r8} into r8c1. But
    {c5} also has a place in r4c5, outside the group, so r1c1 keeps its 5.
practice:
  - ":0000:x:8.2.7+6.4+1...4.+1.5.+41..2..+765..+1.2..7+26+4.9+71..+1..6......2.71+4..97..+2.+9.+149+4+1.+6.+72.:947 967 377::"
  - ":0000:x:..+1.....+279..2.14.6.+2.....53.7...+2.4+95..+423.+7+124.7..69...+2.......3.1..2.+2.94.6.7.:315 817 335 837 545 848 376 577 877 178 679 879 882 587 887::"
  - ":0000:x:.....9.6.34......7+9..8..1..65+194.+7..8....1....93.8.51....63..7.....+9...3.+39..+8+64.:114 214 514 714 115 217 817 419 625 236 536 636 736 754 755 257 957 358 761 879 481 784 486 795::"
  - ":0000:x:.+826.+5.1..16..+25+8...58+19..+68...96.7+55.72+8..6....75.+83....+9..6.8...12...7...+5+6..9.:961 372 472 775 981 191 292 193::"
