name: Franken fish
spoken: Franken fish
aliases:
  [franken X-Wing, franken Swordfish, franken Jellyfish, finned franken fish, finned franken X-Wing,
   finned franken Swordfish, finned franken Jellyfish]
summary: A fish in which boxes stand in for some of the rows or columns.
terms: [terms.house, terms.sees, fish.fin]
intro: >-
  In a Franken fish, a {box} stands in for a row or column. Houses that share no place each need a digit of their
  own, so they use up any equal number of houses that cover their places.
nudge: "Look for a Franken fish: where can {digits} go in {area}?"
say:
  name: Franken {size}
  finned-name: Finned Franken {size}
lesson:
  idea: >-
    A fish is only a count. Some houses that share no place for a digit need one each. If as many other houses cover
    all those places, they have none to spare, and the digit can be crossed out of their other cells. In a Franken
    fish, the first houses are rows and boxes and their covers are columns and boxes, or the other way round. A place
    that is not covered, or that lies in two of the first houses, is a fin, and a removal must then see every fin.
  spot: >-
    Start from a Swordfish or Jellyfish that is one line short. Look for a box whose places for the digit lie in the
    same columns, and use it as the missing row. Or, where two of the rows stray into one box, use that box as a
    cover.
example: ":0000:x:7+1...8...+54......+12..514+7.6+4.782+1.+6.6+8+5+4+9+317+2.+21..5..4+85+23+49+61+7.+74+1+862..+1+6..+5...8:224 724::"
near_miss:
  position: ":0000:x:.+8.+264+3.72...+3..8..+3..+8.9.+257..+28..+3..83+5...+9..341.+5.+8...89.23.+85+2+1+4+3+7+96+39..7+2+8.1:423 923 524 726 736 158 458 658 668::"
  move: r4c4-6
  why: >-
    {r2,r9} and the middle-right box seem to keep their 6s within {c3,c4,c7}, apart from the fin r4c8,
    which sees r4c4. But r2c2 is not covered either. It does not see r4c4, so that cell keeps its 6.
practice:
  - ":0000:x:57....9+2..+9......8.1...+9...+9.168..4+2...+1.28.9..2.9416.....2+6.+9..6.9.82.4.+2+941.6+8.:324 831 333 534 546 351 353 755 562 371 873 574 796::"
  - ":0000:x:.7.+9.5..88.+5.73.4+9.+93..85.+7..8+7.+69..3.9.8.+7.671+6+3+5+9.+8...+7+83..95+5+3269.8+7.+9+8.+5.7...:217 248 249 449 258 677 497 198::"
  - ":0000:x:........3..1..56...9..4..7......9.5.7...+5...8.5.4.2....8..2..9...35..1..6........:767 298::"
  - ":0000:x:..4...+3+168.+3+4+1.+97.+1..3..+48..+86+19+4.+5+3+4..8.3.+61.+31.67+8493.7+64.+19+8.4...16.+76+1....5.+4:285 295::"
