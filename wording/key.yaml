# What the signs on a board mean. First those of a picture.
heading: How to read the pictures
given: A given.
entry: A digit written earlier.
placed: The digit to write now.
witness: A digit that blocks others.
ray: The line that a circled digit rules out.
cross: A cell ruled out by a digit in its box.
tint: "Where to look: one outline for each part."
badges: "The pattern's marks: one shape for each part."
removed: A mark to cross out.
strong: If the first mark is false, the second is true.
weak: If the first mark is true, the second is false.
group: "Marks that count as one: the digit is in one of these cells."

# A board in plain characters
under-text: "Key: {signs:semicolons}."
under-markdown: Here {signs:semicolons}.
text-placed: ">n< is the digit to write"
text-witness: (n) is a digit that blocks
text-row: "--- runs along a row that is ruled out"
text-column: ": runs down a column that is ruled out"
text-box: x fills a box that is ruled out
text-filled: "[n] is a filled cell, and other digits are pencil marks"
text-removed: marks after a minus sign are crossed out
text-main: "* picks out a cell of the pattern"
text-second: "# picks out a second group of cells"
text-third: "% picks out a third group"
text-extra: "@ picks out a cell with a special part"
text-tempting: "@ is where the tempting move would go"
text-named: "* picks out the other cells named above"
text-spoken-of: "* picks out what the words above speak of"
