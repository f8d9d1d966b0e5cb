name: ALS chain
aliases: [als-xy-chain, almost locked sets chain]
summary: An XY-Chain whose links are almost locked sets.
terms: [terms.house, terms.sees, als.term]
intro: In a chain of such sets, each one that is locked takes a digit from the next, and so locks that one too.
nudge: Look for a chain of almost locked sets. Start with one in {area}, and ask what follows if it has no {digits:or}.
lesson:
  idea: >-
    Suppose that an almost locked set goes without some digit. Then it holds all its others, and one of those may be
    ruled out of a second set, which locks a third, and so on. If a later set is forced to hold the digit that you first
    set aside, the first set or the last holds it, and a mark that sees all its places in both is wrong.
  spot: >-
    Follow an XY-Chain until it stalls, then look for a naked pair or triple that its last digit would create. Go on
    with any digit of that pair or triple.
