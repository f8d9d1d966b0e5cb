name: Hidden quad
aliases: [hidden quadruple]
summary: Four digits of a house fit in only four cells.
intro: >-
  When four digits can go in only four cells of a row, column or {box}, they will fill those cells,
  whatever other marks hide them.
nudge: "Look for a hidden quad: where can {digits} go in {area}?"
say:
  step: >-
    Look at {house}: {places}. These four digits need all of {cells}, which leaves no room there for
    anything else. {removals}.
lesson:
  idea: >-
    If four digits can go in only four cells of a house, they need all four, and all other marks in those cells can be
    crossed out. Each digit may be marked in just two or three of them.
  spot: >-
    Look in a house with eight or nine gaps. Set aside the digits that are marked five times or more, and
    see whether four of the rest keep to four cells.
example: ":0000:x:.+6....5+2..+27.618+3....2...6.35..76..224.+31.+7+56.7+6.5+2+38..+32....756......43+7....3..+8:813 414 424 533 833 474 883 193 993 194 494 994 995 197 997::"
near_miss:
  position: ":0000:x:.....4..+1+31+4.6925.6.+513.+94.+5.7.+1.4.......5.1.4.+1...+5.325+9.+817.+4..3...1.9+14..9...+5:::"
  move: r5c9-6
  why: >-
    In row 5, the digits 2, 3, 4 and 7 seem to fill r5c2, r5c4, r5c5 and r5c9, which would leave no room for 6 in
    r5c9. But 2 is also marked in r5c3, so the four digits have five cells. In fact r5c9 is 6.
practice:
  - ":0000:x:8...1.4.+3+1.3...8.5+4...+3+8.61......+38..3...2+54954...3..6.+8..26..+421+795+4+6+3+8..4.8.9..:912 913 922 742 653 654 754 163 164::"
  - ":0000:x:4.3......+5+17...68929..7...493.75...8+1..8...7.+7...63...6+74...825.+2+1.......59...4..:214 215 216 117 517 119 334 148 257 259 167 267 168 384 984 385 985 986 194 394 195 395 196::"
  - ":0000:x:...451..+3..39+761......3......7.943..+3+967+1..5....3.+5..9+9.81.+3+5+47.45.8+7+9+31+73+1+5498..:211 212 818 821 822 231 431 831 232 832 233 237 238 838 239 439 839 261 267 467 268::"
