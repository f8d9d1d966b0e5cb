name: Aligned pair exclusion
aliases: [ape, aligned pair, subset exclusion]
summary: A mark fails with every digit of a second cell, because the two would starve their neighbors.
terms: [terms.sees]
intro: >-
  Two cells cannot take digits that leave too few for the cells that they see. A mark that fails with every digit of
  the other cell is wrong.
nudge: >-
  Look for an aligned pair exclusion: two cells in {area} that could leave a neighbor with no digit. Try {digits:a-or}
  in one of them.
lesson:
  idea: >-
    List the ways to fill two cells. Strike each way that repeats a digit in a house, or that starves their neighbors:
    it takes the last mark from a cell, or leaves a group of cells in one house with fewer digits than cells. A mark
    that appears in none of the ways that remain can be crossed out.
  spot: >-
    Look for two cells that both see several two-mark cells made of their own digits, most often where a box meets a
    line. Test first the digit that those neighbors have in common.
example: ":0000:x:+38...269+5+5+16.3..+2.+92.5.+6.3.1+6+9..85.+3+8+4+539.+26.+27+3.6+5.896+3+1.....2+498......752....+1.:135 474 775::"
near_miss:
  position: ":0000:x:.....9.6.34......7+9..8..1..65+194.+7..8....1....93.8.51....63..7.....+9...3.+39..+8+64.:114 214 514 714 115 217 817 419 625 236 536 636 736 754 755 257 358 761 879 481 784 486 795::"
  move: r5c8-2
  why: >-
    With a 2 in r5c8, a 3 in r5c7 starves r4c8 and r4c9, and a 4 there starves r5c2 and r5c3. But r5c7 can also be 9,
    which starves no neighbor, so one case survives.
pattern_words: the pair, and the neighbors that limit it
practice:
  - ":0000:x:.....9.6.34......7+9..8..1..65+194.+7..8....1....93.8.51....63..7.....+9...3.+39..+8+64.:114 214 514 714 115 217 817 419 625 236 536 636 736 754 755 257 957 358 761 879 481 784 486 795::"
  - ":0000:x:...81........357......+7.+1.63+9+275+8+461.862..5..+54....8.2..4..72...+75.+2.+61.62.......:911 312 821 831 933 238 438 938 374 893 995::"
  - ":0000:x:...4..82..+43....+9.7....9.4.......+13.4.5..1.......2.9+5.1+5.8..4....+4.17.+85.+7854.2+19:846 649 749 652 654 754 655 755 659 759 862 669 769 684::"
  - ":0000:x:+3+8.+9.261+5+5.6.3....+9..5.+6.3.1+6+9...54+384+539+1...+27+3+46+5+1+89+63+1.....2498......75+2......:727 435 735 977 784 185 785 788 789::"
