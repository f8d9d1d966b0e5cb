name: Crosshatch
aliases: [crosshatching, hidden single in a box, scanning, slicing and dicing]
summary: Rule out rows and columns until a digit has one place in a box.
intro: >-
  To crosshatch, pick a {box} and a digit that it lacks, and rule out each row and column that already has
  that digit. If one cell is left, the digit goes there.
nudge: "Crosshatch the {digits:s}: which rows and columns through that {box} already have one?"
say:
  step: Where can {digit} go in {house}? {reasons}. Only {cell} is left. {placement}.
  step/brief: Where can {digit} go in {house}? {reasons}. {placement}.
  step/routine: "{house} has one place for {digit}. {placement}."
