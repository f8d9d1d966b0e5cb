name: Jellyfish
summary: Four rows keep a digit within four columns, or the other way round.
intro: >-
  When four rows have room for a digit only within the same four columns, they use up that digit in all four
  columns. The same goes with rows and columns swapped.
nudge: "Look for a Jellyfish: where can {digits} go in {area}?"
lesson:
  idea: >-
    Four rows each need the digit, each in a different column. If all their places lie in just four columns, those
    columns get their digit from these rows, so it can be crossed out of the columns' other cells. Each row may have
    two, three or four places. Rows and columns can swap roles.
  spot: >-
    Try it only on a digit that is placed once at most; otherwise a smaller pattern does the same work. List the
    rows with up to four places. Take two whose columns overlap, and add rows that bring in as few new columns as
    possible.
