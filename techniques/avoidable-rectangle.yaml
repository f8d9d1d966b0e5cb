name: Avoidable rectangle
aliases: [ar]
summary: Digits that you have placed must not become part of a rectangle that could be swapped.
terms: [terms.sees, uniqueness.assumption]
intro: >-
  Digits that you wrote in yourself are not fixed by the puzzle as givens are, so they too can be part of a
  pattern that would allow two solutions.
nudge: >-
  Look for an avoidable rectangle on {digits} in {area}: some of its corners are filled in already.
say:
  rectangle: >-
    Look at the rectangle of {cells}. It has {placed}, and none of its corners is a given. If all four ended up as
    {pair:s}, the two digits could trade places, and every row, column and {box} would still be right. Assuming
    that the puzzle has one solution, some corner must take another digit.
  rectangle/brief: >-
    Look at the rectangle of {cells}, which has {placed} but no given. Assuming one solution, they cannot all be
    {pair:s}, which could trade places.
  lone: Only {roof} is still empty. {removals}.
lesson:
  idea: >-
    A finished puzzle never has four cells in two rows, two columns and two boxes that hold just two digits,
    unless one of them is a given. Otherwise swapping the digits would make a second solution. So if you have
    filled three such corners yourself, the fourth cannot complete the pattern. If you have filled two, and the
    others have the same one alternative, one of them takes it.
  spot: >-
    You need to tell your own entries from the givens. Look for two of your entries in one box and one line, and
    for one of the same digits, also yours, across from them in a parallel line. Then check the fourth corner.
