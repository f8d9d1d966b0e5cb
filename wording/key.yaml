# What the signs on a board mean. The parts of a pattern have their labels in parts.yaml.
given: a given
entry: a digit written earlier
asked: "{cell}, the cell in question"
placed: the digit to write
witness: a digit that blocks
ray: ruled out by a circled digit
cross: ruled out by a digit in its {box}
removed: a mark to cross out
refuted: supposed, and then crossed out
strong: if one is false, the next is true
weak: if one is true, the next is false
group: marks that count as one
number: matches a number in the words
spotlight: what the sentence speaks of
either: "{one}, or {other}"

# A board in plain characters
under-text: "Key: {signs}."
text-row: a row that is ruled out
text-column: a column that is ruled out
text-crossing: both a row and a column
text-box: a {box} that is ruled out
text-filled: a filled cell, among pencil marks
text-mark: "after a mark: {meaning}"

# What the signs of a picture are called, where its key has only words
named: "{sign} = {meaning}"
name-part: "{names:list-or}"
name-held: digit in a {outline}
name-solid: solid outline
name-dashed: dashed outline
name-dotted: dotted outline
name-thick: thick outline
name-circle: mark in a circle
name-square: mark in a square
name-diamond: mark in a diamond
name-disc: mark on a dark disc
name-given: bold digit
name-entry: thin digit
name-asked: brackets
name-placed: digit on a dark square
name-witness: circled digit
name-ray: line
name-cross: cross
name-removed: struck mark on a disc
name-refuted: struck mark in a ring
name-struck: struck mark
name-strong: solid arrow
name-weak: dashed arrow
name-failing: dotted line with a cross
name-group: double line
name-conjugate: solid line
name-mark: plain mark
name-faded: small pale mark
name-number: black tab
