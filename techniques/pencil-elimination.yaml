name: Pencil marks
aliases: [pencil in, penciling in, pencilling in, candidates, notes]
summary: Note what could go in each cell, and cross out what placed digits rule out.
intro: Pencil marks are small digits that list what could still go in a cell.
nudge: "Work on your pencil marks: which digits do the row, column and {box} of each empty cell rule out?"
say:
  write-all: >-
    No digit can be placed just by looking, so it is time to pencil in. In each empty cell, write the digits
    that its {box} lacks, then cross out those that its row or column already has.
  for-example: >-
    For example, the row, column and {box} of {cell} hold {taken} between them, which leaves {digits}.
  keep-up: >-
    From here on, each time you write a digit, cross it out of the other cells in its row, column and {box}.
  tidy: Some of your marks clash with a digit already placed in the same row, column or {box}. {removals}.
