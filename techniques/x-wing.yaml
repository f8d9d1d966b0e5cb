name: X-Wing
summary: Two rows keep a digit within two columns, or the other way round.
intro: >-
  When two rows have room for a digit only in the same two columns, they use up that digit in both columns. The same
  goes with rows and columns swapped.
nudge: "Look for an X-Wing: where can {digits} go in {area}?"
say:
  step: >-
    Look at the {digit:s}. {first} has room for one only in {covers}, and so has {second}. If {first} takes {near},
    {second} takes {far}; otherwise they swap. Either way, both {covers:kinds} get their {digit} from these two
    {bases:kinds}. {removals}.
  step/brief: >-
    {bases} each have room for {digit:a} only in {covers}, so they supply the {digit:s} of both {covers:kinds}.
    {removals}.
lesson:
  idea: >-
    Take a digit that has just two places in each of two rows, and suppose that they line up in the same two
    columns, like the corners of a rectangle. The rows cannot use the same column, so the digit fills one diagonal
    of the rectangle or the other. Both columns get their digit either way, and it can be crossed out of all their
    other cells. Rows and columns can swap roles.
  spot: >-
    Take one digit at a time, and note each row in which it has exactly two places. When two such rows use the same
    columns, look along those columns for marks to cross out. Then do the same for the columns.
