name: Multi-sector locked set
aliases: [MSLS, multi-sector naked set, multifish, multi-fish]
summary: The cells where some rows cross some columns need every digit that those lines can supply.
terms: [terms.house]
intro: >-
  A naked subset can spread over several houses. If a group of cells needs as many entries as its houses can give,
  then it gets them all, and there are none left for other cells.
nudge: "Look for a multi-sector locked set: count the digits in the cells where {area} cross four or five columns."
say:
  look: >-
    Look at the {size} empty cells where {rows} cross {columns}. Every mark in them is on this list:
  set: the cells that are counted
  by-row: supplied by its row
  by-column: supplied by its column
  by-box: supplied by its box
lesson:
  idea: >-
    Take four or five rows and four or five columns, and the empty cells where they cross. For each digit, count the
    rows in which those cells have it, or the columns if there are fewer. That is the most times that the digit can
    appear among them. If the counts of all digits add up to just the number of cells, every digit must appear that
    often. So each counted line has its digit inside the group, and loses it everywhere else.
  spot: >-
    Look in very hard puzzles for a set of four digits that are given often in some rows and hardly at all in some
    columns, with the other five digits the other way round. Where those lines cross, nearly every cell should be
    empty. Count the first digits along the rows and the others along the columns.
example: ":0000:x:8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..:::"
near_miss:
  position: ":0000:x:8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..:::"
  move: r3c6-1
  why: >-
    {r3} is one of the counted rows, and r3c1 and r3c9 both have a 1, so it looks as if one of them must take it. But
    the 1s were counted along {c1,c9}, and could be in other rows. {r3} gives the set only its 4 and its 5.
practice:
  - ":0000:x:1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1:::"
  - ":0000:x:.......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47+5..6...:::"
  - ":0000:x:.......39.....1..5..3.5.8....8.9.5.6.7...2...1..4.......9.8..5..2....6..4..7.....:615 716 221 422 625 154 354 654 366 666 766 374 695::"
  - ":0000:x:3..4+8..12+8......+53..23..48....8....5+56..74+8..2+8..+59.....85.....9...4+85..47+5..6..8:224 342 343 246 347 747 348 172 677 278 182 383::"
