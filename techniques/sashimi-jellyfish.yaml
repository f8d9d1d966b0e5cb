name: Sashimi Jellyfish
aliases: [sashimi finned Jellyfish]
summary: A finned Jellyfish in which a line has only one place besides its fins.
terms: [fish.fin]
intro: >-
  A sashimi Jellyfish is a Jellyfish with fins in one {box} and a gap beside them. The gap does no harm: either a
  fin holds the digit, or the four lines still have only four crossing lines to use.
nudge: "Look for a sashimi Jellyfish: where can {digits} go in {area}?"
lesson:
  idea: >-
    As in a finned Jellyfish, four rows keep a digit within four columns, apart from fins in one box. Here a row has
    only one place besides its fins, so the pattern looks broken. The argument never needed the missing place:
    without the fins, the four rows still use up the four columns, and a true fin clears its box. The digit goes
    from the cells that are in that box and in one of the columns, outside the four rows. Rows and columns can swap
    roles.
  spot: >-
    Find three rows whose places for a digit fit in four columns. Look for a fourth row with one place in those
    columns and the rest in a single box that one of the columns passes through.
