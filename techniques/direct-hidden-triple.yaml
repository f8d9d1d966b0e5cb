name: Direct hidden triple
summary: A hidden triple that leaves one place for another digit, seen without pencil marks.
intro: >-
  When three digits can go in only three cells of a row, column or {box}, those cells are as good as
  filled, even before you know which digit goes where.
nudge: Find where {digits} can go in {area}. Once their cells are taken, another digit has one place left.
