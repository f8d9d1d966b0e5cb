name: Mutant fish
aliases:
  [mutant X-Wing, mutant Swordfish, mutant Jellyfish, finned mutant fish, finned mutant X-Wing,
   finned mutant Swordfish, finned mutant Jellyfish]
summary: A fish that mixes rows and columns on the same side.
terms: [terms.house, terms.sees, fish.fin]
intro: >-
  A mutant fish may use any houses, even rows and columns together. Houses that share no place each need a digit of
  their own, so they use up any equal number of houses that cover their places.
nudge: "Look for a mutant fish: where can {digits} go in {area}?"
say:
  name: Mutant {size}
  finned-name: Finned Mutant {size}
lesson:
  idea: >-
    The count behind a fish works for any houses. Choose up to four that share no place for a digit, and cover their
    places with as many others. The covers then have none to spare, so the digit can be crossed out of their other
    cells, and out of any place that lies in two covers. The fish is mutant when rows and columns are mixed among the
    first houses or among the covers, or when both sets use the same kind of line. A place that is not covered, or
    that lies in two of the first houses, is a fin, and a removal must then see every fin.
  spot: >-
    Look for a row and a column that both have places for a digit in one box, but not where they cross. That box
    covers part of each. Then add houses with few places, and try to cover the loose ends with one house for each
    that you have chosen.
example: ":0000:x:.25+7.1.3....+3+2.7..+3+7.4..+2..+2.+39.84.7.9.1+7382.7...+42..+3.3+7....829.+2+8.73..1..2+3..+7.:822 823 833 648 562 677 685::"
near_miss:
  position: ":0000:x:.+8.+264+3.72...+3..8..+3..+8.9.+257..+28..+3..83+5...+9..341.+5.+8...89.23.+85+2+1+4+3+7+96+39..7+2+8.1:423 923 524 726 736 158 458 658 668::"
  move: r4c4-6
  why: >-
    {r4}, {c3} and the top-right box seem to cover the 6s of {r2,r9} and {c8}, apart from the fin
    r9c4, which sees r4c4. But r2c2 is not covered either. It does not see r4c4, so that cell keeps its 6.
practice:
  - ":0000:x:+3+19...8...+8..3..17+7...183...+3+1+8...6.8.2..+1..3+6574+9+3+12+816.3.7....7.14.5......8...+1:421 524 226 526 626 427 927 533 934 279 988 989 997 998::"
  - ":0000:x:1...569.762+9+73..+1.+75...1.+6.3+8.+6.+71...+9+1.43+786+467.1......6.+82.7..+7..+6.....1..+79+65.:427 434 248 949 564 374 474 379 479 581 883 584 389 489 893::"
  - ":0000:x:57...+39.......+1..8.1...+9.....168..4+2...+1.28.9..2.9416.....2+6....6.9.82.4...41.6..:727 755 573 574 178 378 578 778 392 892 398 598 798::"
  - ":0000:x:..4...+3+168.+3+4+1.+97.+1..3..+48..+86+19+4.+5+3+4..8.3.+61.+31.67+8493.7+64.+19+8.4...16.+76+1....5.+4:285 295::"
