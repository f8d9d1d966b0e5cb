name: Franken fish
aliases: [franken X-Wing, franken Swordfish, franken Jellyfish, finned franken fish]
summary: A fish in which boxes stand in for some of the rows or columns.
terms: [terms.house, terms.sees, fish.fin]
intro: >-
  In a Franken fish, a {box} stands in for a row or column. Houses that share no place each need a digit of their
  own, so they use up any equal number of houses that cover their places.
nudge: "Look for a Franken fish: where can {digits} go in {area}?"
lesson:
  idea: >-
    A fish is only a count. Some houses that share no place for a digit need one each. If as many other houses cover
    all those places, they have none to spare, and the digit goes from their other cells. In a Franken fish, one
    side is rows and boxes, and the other is columns and boxes. A place that is not covered, or that lies in two of
    the first houses, is a fin, and a removal must then see every fin.
  spot: >-
    Start from a Swordfish or Jellyfish that is one line short. Look for a box whose places for the digit lie in the
    same columns, and use it as the missing row. Or, where two of the rows stray into one box, use that box as a
    cover.
