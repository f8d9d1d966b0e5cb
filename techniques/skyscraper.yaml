name: Skyscraper
summary: Two parallel lines have two places each for a digit, and one end lines up.
terms: [terms.sees]
intro: >-
  A skyscraper is two parallel lines with just two places each for a digit. Two of the places line up, so one of the
  other two must hold the digit.
nudge: "Look for a skyscraper: where can {digits} go in {area}?"
lesson:
  idea: >-
    Two columns each have exactly two places for a digit. One place of each lies in the same row: that is the
    ground, and the other two are the rooftops. The ground row can hold the digit only once, so at least one column
    has it on its rooftop. Any cell that sees both rooftops loses the digit. It works on its side too, with rows.
  spot: >-
    Look for an X-Wing with one corner out of line. It pays when the two rooftops are in boxes that line up, side by
    side for columns or one above the other for rows: check the cells in each rooftop's box that are in line with the
    other rooftop.
example: ":0000:x:+73.+45+8.+92+5.4+2+19+3.+7+9..+7+6+3..+4+15.+8+974.+3+8.91+347..3+4+7+5+2+691+86+9+8+3+45+2+7+1+4156+7+2+83+9+2+73+98+1.4.:::"
near_miss:
  position: ":0000:x:..6..8+2+148+241+3+65+97..5.+4+2+3+86.+4.6798+2..+8742.+1+6+9+69+2...+4+7.+2...+64+758+46+8..793.7+5....+6+4.:914 564 565 193::"
  move: r4c3-3
  why: >-
    {r5,r9} have 3s in {c6}, and r4c3 sees both r5c1 and r9c3, which look like the rooftops. But {r9} has
    a third place, r9c4. With 3s in r9c4 and r5c6 neither rooftop is 3, so r4c3 keeps its mark.
practice:
  - ":0000:x:+178+5...+29.+5+6+2+7.81..3+2+81..5+7+8+4+3+6+92+1+7559+1.+8+7+26.+6+2+71+5..+9+8+7+69..+1+5+82+3+1+57+2+8+94+6+28496+57+3+1:::"
  - ":0000:x:2+9+67+5+31+848+1+76+24+9+3+5+4..+9+8172+6+5.1.+6+78+4+99+8..+4.+61+7+764+19+83+5+2+348.+7+9.6+1+1+7.+43+6.+9+8+6.9+8+1.+4+73:::"
  - ":0000:x:9+45+6+73+1+82+1..+4+8+9+63+56+8+3+52+1+74+9....+6+28+5+1+85+67+14+9+2+3..18.5+46+7.+6.+1+5839+4.1.2.+65+7+8+5.8.47+2+1+6:743::"
  - ":0000:x:+9+3+41.5+67.+18+2.6..+5+95+76.+9..1..+6+7+94+15+8.841.+5.9.6.9+58.+67+41+6+1+85+7..94+4+5+3.+1+98.+7+729...+1.+5:::"
