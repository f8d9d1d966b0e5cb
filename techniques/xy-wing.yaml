name: XY-Wing
aliases: [y-wing, bent triple]
summary: Either digit of a two-mark cell forces the same digit into one of two other cells.
terms: [terms.sees]
intro: >-
  A cell with two marks can be tried both ways. If each way forces the same digit into some cell, then that digit
  is certain to be in one of those two cells.
nudge: "Look for an XY-Wing on {digits}: a cell of {area} with two marks that sees two more such cells."
say:
  step: >-
    Either way, {holders:or} is {digit}. {!then holders digit by all} {targets} {targets:sees|see} both:{|}
    {!sees targets holders} {removals}.
lesson:
  idea: >-
    An XY-Wing is three cells with two marks each. The pivot is X or Y, and it sees two pincers, one of them X or Z
    and the other Y or Z. Whichever digit the pivot takes, one pincer loses that digit and becomes Z. You do not
    know which, but a cell that sees both pincers can never be Z.
  spot: >-
    Look only at cells with two marks. Take one as the pivot, and look along its row, its column and its box for
    two others that each share a different digit with it and have the same third digit. Then check the cells
    that see both pincers for that third digit.
example: ":0000:x:6+7+2+4+53...3+8+9+7+12+54+6+4516+98..+7.+9.14+6..2.48.75.+6...+6.8+9+4.+58...+6.....2..+3.6..+9+67+8+2+415+3:::"
near_miss:
  position: ":0000:x:3+7+65+2+849+1+152+4+97+6+389+8+46..+52773+9.+8+5.6+4.+65..4....+4+1.+6+9..+54+1+3+972+8+5+6+5+28.+4+6...69+78+5..+4.:::"
  move: r5c9-2
  why: >-
    r9c7 sees r4c7 (1 or 2) and r9c9 (2 or 3), and r5c9 sees both of those. But r9c7 has a third mark, a 2. If it
    takes that 2, neither pincer is 2, and r5c9 does not see r9c7.
practice:
  - ":0000:x:..+4.+23...2.1..+7.....+5841...146+3+827+9+5+3.7.94...+8.97...3.49+8...+3+27+5+13+2+7+8+9467+6+2+4+3+98+51:::"
  - ":0000:x:..3.29+7+6..6+513+7...+9+27.6+4.+133.+64.+29+5+774.+95+3+6..+5+92+7.6.+3.+6+7.3+4+8...+254+6+91+37+8.+3.+2+75..6:::"
  - ":0000:x:.3.6+9.5+4...+9.+3.+67.....8.+3+91.183+5.7+24...12.+83+9+2.+3.4+8+1+563+8+4.1.+2+6+7.2.4+73+985..78+6+24+1+3:::"
  - ":0000:x:2+5.619.+8+7+1..+4+7+5+26..+7.3+2+85+1..91+74+2.3...79.+3.2+1.2.+8.1+97.7+1+2+5+9+6.4....23+71+5+6..51+8+47+9+2:463::"
