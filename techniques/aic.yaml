name: Alternating inference chain
aliases:
  [nice loop, continuous nice loop, discontinuous nice loop, alternating chain, M-Wing, S-Wing, L-Wing, H-Wing,
   split wing, local wing, hybrid wing, M-Ring, continuous loop, AIC loop, AIC ring]
summary: A chain through both two-mark cells and digits with two places in a house.
terms: [terms.house, terms.sees]
intro: >-
  A cell with two marks is an either-or choice, and so is a digit with two places in a house. This chain joins such
  choices, so that settling one settles the next.
nudge: Look for an alternating inference chain. Start in {area}, and ask what follows if one of its {digits:s} is wrong.
lesson:
  idea: >-
    Two marks are strongly linked if one of them must be right: the two marks of a cell, or the two places of a digit in
    a house. They are weakly linked if they cannot both be right. In a chain that goes strong, weak, strong and ends on a
    strong link, the first mark or the last is right, so any mark that clashes with both is wrong. If the ends clash with
    each other, the chain is a loop, and one mark of every weak link is right as well: that is a continuous loop.
    Chains of three strong links are called wings. An M-Wing has a two-mark cell and then a house for each of its
    digits. An S-Wing has the cell between the two houses, an L-Wing has three houses, and an H-Wing is any other mix.
  spot: >-
    Note the two-mark cells and the digits with two places in a house. Suppose that one such mark is wrong and follow
    what is forced, changing digit inside a cell when you can. At each forced mark, check whether some mark clashes with
    both it and your starting point.
example: ":0000:x:32+54+719+6+8+468+3+921.....6+8+54+23...9.+4.1..5..2..+4..4.+5..23.6..8+4+9...+5+8....694..+4.5+6.+8.:751 851 753 759 579 779 383 799::"
near_miss:
  position: ":0000:x:......36+7....7..1..+7.3....853+1...4.22.+8...+6.+1..7..18.....+7.2+9+8..8...67.57.485.1.+6:414 415 922 923 424 435 936 238 538 456 956 664 665 373 175 181 385 388::"
  move: r2c1-6
  why: >-
    If r2c4 is not 6, then the top-middle box has its 6 in r3c5, so {r3} has its 1 in r3c1, which seems to make r7c1
    a 6. But r7c1 has a third mark, 3, so the last link is not an either-or choice, and r2c1 keeps its 6.
includes: [x-chain, xy-chain]
practice:
  - ":0000:x:.+264..3.8.+34....6.+958+37+61+2+48.+1...24.+5.+2..+46..4.3.....12+47..3...+31+5.8.+4+9.6+8+9.45+7..:115 124 924 125 925 926 529 749 965 578::"
  - ":0000:x:6.7..253..1.6+3.+7.+2.+329+75..+12..46.+3..756+3..12+4..3+2+5.9...+7.5+2+6.13+3+6.+7..2...+2...3.7.:815 821 823 846 946 866 983 186 891 991 993::"
  - ":0000:x:......36+7....7..1..+7.3....853+1...4.22.+8...+6.+1..7..18.....+7.2+9+8..8...67.57.485.1.+6:414 415 922 923 424 435 936 238 538 456 956 664 665 371 373 175 181 385 388::"
  - ":0000:x:...3.+1+84...8+7.4....3+4865...46.2+3+85...8.+51+6.....5+9+47.+8.+8..+4+5..7354.+17+32.8..368....:613 958::"
