# PDF files, and the book of worksheets.
page: Page {number}
book-title: Sudoku
solutions: Solutions
nudges: Nudges
about-nudges: For the hardest moment of each puzzle
band-and-time: "{band} · about {minutes} min"

# Warnings and errors
missing-letters: the PDF font lacks {letters:list}; {stand_in} is printed instead
letter: "{letter} (U+{code})"
more-letters: "{count} more"
right-to-left: the PDF sets all text from left to right, so Hebrew and Arabic read backward
too-large: a PDF holds at most 10 GB; split the collection
