name: Fireworks
aliases: [firework, triple firework, quadruple firework]
summary: A row and a column confine three digits to three cells around the box where they cross.
intro: >-
  Where a row and a column cross, their {box} has room for each digit only once. So a digit that both lines need
  is in the crossing cell, or else at least one line has it outside the {box}.
nudge: "Look for fireworks: follow {digits} along a row and a column as they leave {area}."
say:
  firework: >-
    Look at {row} and {column}, which cross in {center}. Outside {block}, the row has room for {digits:or} only in
    {in_row}, and the column only in {in_column}. {!within row digits block+in_row}
    {!within column digits block+in_column} If one of these digits is in neither cell, both lines have it inside the
    {box}, and that can only be in {center}. So each of them is in {cells:or}.
    {!holds cells digits by row+column:digits}
  second: >-
    Likewise, outside {block}, {row} has room for {digits:or} only in {in_row}, and {column} only in {in_column}.
    {!within row digits block+in_row} {!within column digits block+in_column} So each of those is in {cells:or}.
    {!holds cells digits by row+column:digits}
  filled: The {digits:count} digits {digits} therefore fill {cells}, one to a cell.
  inside: That leaves no room for anything else:{|} {!loses crossed} {removals}.
  around: >-
    Each of {digits} takes just one of those cells, so {lines:or} has it inside {block}, and the cells of that {box}
    outside both lines cannot:{|} {!loses crossed by all} {removals}.
lesson:
  idea: >-
    Take a row and a column, and the box where they cross. Suppose that each line has just one place for a digit
    outside that box. If the digit is in neither place, both lines need it inside the box, so it is in the crossing
    cell. That is a firework: one of three cells holds the digit. Three digits with the same three cells fill
    them, like a hidden triple bent around a corner. Two fireworks of two digits each, at opposite corners of a
    rectangle, fill its four cells in the same way.
  spot: >-
    Look for a row in which several digits are nearly confined to one box, with the same single cell outside it.
    Then try the three columns through that box for the same digits.
example: ":0000:x:8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..:129 929 139 639 643 943 944 645 989 661 662 663 667 669 917 927 947 967 612 613 958 371 795 249 449::"
near_miss:
  position: ":0000:x:6+5+4+982+3+713+29.4.+6+5+8+8+176+532+4+9.+328...6+5.+8..+2.9+13..+13...8+21.8+2+3.+597+2....+8+134..+3...8+2+6:::"
  move: r6c2-4
  why: >-
    6, 7 and 9 seem to be confined to r8c2, r8c5 and r6c2, where {r8} and {c2} leave the bottom-left box. But
    {r8} has another 7 outside the box, in r8c4, so none of the three cells has to be 7.
pattern_cells: shaded
practice:
  - ":0000:x:.+1+59.732...8....4...+9.6....+24+1..6.5.+5964..8.17+835+9+1+4+6+2934.1....1.+7......+8.2.....4:987 989 997 622 729 889 527 529 236 536 286 386 586 874::"
  - ":0000:x:........3..1..56.9.9..4..7......9.5.7...+5...8.5.4.2....8..2..9...35..1..6........:114 211 212 217 218 242 357 442 614 644 712 715 725 744 774 785 795 814::"
  - ":0000:x:1....7.9.+53..2...8..96..5.+1..53..9...1..8...26....41..3......1..4+1.....7..7...3..:272 273 286 296 414 424 475 479 495 564 574 676 738 754 874 888 898 974 976 994 996::"
  - ":0000:x:.......12........3..23..4....18....5.6..7.8.......9.....85.....9...4+85..47+5..6..8:176 262 362 462 512 526 536 613 617 628 638 645 667 668 669 689 728 738 767 812 928 938::"
