name: Unique rectangle, type 6
aliases: [unique rectangle, ur, ur6, uniqueness test 6]
summary: One digit of a rectangle forms an X-Wing, and only one of its diagonals is safe.
terms: [uniqueness.assumption]
intro: >-
  When a digit must take one diagonal of a rectangle or the other, one of the two choices may leave the puzzle
  with two solutions.
nudge: >-
  Look for a unique rectangle on {digits} in {area}: one of the digits forms an X-Wing on its corners.
say:
  step: >-
    So the {digit:s} take one diagonal or the other. If they took {roof},{|} {!if-all roof digit} then {floor} would
    both be {other},{|} {!then-all floor other by floor} and no corner would have another digit. {!fails by all} {!end}
    {removals}.
lesson:
  idea: >-
    Four empty cells in two rows, two columns and two boxes cannot end up with just two digits, or the puzzle would
    have two solutions. In type 6, two opposite corners have only those two marks, and one of the digits forms an X-Wing
    on the rectangle. If it took the corners with extra marks, the plain corners would both get the second digit.
    So it must take the plain corners.
  spot: >-
    Look for two cells with the same two marks on a diagonal, in two boxes that are side by side or one above the
    other. Check whether one of the digits has no place outside the rectangle in both rows, or in both columns.
example: ":0000:x:+29+1+8+3+65+7+4+6+732+4+591+84+5+81+97...1+3+5+72+9+84+68+2+65+14...+9+473+68...+3+1+4.+8+2...7+62.5+1.+8.+589.73...:::"
near_miss:
  position: ":0000:x:.9.+7+1.+64+5....4.7+32..+4+6+3.8+912+58+196+37+49+3+7+2841+5+664+1+3+57+2+8+9....6.42+74..+5739+1+8..+9+42.+563:171 871::"
  move: r7c6-1
  why: >-
    r7c2 and r9c6 are 1 or 8, and r7c6 and r9c2 have both digits too. But the 1s are no X-Wing: {r9} has another in
    r9c1, and {c2} has another in r2c2. So a 1 in r7c6 does not force one into r9c2.
practice:
  - ":0000:x:4..78+9+2+3+636+92+45+7+81...+3+6+14+9+52..+1+9.+6+5+4..+4+65.3+2+9...43+28+17...+8+74+562...+51+3+94+85+48+9+2+6+17+3:::"
  - ":0000:x:5+61..4.898+9+7+16...5...+5+986+17.+8..+4.....4.9+1.+8.6..6.8....378.+519.4.1.4...5+8.5.+8.9...:::"
  - ":0000:x:...+9+6+185+4.+9.+4+83+2+7+1...257+63995+3+8+7+2+1+46+164+5+3+978+2...+14+6+5+9+3..+9+72+5+3.+878.3+1+49.+5...6+9+84.7:192::"
  - ":0000:x:+2+45+1376+9+8+3.+7.+26+451......2+7+357+3..+2+8+1..+14+3+7.+5+2.92..51+7+34.+5.+7..+36+27692+8+3145.32...9+8+7:831 833 834 934::"
