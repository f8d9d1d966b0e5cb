name: Nishio
spoken: Nishio
aliases: [nishio forcing chain, single digit forcing net]
summary: Putting a digit in one cell would leave some house with no place for it.
terms: [terms.house, terms.sees]
intro: >-
  A Nishio tests one mark by following that digit alone. If the other houses cannot then all get the digit,
  the mark is wrong. Nothing is written in until the test is over.
nudge: "Try a Nishio: suppose that one of the {digits:s} in {area} is right, and follow only that digit."
lesson:
  idea: >-
    Every house needs each digit once. Suppose that a digit goes in a certain cell, and strike it from the
    cells which that one sees. Some house may now have one place left for it, which strikes it from more
    cells, and so on. If a house ends up with no place at all, the digit cannot go in the first cell. Unlike
    a chain, a Nishio remembers all that it has struck, so a house with three or four places can also be
    brought down to one.
  spot: >-
    Pick a digit with many marks, in houses that have two or three places each. Test a cell that sees one
    place of several such houses. Put a coin on each forced cell, and after each coin look for a row, column
    or box whose marks are all seen by coins. If every house gets its coin, the test has shown nothing.
example: ":0000:x:...+9....3..1.+356.+9+39..4..7..+3...9.5.7...+5...8.5.4.2....8..2..9.+9.35..1..6...+9....:615 653 357 358 394 786 796 797::"
near_miss:
  position: ":0000:x:...+9....3..1.+356.+9+39..4..7..+3...9.5.7...+5...8.5.4.2....8..2..9.+9.35..1..6...+9....:615 653 357 358 394::"
  move: r7c7-5
  why: >-
    With 5 in r7c7, {r9} needs its 5 in r9c3, and then {r1} needs its 5 in r1c1. {r3} loses r3c3 and r3c7, so it
    seems to have no place for 5. But r3c9 is still open, and one place is all that a house needs.
pattern_cells: unasked
practice:
  - ":0000:x:.......39+8+9.+3.1..5..3.5.8....8+19...6+97...2...1..4.......9.8..5..2....6..4+8.7.....:513 613 214 553 666 277 379 189 193 413 479 488::"
  - ":0000:x:1.......2.9.4...5...6...7...5.9.3.+7.....7+4......85..4.7.....6...3...9.8+7..2.....1:713 615 325 825 826 231 431 135 235 251 651 852 153 157 257 358 958 659 173 175 275 584 485 691 695 126::"
  - ":0000:x:6..+8+73+1+5...8.1..+7.+17.5.....+7...........7+8.5.18..9..+76..+61..7.8.9.+7+1.86.53+8.64..+17:422 227 933 937 338 342 442 343 947 348 452 253 353 462 275 375 296::"
  - ":0000:x:..1..6..5....9......+42153..56+81.+92.4439..+2.8.+1+72......+21+6+9.....+84..2+1.96..76.8..2:375 598 727::"
