name: Nested forcing chain
aliases: [nested chain, nested net, nested forcing net]
summary: A forcing net that gets past its dead spots with smaller arguments inside it.
terms: [terms.house, terms.sees]
intro: >-
  Here even a net runs dry before it proves anything, so side arguments inside it rule out more marks.
  Each of those has a supposition of its own. When it ends, forget its digits and keep only its result.
nudge: >-
  This needs a nested forcing chain. Start from a mark for {digits:or} in {area}, and when that runs dry,
  test further marks on top of it.
lesson:
  idea: >-
    In the very hardest puzzles, no single supposition leads far enough. So make one, follow it until it
    runs dry, and treat what is left as a puzzle of its own. A chain or a net there rules out a mark, for
    as long as the first supposition stands. That lets it run on, and after a few such parts it reaches a
    contradiction, which shows that it was false.
  spot: >-
    Nobody spots these at a glance. Choose a first supposition that forces a lot and whose failure would
    give you a digit, and copy the board as it then stands. Work on the copy with your usual chains and
    nets. Keep the levels apart: what an inner part proves holds only on the copy, never on the real board.
example: ":0000:x:........3..1..56...9..4..7......9.5.7...+5...8.5.4.2....8..2..9...35..1..6........:242 442::"
near_miss:
  position: ":0000:x:........3..1..56...9..4..7......9.5.7...+5...8.5.4.2....8..2..9...35..1..6........:242 442::"
  move: r7c7-5
  why: >-
    Suppose that r1c1 is 2, and on top of that, that r7c7 is 5. Then {r9} needs its 5 in r9c3, which leaves {r1}
    with no place for 5. But that took the 2 in r1c1, which is only supposed. It rules out the 5 in r7c7 inside that
    case, and not on the real board.
pattern_cells: unasked
practice:
  - ":0000:x:1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4+1.....7..7...3..:126 974 976 286 986 994 996::"
  - ":0000:x:1.......2.9.4...5...6...7...5.9.3.......7+4......85..4.7.....6...3...9.8...2.....1:713 615 325 825 826 231 135 235 251 651 852 153 157 257 358 958 659 173 175 275 584 485 691 695::"
  - ":0000:x:.......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47+5..6...:313 124 224 242 747 248 348 456 761 462 665 667 767 275 278 378 179 184 786 788 995 997::"
  - ":0000:x:........3..1..56.9.9..4..7......9.5.7...+5...8.5.4.2....8..2..9...35..1..6........:242 442 644 357::"
