name: Alternating inference chain
aliases: [nice loop, continuous nice loop, discontinuous nice loop, alternating chain]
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
    each other, the chain is a loop, and one mark of every weak link is right as well.
  spot: >-
    Note the two-mark cells and the digits with two places in a house. Suppose that one such mark is wrong and follow
    what is forced, changing digit inside a cell when you can. At each forced mark, check whether some mark clashes with
    both it and your starting point.
