name: Turbot fish
aliases: [turbot, crane]
summary: Two houses have two places each for a digit, and one end of each sees the other.
terms: [terms.house, terms.sees]
intro: >-
  A turbot fish is two houses with just two places each for a digit. A place of one sees a place of the other, so
  one of the two far ends must hold the digit.
nudge: "Look for a turbot fish: where can {digits} go in {area}?"
lesson:
  idea: >-
    Two houses each have exactly two places for a digit, and a place of one sees a place of the other. Those two
    cannot both hold the digit, so at least one of the far ends does, and any cell that sees both far ends loses it.
    The skyscraper and the two-string kite are special shapes of this. The name turbot fish is kept for the rest, in
    which one of the houses is usually a box.
  spot: >-
    Find a box with exactly two places for a digit, in different rows and columns. Look along the lines through each
    place for one end of another such pair. Then check the cells that see the two ends left over.
example: ":0000:x:5+1+97+4...84...+93+1.5+6..1+5+89+4.+86+7+41.+5.3+2+4+538.6+1.+39+1+5....4+1.49+75..+6+9....47.17....+1+4..:::"
near_miss:
  position: ":0000:x:1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4+1.....7..7...3..:::"
  move: r7c6-8
  why: >-
    The top-middle box has its 8 in r1c4 or r3c6, and {c3} seems to have its own in r1c3 or r7c3. r1c3 and r1c4
    cannot both be 8, and r7c6 sees both far ends. But {c3} has a third place, r6c3. With 8s in r6c3 and r1c4
    neither far end is 8, so r7c6 keeps its mark.
includes: [skyscraper, two-string-kite]
practice:
  - ":0000:x:.9.17.2.....9....75.+7..3.1.4+5.+7....33.2.5..7.+7+1...64.+5.4.+5.+73+9...5..9+7.1+97.6.8+5+4+2:618 818 628 828 145 845 947::"
  - ":0000:x:..+713.4..........7...+7.51.8..1+5..3.6.7....54.+56.9.....+7+46+3..8+252+894+57+6+1+3..56+82..+4:918 222 928 938 851 259 263 265::"
  - ":0000:x:......+4...4..3.+5.7..8...36.7...1.24.2.1..3..6+8.+4..9.5..8.6.2..5..2.9...4....5....:514 858 399::"
  - ":0000:x:2+5.619.+8+7+1..+4+7+5+26..+7.3+2+85+1..91+74+2.3...79.+3.2+1.2.+8.1+97.7+1+2+5+9+6.4....23+71+5+6..51+8+47+9+2:::"
