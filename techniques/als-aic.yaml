name: Chain with almost locked sets
aliases: [aic with als, als nice loop]
summary: A chain that passes through a set of cells with one digit to spare.
terms: [terms.house, terms.sees, als.term]
intro: A chain can pass through such a set, by taking one digit from it and going on with another.
nudge: >-
  Look for a chain that passes through an almost locked set. Start in {area}, and ask what follows if one place for
  {digits:or} there is wrong.
lesson:
  idea: >-
    An almost locked set can do without only one of its digits, so any two of them make an either-or choice. A chain
    enters the set by ruling one digit out of all its cells, and leaves by any other digit, which must then be in the
    set. The other links are two-mark cells, digits with two places in a house, and groups.
  spot: >-
    When a chain stalls, see whether its last digit leaves a naked pair or triple nearby. If so, carry on with the marks
    which that pair or triple removes.
