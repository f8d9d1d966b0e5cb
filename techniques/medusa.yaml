name: 3D Medusa
aliases: [3D coloring, advanced coloring]
summary: Coloring that crosses between digits through cells with two marks.
terms: [terms.house]
intro: >-
  A cell with two marks, like a house with two places for a digit, is a choice with exactly one true side. Where
  such choices join up, their marks fall into two alternating groups: one all true, the other all false.
nudge: "Try a 3D Medusa: start in {area}, and follow the either-or choices among the {digits:s}."
say:
  cell-link: "{cell} is {digits:or}"
  house-link: "{house} has its {digit} in {cells:or}"
  groups: >-
    Follow these either-or choices: {links:semicolons}. Put the two sides of each in opposite groups. Group A is
    {first}. Group B is {second}. One group is all true, and the other all false.
  trap: "{removed:a} in {targets:or} would clash with both {one} from group A and {other} from group B."
lesson:
  idea: >-
    Label marks instead of cells. Give opposite labels to the two places of a digit in a house, and to the two marks
    of a cell that has only two. One label is true throughout. A mark that clashes with both labels, in its own cell
    or along a house, can be crossed out. A label is false if it appears twice in a cell, twice for one digit in a
    house, or would rule out every mark of some cell.
  spot: >-
    Start where cells with two marks are thick, and spread two labels as far as they go, changing digits inside
    those cells. Look first for a label that clashes with itself. Then check the unlabeled marks, above all those in
    a cell that already has a labeled one.
