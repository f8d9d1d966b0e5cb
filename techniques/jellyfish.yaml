name: Jellyfish
spoken: Jellyfish
summary: Four rows keep a digit within four columns, or the other way round.
intro: >-
  When four rows have room for a digit only within the same four columns, they use up that digit in all four
  columns. The same goes with rows and columns swapped.
nudge: "Look for a Jellyfish: where can {digits} go in {area}?"
lesson:
  idea: >-
    Four rows each need the digit, each in a different column. If all their places lie in just four columns, those
    columns get their digit from these rows, so it can be crossed out of the columns' other cells. Each row may have
    two, three or four places. Rows and columns can swap roles.
  spot: >-
    Try it only on a digit that is placed once at most; otherwise a smaller pattern does the same work. List the
    rows with up to four places. Take two whose columns overlap, and add rows that bring in as few new columns as
    possible.
example: ":0000:x:.2+9...3.+5.51+93.6..6+3+78+5.49.+5.4.1923.+2+9.....5.+17..2.+94.7.+2+3+46+5.994.+2...+6+3+3...+9..2+4:116 729 754 757 196 197::"
near_miss:
  position: ":0000:x:.5.+4+8+1.+9..+98.271+4.4.+1.+69..8+836+2+1.+97.+7+42+9+3...+1+51+98+7..3.1.+57+43..9+9.46+5+2.+13...1+984..:717 691 792::"
  move: r6c9-6
  why: >-
    {c2,c6,c7,c8} nearly keep their 6s within {r5,r6,r7,r9}. But r1c7 can also be 6, which makes a
    fifth row. If {c7} uses it, one of the four rows needs a 6 from another column, so r6c9 keeps its mark.
practice:
  - ":0000:x:...82.+63.8.6.+39...+3..+6+54.+81..8+2..4+1+32+3..+4.+8+67..1386....5346+2..+8..2..+8+3..9+8+45.3.2+6:711 712 519 722 727 732 741 742 561 962 569 184 788 988 989::"
  - ":0000:x:.4+23+1.+9751.+9....+2....29.+1..+79.6.13.+22..+9...17+4+1..+2.+5....7+1..254.+245..+7+6+1+56+1+47+2+8..:425 332 832 633 636 836 845 553 853 456 876::"
  - ":0000:x:3....6.1.6...8..+2.+81.+4..9+659..+8+47.+5.+4..5.9....58.6.4+9..+84.1.6.9+1..+6.+85+4..6...42+81:215 719 324 326 729 235 243 343 253 353 753 357 757 259 359 759 771 382 782 783 593 794 795::"
  - ":0000:x:.2+9...+3.5.51+93.6..+63+785.49.+5.4.19+23.2+9.....5.+17..2.+9+4.7.+2+3+46+5.+994.+2...+63+3...+9..24:116 729 754 757 196 197::"
