name: ALS-XZ
aliases: [almost locked sets xz, als xz rule, doubly linked als-xz, singly linked als-xz]
summary: Two almost locked sets cannot both hold one digit, so one of them must hold another.
terms: [terms.house, terms.sees, als.term]
intro: If two such sets cannot both hold a digit, at least one of them must hold all its other digits.
nudge: Look for two almost locked sets that both have {digits:a-or}. One of them is in {area}.
say:
  sets: "{first}. {second}. Each of these two sets can do without only one of its digits."
  sets/brief: "{first}. {second}. Both sets are almost locked."
  restricted: They cannot both hold {digit}, because its places in them, {cells}, see each other.
  restricted-too: The same goes for {digit}, in {cells}.
  locked: The set that goes without {restricted} must hold all its other digits.
  pinched: Both have {digit}, so there is {digit:a} in {cells:or}. {targets} {targets:sees|see} each of those cells, so {removals}.
  shared-out: So they share out {digits}, one each, and each set holds all its other digits.
lesson:
  idea: >-
    Take two almost locked sets with a digit X whose places in the one all see its places in the other. At most one set
    gets X, and a set without it must hold all its other digits. So any other digit Z that both have is in one of them,
    and a mark that sees every Z in both is wrong. If two digits link the sets in this way, each set gets one of the two
    and keeps all its other digits, which removes far more.
  spot: >-
    Start with a two-mark cell as one set. Look in the houses that it sees for two cells with three digits, or three with
    four, that include both of its marks. Check that it sees every place of one mark, then see who sees the other.
