name: Remote pair
aliases: [remote pairs, remote naked pair, chute remote pair]
summary: A chain of cells with the same two marks alternates, so its ends act as a pair.
terms: [terms.sees]
intro: >-
  Cells with the same two marks that see each other must differ. Along a chain of them the two digits take turns.
nudge: Look for a remote pair. Start in {area}, and follow cells that have the same two marks, one of them {digits:a}.
say:
  cell: "{cell}"
  step: >-
    {cells:list} can each hold only {digits:or}, and each sees the next. {!marks odd+even digits} So {odd} take one
    digit, and {even} take the other. {targets} {targets:sees|see} both ends, {first} and {last}, which hold {digits}
    between them. {!sees targets first+last} {!holds first+last digits by all} {removals}.
lesson:
  idea: >-
    Take four or more cells that all have the same two marks, each of which sees the next. The two digits alternate
    along the chain. If it has an even number of cells, its ends hold different digits, just as a naked pair does, and
    a cell that sees both ends can hold neither digit.
  spot: >-
    When one pair of marks turns up all over the board, walk from one such cell to the next, counting odd, even, odd,
    even. Then look for a cell that sees an odd one and an even one.
example: ":0000:x:3...+761....8415.......+3....72.+38+4+6+1.+8+3+6..+14+7.....67.83+41.+65+8..7.5+7+1.3+846+6+83+7+4...1:913 219 519 919 922 227 927 228 928 231 931 432 932 933 237 937 238 239 539 939 254 961 567 277::"
near_miss:
  position: ":0000:x:...+36.+8.+7..+7.2.13+63..78+1.24..+4.7.3...+7+3...+4......4367219+56+3+7+2+4+8+738+4.2.+61.4.8+1.7.+3:211 512 913 916 521 921 641 841 142 542 842 544 944 546 946 548 948 551 851 951 554 954 556 956 558 958 164::"
  move: r1c1-5
  why: >-
    r4c1, r4c9, r5c9, r5c5, r8c5, r8c7, r3c7 and r1c8 look like a chain of 5s and 9s whose ends both see r1c1. But
    r4c1 has a third mark, 2, so it need not hold either digit.
pattern_cells: linked
practice:
  - ":0000:x:+3.+19+6......2+43.+1+6.+476+2+81+539+2+3.5+79+61.+1+6+5+842+9+73...61+32.+5..3+1.6.5.+62.7+5.+3915+1.+3....6:417 818 719 819 463 863 479 879 493 893 498::"
  - ":0000:x:....197+84+14+75+8.+9+6.8+9.+76+41.+57+89+45+6.1.5+1+4+9..+8+7+6+326+1+7+8+5+4+94.+8.91.57.+71..+5+4.+8...8476.+1:::"
  - ":0000:x:.8.2+7+64+91.+9.+45+138+2+42+19+3+8..+6+93.8+1462.1+6+4.+2+9+8.+3+8.+2.+63+9+14..96+42.3+8.+48.+9..6.....8..+4+9:581 781 584 784 587 787 591 791 593 793 594 794::"
  - ":0000:x:.3.+65148+7+84+7...+6+51+5+1+6+487..3.+7+1..+8.+453+5.+7.4+81..+8+491+57+3.7.+8+543+16.1.+3+8.6+57+4+4+65+1+7.+3.+8:::"
