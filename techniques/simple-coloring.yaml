name: Simple coloring
aliases: [simple colors, singles chain, color trap, color wrap]
summary: Linked places of one digit fall into two groups, and exactly one group is true.
terms: [terms.house, terms.sees]
intro: >-
  When a house has just two places for a digit, exactly one of them holds it. Where such pairs join up, their cells
  fall into two alternating groups: one group holds the digit throughout, and the other not at all.
nudge: >-
  Try simple coloring: start from the two places for {digits} in {area}, and follow the houses that have just two.
say:
  house-link: "{house} ({cells})"
  groups: >-
    Look at the {digit:s}. There are just two places for one in each of these houses: {links:list}. Put the two
    cells of each pair in opposite groups: group A is {first}, and group B is {second}. One group is all {digit:s},
    and the other has none.
  trap: "{targets} {targets:sees|see} both {one} in group A and {other} in group B."
lesson:
  idea: >-
    A house with exactly two places for a digit has it in one and not in the other. Label one place A and the other
    B, and keep alternating through every such house that you can reach. Either all the As hold the digit or all the
    Bs do. So a cell that sees both an A and a B loses the digit. And if two As see each other, A is the false
    group, and all its cells lose the digit.
  spot: >-
    Choose a digit that has many houses with exactly two places, and label one connected set of them with two
    letters or colors. First look for the same label twice in a house. Then check each unlabeled place for a view of
    both labels.
