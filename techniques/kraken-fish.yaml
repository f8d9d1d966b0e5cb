name: Kraken fish
aliases: [kraken, kraken X-Wing, kraken Swordfish, kraken Jellyfish]
summary: A finned fish whose fins reach the removal through chains.
terms: [terms.house, fish.fin]
intro: >-
  In a Kraken fish, a fin need not see the cell to be cleared. It is enough that a short chain of forced cells leads
  from the fin to the same removal.
nudge: "Look for a Kraken fish: where can {digits} go in {area}?"
say:
  name: Kraken {size}
  no-fin: >-
    If {none},{|} {!if-not fins digit} the {bases:count} {bases:kinds} supply the {digit:s} of those {covers:count}
    {covers:kinds}, so {targets} is not {digit}. {!loses targets digit by bases:digit} {!end}
  chain: If {fin} is {digit},{|} {!if fin digit} then {hops:so}. {!end}
  in-cell: "{to} is not {lost} {!loses to lost} and must be {won} {!then to won by to}"
  in-house: >-
    {from} is not {lost} {!loses from lost} and {house} must have its {won} in {to} {!then to won by house:won}
  rules-out: "{targets} is not {digit} {!loses targets digit}"
  verdict: In every case, {targets} is not {digit}. {removals}.
lesson:
  idea: >-
    With a finned fish, either the fish works or one of its fins holds the digit. Choose a mark that the fish would
    remove. Then suppose each fin true in turn, and follow the cells that it forces. If every fin also removes that
    mark, it is false in all cases.
  spot: >-
    Keep in mind any X-Wing or Swordfish that fails by one far-off fin. Suppose that the fin holds the digit, and
    follow cells with two marks and houses with two places for a few steps. Watch for the chain to hit a mark that
    the fish would have removed.
example: ":0000:x:+9+4.6.1..3.+3+1.4.+69.+7+6+259+38+1+4+31.4...68+62..+3.74...4..69+3.4..+36.+1..2.6..+43..+193..2+4.+6:724 865 776 778 579 779 782 784 884 785 798::"
near_miss:
  position: ":0000:x:...9+8+4....2+9.3..84+85+4261+3+7+9.+826.+97.34+9...+3.28.7..+28.+9.......+9+37.1.39....9......1.:613 721 527 161 661 673 681 683 693 497::"
  move: r9c9-6
  why: >-
    {c2,c6,c8} have 6s in {r1,r8,r9}, and the fin r7c6 would rule out r9c9 by forcing the 6 of the
    bottom-left box into r9c2. But r7c2 is a second fin, and every fin needs a chain. A 6 in r7c2 leaves r9c9 open, so
    that cell keeps its mark.
pattern_cells: unasked
practice:
  - ":0000:x:......75.9.2....36.....4.+9.6.1.2...9.+9..4.....2...81..+71658+9...+2....79+18+83+9+4+1+2...:114 116 832 833 134 734 542 847 748 354 754 857 559 764::"
  - ":0000:x:1....7.9.+53+4.2...8..96..5.+1..53..9...1+3.8...26....4+1..3......1..4+1.....7..7...3..:617 619 738 648 564 974 676 976 585 888 994 696 996 898::"
  - ":0000:x:..3.4..+1.81.25..+3..7+21+3.5..1.8....93.29.+134..+34......12.+1.8...9...791......+32.1.5:611 619 819 727 644 646 746 654 858 664 666 766 667 668 572 687 798::"
  - ":0000:x:...81........357......+7.+1.63+9+275+8+461.862..5..+54....8.2..4..72...+75.+2.+61.62.......:911 312 916 821 924 831 931 933 238 438 938 964 374 893 394 994 995::"
