name: Sashimi Swordfish
aliases: [sashimi finned Swordfish]
summary: A finned Swordfish in which a line has only one place besides its fins.
terms: [terms.house, fish.fin]
intro: >-
  A sashimi Swordfish is a Swordfish with fins in one {box} and a gap beside them. The gap does no harm: either a
  fin holds the digit, or the three lines still have only three crossing lines to use.
nudge: "Look for a sashimi Swordfish: where can {digits} go in {area}?"
lesson:
  idea: >-
    As in a finned Swordfish, three rows keep a digit within three columns, apart from fins in one box. Here a row has
    only one place besides its fins, so the pattern looks broken. The argument never needed the missing place: without
    the fins, the three rows still use up the three columns, and a true fin clears its box. The digit can be crossed
    out of the cells that are in that box and in one of the columns, outside the three rows. Rows and columns can swap
    roles.
  spot: >-
    Find two rows whose places for a digit fit in three columns. Look for a third row with one place in those
    columns and the rest in a single box that one of the columns passes through.
example: ":0000:x:9...4..+2+55....2+4.+941+269+5+38+7+8+2+9+5+637+41.4+59..2+36+6...24+5+9+82+5.+83+9..+4.+8+4+2+5+69.+3+3+96+41+7+852:::"
near_miss:
  position: ":0000:x:.46+5+7+3..1....1....+7.129.4.331+2+74.8....+5+3+29+174+4+9+7..+1..2.....2....781......2.9.75..:824 668 678::"
  move: r7c5-5
  why: >-
    {r3,r6,r8} have 5s in {c2,c5,c8}, and r8c6 looks like a fin that shares a box with r7c5. But {r8}
    also has r8c1, which is neither in those columns nor in that box, so r7c5 keeps its 5.
pattern_words: the fish and its fins
practice:
  - ":0000:x:+7..+65...+863+8.7.4+5.9..8..+76.+87.+4+6.5..+5.2.3+78+4+6.4+6+28+5.97..7+3...+85+48.+516.+7....+7.+8.14:272 976 277 292 992 993 297::"
  - ":0000:x:+5....6.4.6+4...+3..1+1.947.+63.+3.5..+4.86+91.368+4..+8+64......79.5+41.+6.2.+1+6+8+7..4+4.+6+239.1.:213 259 567 568 569 879::"
  - ":0000:x:.8+2.+7+53..37+59.+6+82..+64+8...7.+739..8...51+8+3.4...+2+4+675..+38+8+5.......4+216+8..5.6+9.5..4+82:135 136 149 174 175 176 977::"
  - ":0000:x:.+4+63..51...5..4+6....+7.+56+48.7+1.+4.+59.64+6...9.7+5..+9+76..4+168+15.+37.+4..3.471+6..7+46.1.+5.:254 255 261 861 262 367 897::"
