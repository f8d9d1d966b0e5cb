name: 3D Medusa
aliases: [3D coloring, advanced coloring]
summary: Coloring that crosses between digits through cells with two marks.
terms: [terms.house]
intro: >-
  A cell with two marks, like a house with two places for a digit, is a choice with exactly one true side. Where
  such choices join up, their marks fall into two alternating groups: one all true, the other all false.
nudge: "Try a 3D Medusa: start in {area}, and follow the either-or choices among the {digits:s}."
say:
  cell-link: "{cell} is {digits:or} {!marks cell digits}"
  house-link: "{house} has its {digit} in {cells:or} {!places house digit cells}"
  groups: >-
    Follow these either-or choices: {links:semicolons}. Put the two sides of each in opposite groups. Group A is
    {first}. Group B is {second}. One group is all true, and the other all false.
  groups/brief: >-
    {links:semicolons}. So either group A ({first}) or group B ({second}) is all true, and the other all false.
  trap: >-
    {removed:a} in {targets:or} would clash with both {one} from group A and {other} from group B.
    {!then one+other by all} {!loses crossed}
lesson:
  idea: >-
    Label marks instead of cells. Give opposite labels to the two places of a digit in a house, and to the two marks
    of a cell that has only two. One label is true throughout. A mark that clashes with both labels, in its own cell
    or along a house, can be crossed out. A label is false if it appears twice in a cell, twice for one digit in a
    house, or would rule out every mark of some cell. Then write in every mark that has the other label.
  spot: >-
    Start where cells with two marks are thick, and spread two labels as far as they go, changing digits inside
    those cells. Look first for a label that clashes with itself. Then check the unlabeled marks, above all those in
    a cell that already has a labeled one.
example: ":0000:x:+5.8...+7+2+1..+71+82..5.2+1.5+78..+4+16+5983+7+2+8.+37+2+1...27.+643.+1+81.2.....773..+1.+2.9.8.2+7.+15+3:612 628 334 472 478::"
near_miss:
  position: ":0000:x:.52....7+8+4+7+18+5+29638+3.+7..+5..+7..+21+4835.4..7.....+1...9...5+2+3........7.2+5+3..1.43.7+256:614 915 651 951 653 953 656 661 663 665 674 975 982 684::"
  move: r3c6-6
  why: >-
    {r3} has its 9 in r3c3 or r3c5, so it looks as if one of those cells must be 6, which would rule out r3c6. But
    r3c5 has a third mark, 4. Its 6 and 9 can both be false, so they cannot be given opposite labels, and r3c6 keeps
    its 6.
includes: [simple-coloring]
pattern_cells: linked
practice:
  - ":0000:x:+3+2..4+6..75+76......4+8.7.3.62+61.+37.4+2..9+42+6.1..+23.+4..+6..+1+6..9.....526+3+4.81.+431....6:917 926 829 577 778 798::"
  - ":0000:x:59.2.+4.3..+8..+57....4.+9.86.5.+3.596........+32+5..+58.+21.6+34.+5..+9.1+28+2...+539+43.+9.42+5.+6:121 747 859 767 675::"
  - ":0000:x:.+8.6+59.+4+22.58+3+4..+74..+21+7..+8...+9+8.4.+3...7.38..+83..2...9..8.7.+2345+7...+29+81.+42.+987..:628 142 642 548 151 152 652 952 558 658 691 594::"
  - ":0000:x:...+4.17..+54.+2786.......+9.24.....2.61....+1+73..3...9+4..798.+7+2+3...+72+51+4693+8.349+8+5.7.:634 542 843 952 953::"
