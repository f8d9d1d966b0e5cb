name: Unique rectangle, type 3
aliases: [unique rectangle, ur, ur3, unique subset, uniqueness test 3]
summary: The extra marks of two corners act as one cell of a subset.
terms: [uniqueness.assumption]
intro: >-
  When one of two corners of a rectangle must take an extra digit, the two act like a single cell with just
  those extra marks, and that cell can be part of a pair or a larger set.
nudge: >-
  Look for a unique rectangle on {digits} in {area}: two corners form a subset with other cells of their house.
lesson:
  idea: >-
    Four cells in two rows, two columns and two boxes cannot end up with just two digits, or the puzzle would have
    two solutions. In type 3, two neighboring corners have different extra marks, and at least one of them must
    take an extra. Count the two as one cell that holds only the extras. That cell can complete a naked pair,
    triple or quad in a house that both corners share.
  spot: >-
    Find a rectangle with a naked pair on one side, and list the extra marks of the other side. Look along that
    side's line, and in its box, for cells made of the same digits. With two extras, one cell with just those
    two marks is enough.
