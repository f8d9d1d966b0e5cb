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
  house-link: "{house} ({cells}) {!places house digit cells}"
  groups: >-
    Look at the {digit:s}. There are just two places for one in {links:list}. Put the two cells of {links:the|each}
    pair in opposite groups: group A is {first}, and group B is {second}. One group is all {digit:s}, and the other
    has none.
  groups/brief: >-
    There are just two places for {digit:a} in {links:list}. So either group A ({first}) or group B ({second}) holds
    {digit} throughout.
  trap: >-
    {targets} {targets:sees|see} both {one} in group A and {other} in group B. {!sees targets one+other}
    {!then one+other digit by all}
lesson:
  idea: >-
    A house with exactly two places for a digit has it in one and not in the other. Label one place A and the other
    B, and keep alternating through every such house that you can reach. Either all the As hold the digit or all the
    Bs do. So a cell that sees both an A and a B loses the digit. And if two As see each other, A is the false
    group: all its cells lose the digit, and it goes into all the Bs.
  spot: >-
    Choose a digit that has many houses with exactly two places, and label one connected set of them with two
    letters or colors. First look for the same label twice in a house. Then check each unlabeled place for a view of
    both labels.
example: ":0000:x:8+79+4....+6.4+6.8+7.+9..236.+9+74+8+9+5+7.4+8..2+2.+85.6+4+7+96.+4+97+25+8.78..91..4+39.7+6+4+8..46.+8..9.7:315 129 593 598::"
near_miss:
  position: ":0000:x:.6....3.........7653.8..1...2........43.9.+2.7.9.24.6+3....+9.3+728+3+7.1..9+6.9....7.+13:213 116 223 126 233 741 743 544 644 145 545 645 845 573 483 583 886 493 593 595::"
  move: r4c3-8
  why: >-
    The 8s seem to alternate through r1c3, r1c8, r2c7 and r4c7, and r4c3 sees both ends. But {r1} has a third
    place, r1c1, so r1c3 and r1c8 can both be false. They cannot be given opposite labels, and r4c3 keeps its 8.
pattern_cells: linked
practice:
  - ":0000:x:1+8+4...+365+3+695+8+4+2+71+572..+39+4+8+71+8..+65..+69+53.87+1.4+23+7+51+6+8+9+9.7+8..1..+83...9+4+5.2...3.8+9.:445 249 275 279 684::"
  - ":0000:x:...1+3+4.7+8..4+95+8+3.+63.8+2+6+7.5.6+4.38+9..71.+754+6.+93.+39+7+2+16..4...+1+5+73..5+3.+72.61..+1.9+3...:212 222 892 297 298::"
  - ":0000:x:..57.8..9+81.....+7.+7.9..4..8.+97.26+8+1+36+8+39..5+241....+37+9+6.....5.4+79.8.....1.7..3..8.:294::"
  - ":0000:x:.8..+5397.....6+8+1.+5..5.+92+8.4+5+7+8.+1+94.3....47+589...8+35+7+1....5+2+1648+85+6+3+7+42+9+1+1249+8+6+357:::"
