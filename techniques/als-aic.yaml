name: Chain with almost locked sets
aliases: [aic with als, als nice loop, continuous loop with sets, ALS W-Wing, ALS loop]
summary: A chain that passes through a set of cells with one digit to spare.
terms: [terms.house, terms.sees, als.term]
intro: A chain can pass through an almost locked set, by taking one digit from it and going on with another.
nudge: >-
  Look for a chain with almost locked sets among its links. Start in {area}, and ask what follows if one place for
  {digits:or} there is wrong.
lesson:
  idea: >-
    An almost locked set can do without only one of its digits, so any two of its digits make an either-or choice. A
    chain enters the set by ruling one digit out of all its cells, and leaves by any other digit, which must then be
    in the set. The other links are two-mark cells, digits with two places in a house, and groups.
  spot: >-
    When a chain stalls, see whether its last digit leaves a naked pair or triple nearby. If so, carry on with the marks
    which that pair or triple removes.
example: ":0000:x:.6.+3.4+8..5..6+2+71..4..8.9.2.+6.4.+78......9+3+146..31.+4+6..8...1+93.8....4625.3+3..+7+8+5...:918 928 739 548 249 949 251 852 261 773 277 981 293 998 699 999::"
near_miss:
  position: ":0000:x:.6.+3.4+8..5..6+2+71..4..8.9.2.+6.4.+78......9+3+146..31.+4+6..8...1+93.8....4625.3+3..+7+8+5...:928 739 548 249 949 251 852 261 773 277 981 293 998 699 999::"
  move: r7c1-7
  why: >-
    A 7 in r8c8 locks r1c8 and r6c8 to 5 and 9, which seems to take the 9 from r6c1 and make it 7. But the 9 could be
    in r1c8, which r6c1 does not see.
includes: [als-xz, als-xy-wing, als-chain]
practice:
  - ":0000:x:5.+7..9..6+1+64...2+892+9..61+57.97....43+5.+51....2.4.2..5.+9..+2.....5..15.3.9..74.......:314 334 754 854 755 855 756 856 164 864 165 767 769 871 474 774 775 677 379 484 884 889 693 694 894 994 697 199::"
  - ":0000:x:+734.2.5.6..24.....5....7....1.......4+537.....29..6...43..........5..93.+8.+4.5..172:621 821 825 925 633 833 134 934 837 937 138 338 838 938 846 647 847 648 857 864 866 868 672 872 773 973 682 693::"
  - ":0000:x:.2.5.97+6.......92.3..+2.7.85.....35.+86.187.+3.+2.8+392.+6+7.7.......6..6+7..2.+9...1...3+7:422 432 441 443 572 576 582 586 491 591 891 895 596 896::"
  - ":0000:x:68.4.+37.2+3+497..86..+72+8.+6.+43..+6.743..4..+3.+9.+767.3+6.5..+4....+4+7+6+3..3+4.6+8..7.+6793.4.8:518 135 941 972::"
