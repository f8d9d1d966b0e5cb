name: Direct pointing
summary: Pointing that leaves one place in another box, seen without pencil marks.
intro: >-
  Even before a digit is placed in a {box}, you may know which row or column it will be in. That rules out
  the line elsewhere, just as a placed digit would.
nudge: >-
  Crosshatch the {digits:s} in both. In one, the places that are left lie in a line, and that settles the
  other.
