name: W-Wing
summary: Two cells with the same two marks cannot both take one of them, so one holds the other.
terms: [terms.sees]
intro: >-
  Two cells with the same two marks can work together even when they are far apart. If something stops them from
  both taking one of the digits, at least one takes the other.
nudge: "Look for a W-Wing: two cells that can only be {digits:or}, tied together by one of those digits in {area}."
say:
  step: >-
    Look at {cells}, which can each only be {digits:or}. {house} must have its {link} in {places:or}. If it is
    in {near:or}, then {first} cannot be {link} and must be {digit}. If it is in {far:or}, the same goes for
    {second}. Either way, {cells:or} is {digit}. {targets} {targets:sees|see} both: {removals}.
  step/brief: >-
    {cells} are each {digits:or}. The {link} of {house} is in {near:or}, which makes {first} {digit:a}, or in
    {far:or}, which makes {second} {digit:a}. {targets} {targets:sees|see} both {cells}: {removals}.
lesson:
  idea: >-
    Take two cells that are each X or Z and do not see each other. Suppose that some row, column or box has all
    its places for X in sight of one or the other. They cannot both be X, since that would leave it with no X at
    all. So at least one is Z, and a cell that sees both cannot be Z.
  spot: >-
    Identical pairs of marks stand out, so start with two of them. Check first that some cell which sees both
    has one of their digits. Then imagine the other digit in both cells, and look for a row, column or box that
    would have no room left for it.
