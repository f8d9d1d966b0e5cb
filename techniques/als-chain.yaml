name: ALS chain
aliases: [als-xy-chain, almost locked sets chain]
summary: An XY-Chain whose links are almost locked sets.
terms: [terms.house, terms.sees, als.term]
intro: >-
  In a chain of almost locked sets, each one that is locked takes a digit from the next, and so locks that one too.
nudge: >-
  Look for an ALS chain, a chain of almost locked sets. Start with one in {area}, and ask what follows if it has no
  {digits:or}.
lesson:
  idea: >-
    Suppose that an almost locked set goes without some digit. Then it holds all its others, and one of those may be
    ruled out of a second set, which locks a third, and so on. If a later set is forced to hold the digit that you first
    set aside, the first set or the last holds it, and a mark that sees all its places in both is wrong.
  spot: >-
    Follow an XY-Chain until it stalls, then look for a naked pair or triple that its last digit would create. Go on
    with any digit of that pair or triple.
example: ":0000:x:+734.2.5.6..24.....5....7....1.......4+537.....29..6...43..........5..93.+8.+4.5..172:621 821 825 633 833 134 934 837 937 138 338 838 938 846 647 648 857 864 866 868 672 872 773 973 682 693::"
near_miss:
  position: ":0000:x:..46.35..........+39.3......+58+7.193..+3..+5..8.7+2.63..15.+17....+4+3+54.5+731.8.+638.547..:715 815 218 219 122 222 224 924 825 227 928 132 232 234 836 639 448 658 465 275 975 989 999::"
  move: r2c6-8
  why: >-
    Without an 8 in r2c4 or r3c4, those two cells hold 1 and 4. Then r4c4 is 2, r4c8 is 6, r4c9 is 4 and r6c9 is 9,
    which seems to lock r1c1 and r1c9 and make r2c1 an 8. But r1c9 can also be 1, so it and r1c1 have four digits
    between them, and losing the 9 does not lock them.
includes: [als-xz, als-xy-wing]
practice:
  - ":0000:x:6..+8+73+1+5...8.1..+7.+17.5.....+7...........7+8.5.18..9..+76..+61..7.8.9.+7+1.86.53+8.64..+17:422 227 933 937 338 342 442 343 947 348 253 353 462 275 375 296::"
  - ":0000:x:..46.35..........+39.3......+58+7.193..+3..+5..8.7+2.63..15.+17....+4+3+54.5+731.8.+638.547..:715 815 218 119 219 122 222 224 924 825 227 928 132 232 234 836 639 448 658 465 275 975 989 999::"
  - ":0000:x:9.63+274+8..+725..6+3+9..3..9.27......+7+4.7....3.582...+7596...+7..8.9...59.28+74...7..3+1.:831 132 532 141 841 142 842 152 162 172 372 672 692::"
  - ":0000:x:+1+72+9+4+58635+49...7...+6.+172+5+4+9+4..+2.9..7...65...4.....+4....34....957..4+9.3.898+1+5+2+3+4+7+6:148 158 258 261 168 268::"
