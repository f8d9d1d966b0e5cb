name: Forcing net
aliases: [dynamic forcing chain, dynamic chain, contradiction net, net, digit forcing chain]
summary: Follow a supposition with all of its effects together, to a contradiction or a common conclusion.
terms: [terms.house, terms.sees]
intro: >-
  A forcing net follows a supposition and keeps track of all that it forces, so that several forced cells
  together can force another. Those digits hold only for the sake of the argument: just its conclusion is kept.
nudge: Try a forcing net. Start from a mark for {digits:or} in {area}, and keep track of all that it forces.
lesson:
  idea: >-
    In a chain, each link follows from the one before. In a net, a cell can be forced by several earlier
    ones together: one takes its 2, another its 5, and only the 7 is left. Pairs and pointing digits that
    appear on the way count too. If a supposition leaves a cell with no digit or a house with no place for
    one, it is false. If all the cases of a cell or house agree on something, that is true. This is no
    guess, because nothing is kept unless it is proved.
  spot: >-
    Turn to a net when chains have run out. Start in a cell with two marks, or a digit with two places, so
    that a contradiction gives you a digit at once. Prefer a start that forces two or three cells straight
    away, and work on a copy of the board. A supposition that runs dry has proved nothing.
example: ":0000:x:...+9....3..1.+356.+9+39..4..7..+3...9.5.7...+5...8.5.4.2....8..2..9.+9.35..1..6...+9....:615 653 357 358 394::"
near_miss:
  position: ":0000:x:...+9....3..1.+356.+9+39..4..7..+3...9.5.7...+5...8.5.4.2....8..2..9.+9.35..1..6...+9....:615 653 357 358 394::"
  move: r5c3-4
  why: >-
    Suppose that r5c3 is 4. Then {r5} needs its 9 in r5c7 and {r6} needs its 9 in r6c3, and there the singles
    stop. But being stuck is not a contradiction. Every cell still has a digit and every house a place for each, so
    nothing is proved about r5c3.
pattern_cells: unasked
practice:
  - ":0000:x:1.......2.9.4...5...6...7...5.9.3.+7.....7+4......85..4.7.....6+2..3...9.8+7..2.....1:713 615 225 325 825 126 626 826 231 431 135 235 251 651 852 153 157 257 358 958 659 262 167 669 173 175 584 485 691 695::"
  - ":0000:x:.......12........3..23..4....18.+4..5.6..7.8.......9...+6.85.....9.+3.4.5..47+5..6...:413 122 423 728 132 835 836 738 242 458 761 262 462 767 668 669 769 278 378 778::"
  - ":0000:x:1....7.9.+53.+12+9..8..96..5.+1..53..9...1..8...26....4+1..3......1..4+1.....7..7...3..:419 738 448 648 754 558 564 565 768 574 974 286 888 994 898::"
  - ":0000:x:8.9+1+32.5...3+8+7+69...+17+9+54.3.+985.+173....+13.+9....+3.5.+819..74.+91..+31.+87.+3...3..485...:251 257 457 458 259 459 659 759 261 469 278 682 289::"
