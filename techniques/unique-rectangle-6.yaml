name: Unique rectangle, type 6
aliases: [unique rectangle, ur, ur6, uniqueness test 6]
summary: One digit of a rectangle forms an X-Wing, and only one of its diagonals is safe.
terms: [uniqueness.assumption]
intro: >-
  When a digit must take one diagonal of a rectangle or the other, one of the two choices may leave the puzzle
  with two solutions.
nudge: >-
  Look for a unique rectangle on {digits} in {area}: one of the digits forms an X-Wing on its corners.
say:
  step: >-
    So the {digit:s} take one diagonal or the other. If they took {roof}, then {floor} would both be {other}, and no
    corner would have another digit. {removals}.
lesson:
  idea: >-
    Four cells in two rows, two columns and two boxes cannot end up with just two digits, or the puzzle would have
    two solutions. In type 6, two opposite corners have only those two marks, and one of the digits forms an X-Wing
    on the rectangle. If it took the corners with extra marks, the plain corners would both get the second digit.
    So it must take the plain corners.
  spot: >-
    Look for two cells with the same two marks on a diagonal, in two boxes that are side by side or one above the
    other. Check whether one of the digits has no place outside the rectangle in both rows, or in both columns.
