name: Swordfish
spoken: Swordfish
summary: Three rows keep a digit within three columns, or the other way round.
intro: >-
  When three rows have room for a digit only within the same three columns, they use up that digit in all three
  columns. The same goes with rows and columns swapped.
nudge: "Look for a Swordfish: where can {digits} go in {area}?"
lesson:
  idea: >-
    Three rows each need the digit, and no two can have it in the same column. If all their places lie in just three
    columns, those columns get their digit from these rows, so it can be crossed out of the columns' other cells. A
    row need not have all three places: two will do. Rows and columns can swap roles.
  spot: >-
    For one digit, list the rows that have two or three places, with their columns. Look for three rows that name
    only three columns in all, such as 1 and 4, 4 and 8, and 1 and 8. Then do the same for the columns.
example: ":0000:x:1.+9+5+8.+6.4+45..6+1+8.+9+368+294+75+1.+1.8+4+52+93+8+9+51..+46+72+34+97+6+5+1+898....1.+5.4+1.593+8+2+5...+1+8+9.+6:273 773 793 794::"
near_miss:
  position: ":0000:x:..+9.2..1.86+1.+7+9+2+3...3.1.+9..7..63.+1.+9...+7+91...+19..+54.7+3...9+674+8+1+9+18.+4.+7+56+6+4+7+18+53+92:414 539 451 551 552 553 272::"
  move: r5c9-4
  why: >-
    {r1,r2,r3} nearly keep their 4s within {c1,c4,c9}. But r3c8 can also be 4, which makes a fourth
    column. If {r3} uses it, one of the three columns needs a 4 from another row, so r5c9 keeps its mark.
practice:
  - ":0000:x:5..+142+6..+6.2.7.+5+41.+1+456..+2.17+3..+6+25+4+2+4+6+7+3+59+189+8+5+2+1+4+736.5.+4+21.6.46.35.+17+2+3+2+1+6.+7+4.+5:913 836 873::"
  - ":0000:x:+2+4+8+1+67395+9+5.+8.4..6+6.1.5+9.8..6..+82..9.2+5+6+93+8+7.8.9.+4+1.6.+59+6+4.+8..7+7.4..+6+9+5.+3.+2+9756..:::"
  - ":0000:x:5....4+7.+8+7.1.+8+9+5+46+8.47.5+3.2..2+9+7+81+5395+7..38+6+4+18+3+45+69+2+7+37.5.2.8+12.+8..+1.+7+5.+1+58.7+2+3+9:612 912 615 675 682::"
  - ":0000:x:+8.3....5.+4.+6...8.3+27538..461.+9..7.8.+7.2+8....56.+8.3....+58...+32+9132.1..+56+8+96+1+258...:225 157 966::"
