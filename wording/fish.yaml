title: Fish
fin: >-
  A fish is a set of houses whose places for a digit all fit into as many other houses. A fin is a stray place that
  keeps the pattern from fitting.
look: Look at the {digit:s}. {rooms:semicolons}.
room: "{base} has room for one only in {crossing}"
room-too: "{base} only in {crossing}"
plain: >-
  These {bases:count} {bases:kinds} each need {digit:a}, each in a different {covers:kind}, so between them they
  supply the {digit:s} of {covers}. No other cell of those {covers:kinds} can be {digit}. {removals}.
plain/brief: So these {bases:count} {bases:kinds} supply the {digit:s} of {covers}. {removals}.
fins: Apart from the {fins:fin|fins}, {fins}, all these places lie in {covers}.
not-the-fin: "{fins} is not {digit}"
neither-fin: neither fin is {digit}
no-fin: no fin is {digit}
finned: >-
  If {none}, the {bases:count} {bases:kinds} supply the {digit:s} of those {covers:count} {covers:kinds}, which rules
  out {targets}. If {fins:the|a} fin is {digit}, it rules out the rest of {block}, including {targets}. Either way,
  {removals}.
finned/brief: >-
  So either the {bases:kinds} supply the {digit:s} of those {covers:kinds}, or {fins:the|a} fin takes the {digit} of {block}.
  Either way, {removals}.
mixed: >-
  These {bases:count} {bases:kinds} share no place, so they need {bases:count} separate {digit:s}. All their places
  lie in {covers}. Between them, those can hold only {covers:count} {digit:s}, so {verdicts}. {removals}.
mixed-finned: >-
  Set aside the {fins:fin|fins}, {fins}. Each of the other places is in just one of these {bases:kinds}, and all lie
  in {covers}. Between them, those can hold only {covers:count} {digit:s}. If {none}, the first {bases:count}
  {bases:kinds} use them all up, so {verdicts}. If {fins:the|a} fin is {digit}, it rules out {targets}. Either way,
  {removals}.
outside: there is none to spare for {targets:or}
cannibal: none can go in {targets:or}, where one {digit} would use up two of the covering houses
spoiled: >-
  The nearest pattern is in {bases}, which would have to keep their {digit:s} within {covers}. But {fins} can also be
  {digit}, so {loose} {loose:is|are} free to put {loose:its|their} {digit} elsewhere.
