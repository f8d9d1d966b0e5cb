name: Unique rectangle, type 1
aliases: [unique rectangle, ur, ur1, unique corner, uniqueness test 1]
summary: Three corners of a rectangle have the same two marks, so the fourth takes neither.
terms: [uniqueness.assumption]
intro: >-
  When three corners of a rectangle have only the same two marks, the fourth corner may be all that keeps the
  solution unique.
nudge: >-
  Look for a unique rectangle in {area}: three corners have only {digits}.
lesson:
  idea: >-
    Take four cells in two rows, two columns and two boxes, none of them a given. If they ended up holding just two
    digits, you could swap those digits and have a second solution. A proper puzzle has only one, so this deadly
    pattern never happens. When three corners have only those two marks, the fourth must be something else.
  spot: >-
    Look for three cells with the same two marks that form a right angle, two of them in one box. Find the fourth
    corner, and check that the rectangle lies in exactly two boxes. Use this only on a puzzle that you know to
    have one solution.
