name: Cell forcing chain
aliases: [cell forcing chains, kraken cell, forcing chain]
summary: Every digit that one cell could hold leads to the same conclusion.
terms: [terms.sees]
intro: >-
  A cell must hold one of its marks. A cell forcing chain follows each of them in turn, and whatever comes
  out the same in every case is certain.
nudge: Try a cell forcing chain. One cell of {area} can hold only {digits:or}; follow each of those in turn.
lesson:
  idea: >-
    Take a cell with three or more marks and follow a chain from each one: this digit here forces that
    digit there, and so on. You do not know which chain is the true one, but one of them is. So if all of
    them rule out the same mark, or put the same digit in the same cell, that holds whichever it is.
  spot: >-
    Look for a chain that almost works, spoiled by a third mark in one of its cells. The two good marks
    already lead to a removal, so follow the third and see whether it gets there too. Cells with three
    marks that see several two-mark cells are the best places to start.
example: ":0000:x:1.......2.9.4...5...6...7...5.9.3.+7.....7+4..+5...85..4.7.+9...6+2..3...9.8+7..2.....1:313 713 813 514 615 317 817 821 823 225 325 825 126 626 826 327 329 231 331 431 234 135 235 835 938 839 841 251 651 851 852 153 157 257 358 958 262 266 167 967 669 472 175 584 485 691 594 695 596::"
near_miss:
  position: ":0000:x:1.......2.9.4...5...6...7...5.9.3.+7.....7+4..+5...85..4.7.+9...6+2..3...9.8+7..2.....1:313 713 813 514 615 317 817 821 823 225 325 825 126 626 826 327 329 231 331 431 234 135 235 835 938 839 841 251 651 851 852 153 157 257 358 958 262 266 167 967 669 472 175 584 485 691 594 695 596::"
  move: r3c8-3
  why: >-
    If r3c9 is 3, then r3c8 is not. If r3c9 is 9, then r3c5 must be 3, and again r3c8 is not. But r3c9 has a third
    mark, 4, and no chain from it rules out the 3 in r3c8. Every case must agree.
pattern_cells: unasked
practice:
  - ":0000:x:6..+8+73+1+5...8.1..+7.+17.5.....+7...........7+8.5.18..9..+76..+61..7.8.9.+7+1.86.53+8.64..+17:422 227 427 429 933 937 338 342 442 343 947 348 452 253 353 462 275 375 296::"
  - ":0000:x:9...+7382.7.+829......+3.6+81+7+9.+92+6..+7....17...9.63+7.8...1.8.+3..5.+73+7+5..6.......57.3.:432 184 287 192::"
  - ":0000:x:8.9+1+32.5...3+8+7+69...+17+9+54.3.+985.+173....+13.+9....+3.5.+819..74.+91..+31.+87.+3...3..485...:251 457 458 259 459 659 759 261 469 682::"
  - ":0000:x:.6.+3.4+8..5..6+2+71..4..8.9.2.+6.4.+78......9+3+146..31.+4+6..8...1+93.8....4625.3+3..+7+8+5...:928 548 773 998 699::"
