name: Sashimi X-Wing
aliases: [sashimi finned X-Wing]
summary: A finned X-Wing in which a line has only one place besides its fins.
terms: [terms.house, fish.fin]
intro: >-
  A sashimi X-Wing is an X-Wing with fins in one {box} and a gap beside them. The gap does no harm: either a fin
  holds the digit, or the two lines still have only two crossing lines to use.
nudge: "Look for a sashimi X-Wing: where can {digits} go in {area}?"
lesson:
  idea: >-
    As in a finned X-Wing, two rows keep a digit within two columns, apart from fins in one box. Here a row has only
    one place besides its fins, so the pattern looks broken. The argument never needed the missing place: without the
    fins, the two rows still use up the two columns, and a true fin clears its box. The digit can be crossed out of
    the cells that are in that box and in one of the columns, outside the two rows. Rows and columns can swap roles.
  spot: >-
    Start from a row with two places for a digit. Find a second row that has one place in line with one of them, and
    all its other places in the box where the fourth corner would be. That corner may even be filled.
example: ":0000:x:+6.+32+48+7+5.+4..75+3.68+8+5+7+1+9+64+3+2..4.3...+6.6...4.7.+3.8+9+6.51+41+4.3+8+56.7.+3+6+4+7...578+56.9.+4.:923 242 942 246::"
near_miss:
  position: ":0000:x:.46+5+7+3..1....1....+7.129.4.331+2+74.8....+5+3+29+174+4+9+7..+1..2.....2....781......2.9.75..:824 668 678::"
  move: r7c5-5
  why: >-
    {r6} has its 5 in {c5} or {c8}, and {r8} has r8c5, with r8c6 as a fin beside it. But {r8} also has r8c1,
    which is neither in those columns nor in the fin's box. It does not see r7c5, so that cell keeps its 5.
pattern_words: the fish and its fins
practice:
  - ":0000:x:1+78+5+3+6+24+9..+5+9+72..+3+3+921..7+56...+2.9.35+2..+3154..53.7+6..+2..2.+8+9+3+5.+49..6+5.+3.2.534+2....:147 753 163::"
  - ":0000:x:+5+7+8..49.21+935+2+74+6+8+64+2..+8+57.+2.4.75+3+8.+7.5.8.2.68.9+2..+7.+5.+26.3.+85.3+5+78..1+2..+8+1.+52+6..:354 479 994 498::"
  - ":0000:x:.7+4.2..+8...6+73+8.4.82.4..7...3794..1+8.4+8.1..+7...5+3+876.+4+7+6.+8+5+49.+14..+1+7.86..+8.2..+4.7:911 517 991::"
  - ":0000:x:+75.9.+486+3...+387...9+83+5..47.81.4+3.7...+75+2.8+13..+3.+7.16..3.7+84.9...+9.1.3......6.9+3..:283 198 199::"
