name: Death Blossom
summary: Whichever digit one cell takes, it locks a set that holds the same digit.
terms: [terms.house, terms.sees, als.term]
intro: In a Death Blossom, every mark of one cell, the stem, would lock such a set, its petal.
nudge: Look for a cell in {area} whose marks would each force {digits:a-or} into an almost locked set nearby.
say:
  stem: "{stem} is {digits:or}."
  petal: If it is {lost}, then {cells} lose their {lost} and must hold {kept}, with the {digit} in {here:or}.
  petal-cell: If it is {lost}, then {cells} must be {digit}.
  stem-itself: Otherwise {stem} is {digit} itself.
  end: In every case there is {digit:a} in {cells:or}. {targets} {targets:sees|see} each of those cells, so {removals}.
lesson:
  idea: >-
    Choose a stem cell, and for each of its marks a petal: an almost locked set in which every place of that digit sees
    the stem. Whatever the stem holds, one petal loses a digit and must hold all the rest. If all the petals have some
    other digit in common, a mark that sees its every place in them is wrong.
  spot: >-
    Try a stem with three marks that sees several two-mark cells with a digit in common. Where one mark has no such
    cell, look for two or three cells that can do the job together.
