name: X-Chain
aliases: [x-cycle, fishy cycle, single-digit chain]
summary: A chain on one digit, through houses that have two places for it.
terms: [terms.house, terms.sees]
intro: >-
  When a house has just two places for a digit, ruling out one forces the other. An X-Chain follows one digit from
  house to house in this way.
nudge: Look for an X-Chain on the {digits:s}. Start in {area}, and follow houses that have just two places for that digit.
lesson:
  idea: >-
    A house with exactly two places for a digit is a strong link: if one place is wrong, the other is right. That one
    rules the digit out of every cell that it sees, which may be one end of another strong link, and so on. Either the
    first place of the chain holds the digit or the last does, so no cell that sees both can. If the two ends see each
    other, the chain is a loop, and the same holds wherever one link meets the next.
  spot: >-
    Take one digit and draw a line between its two places in each house that has only two. Join lines whose ends see
    each other. Begin and finish with a line, then look for a mark that sees both loose ends.
example: ":0000:x:5....+46.+9+2...59..34.9...+2+5.+3.7..85+6.6.+2..3....4.....32+7263+8..9.8..+9467+2...+4.+7+2+38+6:812 114 714 115 124 132 139 152 952 754 159 459 163 164 564 165 166 582::"
near_miss:
  position: ":0000:x:5....+46.+9+2...59..34.9...+2+5.+3.7..85+6.6.+2..3....4.....32+7263+8..9.8..+9467+2...+4.+7+2+38+6:114 714 115 124 132 139 152 952 754 159 459 163 164 564 165 166 582::"
  move: r3c4-8
  why: >-
    If r3c9 is not 8, then r5c9 and r6c3 are, which seems to push the 8 of {r1} into r1c4. But {r1} has a third
    place for it, r1c2, so the chain breaks there, and r3c4 keeps its 8.
includes: [skyscraper, two-string-kite, turbot-fish]
practice:
  - ":0000:x:5+4.+6...+2.361+7+2.+54..+724+5..1...42+3.1+5...35.....7.+5.9+4362..7.+4..9.....6...5..+6.7.2..:817 819 936 839 841 846 851 156 856 859 872 376 379 882 386 886 986 887 892 396 996 399::"
  - ":0000:x:...7.1......8.+2..6.4...9..+7..6..+8.7.89.+4.+73+6....916...7+8+4.+93+6...65.+84+79+393.+6+758.4:213 123 128 133 233 138 241 341 244 147 262 263 179::"
  - ":0000:x:....9.+61+4.4.3+76+5+8+2.8.4.+17+9+3...+1..+3+59.5.+96.8.+7...5..+1.6+7+1564+9+23+8.64...9+7189.+71.+4+6+5:213 241 363::"
  - ":0000:x:17.+9+428....46+85..1+8..+17+3...+54+1+2+36.8.+6.2..+71+433.+7...+652..8....1..6.3......+1.7..2..:922 328 932 866 972 977 579 986 987 593::"
