name: Pattern overlay
aliases: [pattern overlay method, POM, template, templates]
summary: No way of placing all nine of a digit uses this cell.
terms: [terms.house]
intro: >-
  A digit must fit into every row, column and {box} at once. If using a cell would leave some house with no place
  for it, that cell cannot hold the digit.
nudge: "Try a pattern overlay: in which ways can the {digits:s} fit into {area} and the houses nearby?"
say:
  look: Look at the {digit:s}.
  look-without: Look at the {digit:s}, with {taken} now taken.
  suppose: If {supposed} is {digit}, then {forced:so}.
  suppose-not: If {supposed} is not {digit}, then {forced:so}.
  forced: "{house} must use {cell}"
  dead-end: "{house} has no place left"
  cases: "{house} is left with {options:or}"
  all-fail: Every case fails.
  settled: So {cell} is {digit}.
  place: "{placement}."
  remove: So {cell} cannot be {digit}. {removals}.
lesson:
  idea: >-
    The nine cells that hold a digit form a layout, with one in every row, column and box. List the layouts that the
    marks still allow. A cell that none of them uses cannot hold the digit. A cell that all of them use must hold
    it, and is closed to the layouts of other digits. This finds all that one digit alone can show, but a few houses
    are usually enough to show why a cell fails.
  spot: >-
    Choose a digit with few marks left, and copy its places to a blank grid. Start from a house with two places, and
    follow each choice to the end, ticking the cells of every layout that you complete. Cross out the marks that
    never get a tick.
