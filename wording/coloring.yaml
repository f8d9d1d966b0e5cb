trapped: "{removals}."
false-group: But {fault}. So group A is the false one. {!loses crossed by all} {removals}.
clash-in-house: >-
  {cells} are both in group A, and {house} cannot have two {digit:s} {!open cells digit} {!inside cells house}
clash-in-cell: group A would put both {digits} in {cell} {!open cell digits}
empties: >-
  {cell} can only be {marks:or}, {!marks cell marks} and group A would rule out each of those, with {killers}
  {!open killers}
