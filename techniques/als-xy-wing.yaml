name: ALS-XY-Wing
aliases: [almost locked sets xy-wing, als wing]
summary: An XY-Wing whose three parts are almost locked sets.
terms: [terms.house, terms.sees, als.term]
intro: Here three such sets stand in a line, and each one that is locked takes a digit from the next.
nudge: Look for three linked almost locked sets. Start with one in {area}, and ask what follows if it has no {digits:or}.
lesson:
  idea: >-
    A middle set shares one digit with a first set and a different digit with a last set, each time so that only one of
    the two can hold it. The middle set cannot lose both, so the first set or the last loses its link and is locked. A
    digit that both of those have must be in one of them, and a mark that sees all its places there is wrong.
  spot: >-
    Look for an XY-Wing that fails because one cell has an extra mark. A neighbor of that cell may make up an almost
    locked set with it, which can play the same part.
