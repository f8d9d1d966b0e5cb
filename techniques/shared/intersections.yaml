title: Intersections
step: >-
  In {base}, {digit} can only go in {cells:or}. Whichever it is, that will be the {digit} of {cover}, so the rest
  of the {cover:kind} cannot have one. {removals}.
confined: In {house}, {reasons}, so {digit} must go in {cells:or}.
only-gaps: In {house}, {digit} must go in {cells:or}.
locked: Whichever it is, that will be the {digit} of {cover}.
single: But {closed} {closed:is|are} in {cover}, whose {digit} is spoken for. {placement}.
