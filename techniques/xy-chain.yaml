name: XY-Chain
aliases: [y-chain, y-cycle, xy-cycle, xy-loop, bivalue chain]
summary: A chain of cells with two marks each, in which every cell forces the next.
terms: [terms.sees]
intro: >-
  A cell with two marks that loses one must take the other. An XY-Chain runs through such cells, each of which sees
  the next and takes a mark from it.
nudge: Look for an XY-Chain. Start in {area}, at a cell with two marks, and ask what follows if it is not {digits:or}.
lesson:
  idea: >-
    Start at a cell with two marks and suppose that it is not the first of them. Then it is the second, which forces a
    two-mark cell that it sees, which forces another. If some cell along the way is forced to the digit that you first
    set aside, then that cell or the starting cell holds it, and no cell that sees both can. If the ends see each other,
    the chain is a loop, and every two neighbors in it clear the digit that they share from their house.
  spot: >-
    Look when many cells are down to two marks. Pick two that share a digit and both see a third mark of that digit,
    then try to walk from one to the other, leaving each cell by the digit that you did not enter it with.
example: ":0000:x:..697..8...+56+287...+8+7+51.....+7.1......58+2.+9.+7....7..4..79+4+86+215+3+5+234+9+1+8+67+86+13+5+79+24:411 121 421 928 331 431 337 938 241 341 941 346 446 347 647 649 949 651 261 961 366 169 669 969::"
near_miss:
  position: ":0000:x:..697..8...+56+287...+8+7+51.....+7.1......58+2.+9.+7....7..4..79+4+86+215+3+5+234+9+1+8+67+86+13+5+79+24:411 421 928 331 431 337 938 241 341 941 346 446 347 647 649 949 651 261 961 366 169 669 969::"
  move: r5c1-3
  why: >-
    If r5c7 is not 3, it is 6, so r5c9 is 1 and r2c9 is 9, which seems to make r2c1 a 3. But r2c1 has a third mark, 1,
    so losing its 9 does not settle it, and r5c1 keeps its 3.
includes: [xy-wing, remote-pair]
practice:
  - ":0000:x:2+4195+3+87+66....+8+13.83.1.+69+4...+4.826+17.8+6..+4+3+29..+26.+95+8+4+4+2..957+61...+2.+1+4+9+8.....7253:722 761 381 582 783 992::"
  - ":0000:x:7+5+438+6+1+29+1+9+8..4+5+36.3.51+9.+8.9+8..4+3.+5+1+3+2+1+9+5+7+648.4.+8.13+9..1...8.+6.+87...+2.1..+63+1958+7.:279 479 489::"
  - ":0000:x:..3.+9.2.5+2.+5...+9.66.+97+2+53.+8+3.+2...4.986.95.+7+23+9.7....8+1.2.+58+9.+3.5+3..4.+89..983.....:711 112 412 122 422 644 646 196 198 498 798::"
  - ":0000:x:+1926+3+7+4+5+86+4.+1..+7+39+73..+941+6+2.+7.95.3.+6+9.+3+4+6.+527.567.+3+9.+43+2...+96+7...+9+3+76+24..+672..+89+3:843 846 573 873 175::"
