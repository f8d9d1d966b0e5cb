name: Direct hidden pair
summary: A hidden pair that leaves one place for another digit, seen without pencil marks.
intro: >-
  When two digits can go in only two cells of a row, column or {box}, those cells are as good as filled,
  even before you know which digit goes where.
nudge: Find where {digits} can go in {area}. Once their cells are taken, another digit has one place left.
