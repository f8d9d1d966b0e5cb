name: Mutant fish
aliases: [mutant X-Wing, mutant Swordfish, mutant Jellyfish, finned mutant fish]
summary: A fish that mixes rows and columns on the same side.
terms: [terms.house, terms.sees, fish.fin]
intro: >-
  A mutant fish mixes rows, columns and other houses freely. Houses that share no place each need a digit of their
  own, so they use up any equal number of houses that cover their places.
nudge: "Look for a mutant fish: where can {digits} go in {area}?"
lesson:
  idea: >-
    The count behind a fish works for any houses. Choose up to four that share no place for a digit, and cover their
    places with as many others. The covers then have none to spare, so the digit goes from their other cells, and
    from any place that lies in two covers. The fish is mutant when rows and columns appear on the same side. A
    place that is not covered, or that lies in two of the first houses, is a fin, and a removal must then see every
    fin.
  spot: >-
    Look for a row and a column that both have places for a digit in one box, but not where they cross. That box
    covers part of each. Then add houses with few places, and try to cover the loose ends with one house for each
    that you have chosen.
