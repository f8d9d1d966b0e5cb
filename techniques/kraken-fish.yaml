name: Kraken fish
aliases: [kraken, kraken X-Wing, kraken Swordfish]
summary: A finned fish whose fins reach the removal through chains.
terms: [fish.fin]
intro: >-
  In a Kraken fish, a fin need not see the cell to be cleared. It is enough that a short chain of forced cells leads
  from the fin to the same removal.
nudge: "Look for a Kraken fish: where can {digits} go in {area}?"
say:
  no-fin: >-
    If {none}, the {bases:count} {bases:kinds} supply the {digit:s} of those {covers:count} {covers:kinds}, so
    {targets} is not {digit}.
  chain: If {fin} is {digit}, then {hops:so}.
  in-cell: "{to} is not {lost} and must be {won}"
  in-house: "{from} is not {lost} and {house} must have its {won} in {to}"
  rules-out: "{targets} is not {digit}"
  verdict: In every case, {targets} is not {digit}. {removals}.
lesson:
  idea: >-
    With a finned fish, either the fish works or one of its fins holds the digit. Choose a mark that the fish would
    remove. Then suppose each fin true in turn, and follow the cells that it forces. If every fin also removes that
    mark, it is false in all cases.
  spot: >-
    Keep in mind any X-Wing or Swordfish that fails by one far-off fin. Suppose that the fin holds the digit, and
    follow cells with two marks and houses with two places for a few steps. Watch for the chain to hit a mark that
    the fish would have removed.
