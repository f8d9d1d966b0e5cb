name: Grouped chain
aliases: [grouped nice loop, grouped x-chain, grouped x-cycle, grouped alternating inference chain]
summary: A chain in which two or three cells of a box and a line count as one place.
terms: [terms.house, terms.sees]
intro: >-
  A chain need not know the exact cell. If a digit is forced into two or three cells that share a {box} and a line, it is
  ruled out of the rest of both, and the chain goes on.
nudge: >-
  Look for a chain in which neighboring cells count as one place. Start in {area}, and ask what follows if one place
  for {digits:or} there is wrong.
lesson:
  idea: >-
    The places of a digit where a box meets a row or column can act as a group, which is right if any of its cells holds
    the digit. A house whose places fall into two groups, or a group and a cell, is an either-or choice like any other.
    A group rules out only the marks that see every cell in it.
  spot: >-
    When a chain stalls at a house with three or more places left, check whether those that survive lie in one box and
    one line. If they do, carry on along that line or inside that box.
