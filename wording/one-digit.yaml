title: One-digit patterns
room: "{house} has room for one only in {cells:or}"
room-too: "{house} only in {cells:or}"
rooms: "{rooms:semicolons}."
pairs: >-
  Look at the {digit:s}. {first} has room for one only in {first_places:or}, and {second} only in {second_places:or}.
  {inner} share {bridge}, so they cannot both be {digit}. That means at least one of the other two, {outer:or}, is
  {digit}. {targets} {targets:sees|see} both of them. {removals}.
pairs/brief: >-
  {first} has its {digit} in {first_places:or}, and {second} in {second_places:or}. {inner} share {bridge}, so
  {outer:or} is {digit}. {targets} {targets:sees|see} both: {removals}.
