name: ALS-XY-Wing
aliases: [almost locked sets xy-wing, als wing]
summary: An XY-Wing whose three parts are almost locked sets.
terms: [terms.house, terms.sees, als.term]
intro: >-
  An ALS-XY-Wing links three almost locked sets. Locking the first takes a digit from the second, which locks it and
  takes a digit from the third.
nudge: >-
  Look for an ALS-XY-Wing: three linked almost locked sets. Start with one in {area}, and ask what follows if it has
  no {digits:or}.
lesson:
  idea: >-
    A middle set shares one digit with a first set and a different digit with a last set, each time so that only one of
    the two can hold it. The middle set cannot lose both, so the first set or the last loses its link and is locked. A
    digit that both of those have must be in one of them, and a mark that sees all its places there is wrong.
  spot: >-
    Look for an XY-Wing that fails because one cell has an extra mark. A neighbor of that cell may make up an almost
    locked set with it, which can play the same part.
example: ":0000:x:+734.2.5.6..24.....5....7....1.......4+537.....29..6...43..........5..93.+8.+4.5..172:621 821 825 633 833 134 934 837 937 138 338 838 938 846 647 648 857 864 866 868 672 872 773 973 682 693::"
near_miss:
  position: ":0000:x:.......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....:213 413 513 613 622 723 228 132 934 541 147 247 347 651 653 154 457 665 366 666 367 567 768 868 269 672 177 781 583 385 188 889 193 695 199::"
  move: r7c4-1
  why: >-
    Without a 1 in r4c4, the cells r4c4, r4c6 and r6c5 hold 3, 5 and 7, with the 5 in {r4}. That seems to lock r1c7,
    r2c7, r4c7 and r7c7, and so make r7c2 a 1. But r1c7 can also be 1, so those four cells have six digits, and losing
    one does not lock them.
practice:
  - ":0000:x:8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..:115 116 917 927 131 433 439 943 344 645 947 848 251 959 661 961 662 663 865 266 667 967 269 669 371 372 376 385 389 989 895::"
  - ":0000:x:9.63+274+8..+725..6+3+9..3..9.27......+7+4.7....3.582...+7596...+7..8.9...59.28+74...7..3+1.:831 132 532 141 841 142 842 152 162 172 372 672 692::"
  - ":0000:x:.......12........3..23..4....18....5.6..7.8.....+6.9.....85.....9+1..4.5..47+5..6...:714 821 522 922 723 225 526 628 828 531 631 831 832 835 836 939 246 248 448 156 456 265 769 275 276 277 977 278 378 679 788 888 298::"
  - ":0000:x:+1+72+9+4+58635+49...7...+6.+172+5+4+9+4..+2.9..7...65...4.....+4....34....957..4+9.3.898+1+5+2+3+4+7+6:148 158 258 261 168 268::"
