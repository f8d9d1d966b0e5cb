name: Naked single
aliases: [sole candidate, lone single, single candidate]
summary: Only one digit fits in a cell.
intro: Every cell needs a digit. If eight of the nine are ruled out for it, it takes the ninth.
nudge: "Look for a naked single: one empty cell of {area} can take nothing but {digits}. Which?"
say:
  step: What can go in {cell}? {reasons}. Only {digit} is left. {placement}.
  step/routine: Only {digit} fits in {cell}. {placement}.
  holds: "{house} already has {digits}"
  holds/brief: "{house} has {digits}"
  last-mark: "{cell} has one mark left, {digit}. {placement}."
  last-mark-after: "{gone}, so {digit} is its only mark left. {placement}."
  last-mark-after/routine: "{cell} has one mark left, {digit}. {placement}."
