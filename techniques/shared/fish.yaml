title: Fish
room: "{base} has room for one only in {crossing}"
room-too: "{base} only in {crossing}"
basic: >-
  Look at the {digit:s}. {room:semicolons}. These {bases:count} {bases:kinds} each need {digit:a}, each in a
  different {covers:kind}, so between them they supply the {digit:s} of {covers}. No other cell of those
  {covers:kinds} can be {digit}. {removals}.
basic/brief: >-
  Look at the {digit:s}. {room:semicolons}. So these {bases:count} {bases:kinds} supply the {digit:s} of
  {covers}. {removals}.
