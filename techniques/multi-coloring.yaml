name: Multi-coloring
aliases: [multi colors, multiple coloring]
summary: Two separate colorings of one digit constrain each other.
terms: [terms.house, terms.sees]
intro: >-
  Houses with just two places for a digit join up into a network of two alternating groups, exactly one of which holds
  the digit. Multi-coloring takes two such networks and uses the cells where they see each other.
nudge: >-
  Try multi-coloring: start from the two places for {digits} in {area}, then find a second network of pairs that
  sees the first.
say:
  house-link: "{house} ({cells}) {!places house digit cells}"
  groups: >-
    Look at the {digit:s}. There are just two places for one in {links:list}. So either group A ({first}) or group B
    ({second}) holds {digit} throughout.
  more-groups: >-
    There are also just two in {links:list}, so the same goes for group C ({first}) and group D ({second}).
  bridge: "{near} in group A sees {far} in group C, so those groups cannot both be true: B or D is. {!sees near far}"
  trap: >-
    {targets} {targets:sees|see} both {one} in group B and {other} in group D. {!sees targets one+other}
    {!then one+other digit by all}
  one-sees-both: >-
    {one} in group A sees both {one_sees} in group C and {other_sees} in group D. {!sees one one_sees+other_sees} One of
    those two groups is true, so group A is false. {!loses crossed by all} {removals}.
  sees-both: >-
    From group A, {one} sees {one_sees} in group C, and {other} sees {other_sees} in group D. {!sees one one_sees}
    {!sees other other_sees} One of those two groups is true, so group A is false. {!loses crossed by all} {removals}.
lesson:
  idea: >-
    Color one network of a digit's pairs with A and B, and a separate one with C and D. If an A sees a C, those
    groups cannot both be true, so B or D is. Any cell that sees both a B and a D loses the digit. And if group A
    sees both a C and a D, it is false whichever of those is true, and all its cells lose the digit.
  spot: >-
    When simple coloring finds nothing, keep its labels and color another network of the same digit with two new
    ones. Look for a house that has a label from each network. Then look for cells that see the two opposite labels.
example: ":0000:x:.+76..+951+2..+1..78+3+68.21.+6+749..5.6+2+1..+61...3+2..+28+79+1+54+63+1.+367892..+6...+1+3...+2.3.4+6.1:422 424 525 441 481 585::"
near_miss:
  position: ":0000:x:.+8.+264+3.72...+3..8..+3..+8.9.+257..+28..+3..83+5...+9..341.+5.+8...89.23.+85+2+1+4+3+7+96+39..7+2+8.1:423 923 524 726 736 158 458 658 668::"
  move: r4c4-6
  why: >-
    The 6s seem to alternate through r2c3, r2c7, r3c8 and r4c8, and again through r9c3 and r9c4. r2c3 sees r9c3, and
    r4c4 sees both far ends. But {r2} has a third place, r2c2, so r2c3 is not linked to r2c7, and r4c4 keeps its 6.
pattern_cells: linked
practice:
  - ":0000:x:+41..2+96+3+5+95+3+1+4+67+28...3.5+4+19.3+1....4...4..2...6..4.1.5.18+29...+6+43..+2.4...+7+4..1..92:845 755 855 357 865 367 375 785 887::"
  - ":0000:x:...+9.+45.669+4+2.+5.13....3.+9.+4....21+64.+4.8..7.9+1.+164.+9..7.+6.54.+1.21+4+2.9.....35..+24.+9:811 731 831 741 561 268 384::"
  - ":0000:x:1+6+4+8..7+233+2746+1.+8.+9+852+7+3+164.+3.5.7.4..+4+91+2+6..8..6+34.+2..+6.37...52.5.9.....4..+6.....:949 761 768 169 969 387 887 789 798 199::"
  - ":0000:x:.4..+1+6...2.9.7+4.....+62893....87.5.......6....46...37..65..3.48.7.......2.9..5....:253 154 256 263 176 196 896::"
