name: Sashimi Jellyfish
aliases: [sashimi finned Jellyfish]
summary: A finned Jellyfish in which a line has only one place besides its fins.
terms: [terms.house, fish.fin]
intro: >-
  A sashimi Jellyfish is a Jellyfish with fins in one {box} and a gap beside them. The gap does no harm: either a
  fin holds the digit, or the four lines still have only four crossing lines to use.
nudge: "Look for a sashimi Jellyfish: where can {digits} go in {area}?"
lesson:
  idea: >-
    As in a finned Jellyfish, four rows keep a digit within four columns, apart from fins in one box. Here a row has
    only one place besides its fins, so the pattern looks broken. The argument never needed the missing place: without
    the fins, the four rows still use up the four columns, and a true fin clears its box. The digit can be crossed out
    of the cells that are in that box and in one of the columns, outside the four rows. Rows and columns can swap
    roles.
  spot: >-
    Find three rows whose places for a digit fit in four columns. Look for a fourth row with one place in those
    columns and the rest in a single box that one of the columns passes through.
example: ":0000:x:+9+4.6.1..3.+3+1.4.+69.+7+6+259+38+1+4+31.4...68+62..+3.74...4..69+3.4..+36.+1..2.6..+43..+193..2+4.+6:724 865 776 778 785::"
near_miss:
  position: ":0000:x:.46+5+7+3..1....1....+7.129.4.331+2+74.8....+5+3+29+174+4+9+7..+1..2.....2....781......2.9.75..:824 668 678::"
  move: r7c5-5
  why: >-
    {c1,c2,c6,c9} have 5s in {r2,r3,r4,r7}, and r8c6 looks like a fin that shares a box with r7c5. But
    {c1} also has r8c1, a second fin in another box. It does not see r7c5, so that cell keeps its 5.
pattern_words: the fish and its fins
practice:
  - ":0000:x:+46.+5.38..5+87...3.+4..+34876+5.3+4...+8..5.+5..+41.+8...+8..+524.+8.5.7.+4....4.5..286.9+8.+4+5..:215 119 232 939 674 676 379 399::"
  - ":0000:x:2+57+9+8.3.1+6.17+3.+5..3.85.......+5+2.3..69+6.+158.3..+3.6....5.2+9..+5..+35.+3.6.2.94.63..1+5.:428 438 638 442 747 448 748 848 767 468 768 868 475 777 877 486 795 796::"
  - ":0000:x:+7.18.63+9.+93..+1+7.8...+893.7...16+754+9.+858916..7...+7.+9+8...87...9.5.+1+9..+8...+7..5.+71+8.9:638 639 267 467 268 368 468 269 369 469 273 274 374 284 384 388 391 694 698::"
  - ":0000:x:2.+4.3....87.4...+2.+19.+27+8.46+54...3297...+7.2+1.4+71+2.9+4.3.6.+1+3..+4.+9......81....9.1..2:845 353 855 572 575 383 585 685 393 595 695::"
