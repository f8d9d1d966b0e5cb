name: Direct claiming
summary: Claiming that leaves one place in another line, seen without pencil marks.
intro: >-
  Even before a digit is placed in a row or column, you may know which {box} it will be in. That rules out
  the rest of the {box}, just as a placed digit would.
nudge: Follow the {digits:s}. In one line their places all lie in one {box}, and that settles the other line.
