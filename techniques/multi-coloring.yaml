name: Multi-coloring
aliases: [multi colors, multiple coloring]
summary: Two separate colorings of one digit constrain each other.
terms: [terms.house, terms.sees]
intro: >-
  Houses with just two places for a digit join up into alternating groups, of which exactly one holds the digit.
  Multi-coloring takes two such networks and uses the cells where they see each other.
nudge: >-
  Try multi-coloring: start from the two places for {digits} in {area}, then find a second network of pairs that
  sees the first.
say:
  house-link: "{house} ({cells})"
  groups: >-
    Look at the {digit:s}. There are just two places for one in {links:list}. So either group A ({first}) or group B
    ({second}) holds {digit} throughout.
  more-groups: >-
    There are also just two in {links:list}, so the same goes for group C ({first}) and group D ({second}).
  bridge: "{near} in group A sees {far} in group C, so those groups cannot both be true: B or D is."
  trap: "{targets} {targets:sees|see} both {one} in group B and {other} in group D."
  sees-both: >-
    From group A, {one} sees {one_sees} in group C, and {other} sees {other_sees} in group D. One of those two
    groups is true, so group A is false. {removals}.
lesson:
  idea: >-
    Color one network of a digit's pairs with A and B, and a separate one with C and D. If an A sees a C, those
    groups cannot both be true, so B or D is. Any cell that sees both a B and a D loses the digit. And if group A
    sees both a C and a D, it is false whichever of those is true, and all its cells lose the digit.
  spot: >-
    When simple coloring finds nothing, keep its labels and color another network of the same digit with two new
    ones. Look for a house that has a label from each network. Then look for cells that see the two opposite labels.
