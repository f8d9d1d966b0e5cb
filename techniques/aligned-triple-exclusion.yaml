name: Aligned triple exclusion
aliases: [ate, aligned triple, aligned triplet exclusion]
summary: A mark fails with every way to fill two more cells, because the three would starve a neighbor.
terms: [terms.sees]
intro: >-
  Three cells cannot take all the marks of a cell that sees them. A mark that fails with every way to fill the other two
  cells is wrong.
nudge: >-
  Look for an aligned triple exclusion: three cells in {area} that could leave a neighbor with no digit. Try
  {digits:a-or} in one of them.
lesson:
  idea: >-
    List the ways to fill three cells. Strike each way that repeats a digit in a house, or that starves a neighboring
    cell by taking all its marks. A mark that appears in none of the ways that remain can be crossed out.
  spot: >-
    Try the three cells where a box meets a line, since they share the most neighbors. It pays only when several of
    those neighbors have two or three marks, all drawn from the digits of the three cells.
example: ":0000:x:1.......2+29.4...5...6...7...5.9.3.+7.....7...+5...85..4.7.....6...3...9.8+7..2+7....1:412 713 315 616 317 817 918 325 825 626 826 327 431 235 335 136 339 841 843 145 152 452 453 157 257 857 358 958 661 363 963 266 369 472 173 473 573 174 374 275 476 979 481 584 685 695 596 397 497::"
near_miss:
  position: ":0000:x:1.......2+29.4...5...6...7...5.9.3.+7.....7...+5...85..4.7.....6...3...9.8+7..2+7....1:412 713 315 616 317 817 918 325 825 626 826 327 431 235 335 136 339 843 145 152 452 453 157 257 857 358 958 661 363 963 266 369 472 173 473 573 174 374 275 476 979 481 584 685 695 596 397 497::"
  move: r5c3-1
  why: >-
    With a 1 in r5c3, r4c3 is 4, and r8c1 is 5 or 6. A 5 would starve r8c3, and a 6 seems to starve r4c1. But r4c1 can
    also be 8, so that case survives.
includes: [aligned-pair-exclusion]
pattern_words: the triple, and the neighbors that limit it
practice:
  - ":0000:x:.......12........3..23..4....18....5.6..7.8.......9...+6.85.....9.+3.4.5..47+5..6...:711 812 716 917 122 723 923 224 624 924 726 826 628 132 536 638 242 251 454 256 262 164 167 668 469 669 176 179 979 286 189 997 199::"
  - ":0000:x:81+6..9..55+47+6.....+39+2...6..+1.......6923.6...8+6..9.....2+3+9+581+4+67+4+517+9+6..3+76+8.2.5+19:314 228 434 436 747 748::"
  - ":0000:x:8.9+1+32.5...3+8+7+69...+17+9+54.3.+985.+173....+13.+9....+3.5.+819..74.+91..+31.+87.+3...3..485...:457 458 459 759 469::"
  - ":0000:x:..+9...3..7.+8...692..2......+85+6+7429+1+3+9+736..+2.4..1...76.6.4.....+9..59..4.7+3+9+745+812+6:514 516 518 818 534 135 136 536 538 838::"
