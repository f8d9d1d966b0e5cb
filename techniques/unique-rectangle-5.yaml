name: Unique rectangle, type 5
aliases: [unique rectangle, ur, ur5, uniqueness test 5]
summary: Opposite corners of a rectangle, or three corners, have the same extra mark.
terms: [terms.sees, uniqueness.assumption]
intro: >-
  When a rectangle has the same two marks in every corner and just one other digit, that digit must be used,
  even if its marks are in opposite corners.
nudge: >-
  Look for a unique rectangle on {digits} in {area}: opposite corners have the same extra mark.
lesson:
  idea: >-
    Four cells in two rows, two columns and two boxes cannot end up with just two digits, or the puzzle would have
    two solutions. In type 5, the only other mark in the rectangle is one digit, in two opposite corners or in
    three. One of those corners must take it, so no cell that sees them all can.
  spot: >-
    Look for a rectangle whose corners have only three digits between them. Few cells see opposite corners: look
    in the box of one corner, along the line of the other.
