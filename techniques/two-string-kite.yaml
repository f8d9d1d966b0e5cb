name: Two-string kite
aliases: [kite, 2-string kite]
summary: A row and a column have two places each for a digit, and meet in a box.
terms: [terms.sees]
intro: >-
  A two-string kite is a row and a column with just two places each for a digit. One place of each lies in the same
  {box}, so one of the two far ends must hold the digit.
nudge: "Look for a two-string kite: where can {digits} go in {area}?"
lesson:
  idea: >-
    A row and a column each have exactly two places for a digit. These are the strings. One end of each lies in the
    same box, in different cells, and the box can hold the digit only once. So at least one string has the digit at
    its far end, and the cell that sees both far ends loses it.
  spot: >-
    For one digit, mark the rows and columns with exactly two places. Find a box that holds one end of such a row
    and one end of such a column. Follow both strings out, and check the cell where the column of one far end
    crosses the row of the other.
example: ":0000:x:+4+56+7+8+1+2+937+1+2+9......8.26+514+71+7.4+5+6..2+2+653+98+4+7+1.3+4+1+7+2...6..52.71...+16.+7.25+5+27+81....:973 981::"
near_miss:
  position: ":0000:x:4381+972+5+6+1.7.....+32.5...+7.+19+7.+81..3+4..+3.+7.1.8+8+14.....+7+7+8.9.+1..5..+97.8.+123.1.5.87+9:335 646 652 554 556 365 675 682 685 692::"
  move: r7c3-2
  why: >-
    {r4} has its 2 in r4c6 or r4c3, and {c5} seems to have it in r6c5 or r7c5. r4c6 and r6c5 share a
    box, and r7c3 sees both far ends. But {c5} has a third place, r2c5. With 2s in r2c5 and r4c6,
    neither far end is 2, so r7c3 keeps its mark.
practice:
  - ":0000:x:...+9+7....7.3...9...5+94.+37+16+5+7461+2+83+9.2.+5+39.+7.+39+1+7+485+621.+52.+4.+9+7..2.97.+85+9.+7.5.+24.:812 822::"
  - ":0000:x:..+738+6.+9..+98251.+7+6.6.+4+7+9...+7+5+69.+81.....+5.+476+99.4+1+6+7..5..5+7+9+26..2.+9+61+3..+7+6+7184+5+923:351 252 352 862::"
  - ":0000:x:.5.+4+8+1.+9..+98.271+4.4.+1.+69..8+836+2+1+5+97+4+7+42+9+3+6+5+8+1+51+98+7+4.3.1.+57+43..9+9.46+5+2.+13...1+984..:311 717 237 677 691 792 699::"
  - ":0000:x:2+5.619.+8+7+1..+4+7+5+26..+7.3+2+85+1..91+74+2.3...79.+3.2+1.2.+8.1+97.7+1+2+5+9+6.4....23+71+5+6..51+8+47+9+2:::"
