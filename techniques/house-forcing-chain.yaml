name: House forcing chain
aliases: [region forcing chain, unit forcing chain, kraken house, kraken row, kraken column, kraken box]
summary: Every place for a digit in one house leads to the same conclusion.
terms: [terms.house, terms.sees]
intro: >-
  A house must have each digit in one of its open places. A house forcing chain follows each place in turn,
  and whatever comes out the same in every case is certain.
nudge: Try a house forcing chain. Follow each place for {digits} in {area} in turn.
lesson:
  idea: >-
    Take a digit with three or more places in a row, column or box, and follow a chain from each place.
    The digit goes in one of them, so one of the chains is true. If all of them rule out the same mark, or
    put the same digit in the same cell, that holds wherever the digit goes.
  spot: >-
    Look for a chain that needs a digit to have two places in a house where it has three. Two of the places
    already lead to a removal, so follow the third. It helps when one place sees the target directly, since
    that case then needs no chain at all.
example: ":0000:x:.6.+3.4+8..5..6+2+71..4..8.9.2.+6.4.+78......9+3+146..31.+4+6..8...1+93.8....4625.3+3..+7+8+5...:928 548 852 773 998 699::"
near_miss:
  position: ":0000:x:.6.+3.4+8..5..6+2+71..4..8.9.2.+6.4.+78......9+3+146..31.+4+6..8...1+93.8....4625.3+3..+7+8+5...:928 548 852 773 998 699::"
  move: r6c8-5
  why: >-
    If {r4} has its 5 in r4c9, then r6c8 is not 5. If it has it in r4c2, then {c4} needs its 5 in r6c4, and
    again r6c8 is not 5. But {r4} has a third place, r4c4, and no chain from there rules out the 5 in r6c8.
pattern_cells: unasked
practice:
  - ":0000:x:+47.2+519....+9.+734...1..4+9...3..9+6.....+97+12+53.4+15.+38...+97..5+3+2.9.93.7+1+62+4...1+4+98...:829 839 843 747 698::"
  - ":0000:x:9...+7382.7.+829......+3.6+81+7+9.+92+6..+7....17...9.63+7.8...1.8.+3..5.+73+7+5..6.......57.3.:432 287 192::"
  - ":0000:x:.......12........3..23..4....18.+4..5.6.+17.8.....+6.9...+6.85.....9.+3.4.5..47+5..6...:413 122 423 224 728 132 835 836 738 242 247 347 248 348 458 958 761 262 462 767 769 275 276 777 977 278 378 778 179 286 786 295 995 997 298::"
  - ":0000:x:1..54.....+48+6+3+192..3.78...19+8+2+315+67447+1+8+9+6..235+6+4+2+7......173......2+6+8...8..+95+4...:912 531 571 973 983 587 588::"
