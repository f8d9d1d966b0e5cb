name: Nested forcing chain
aliases: [nested chain, nested net, nested forcing net]
summary: A forcing net that gets past its dead spots with smaller arguments inside it.
terms: [terms.house, terms.sees]
intro: >-
  Here even a net runs dry before it proves anything, so smaller arguments inside it rule out more marks.
  Each indented part has a supposition of its own. When it ends, forget its digits and keep only its result.
nudge: >-
  This needs a nested forcing chain. Start from a mark for {digits:or} in {area}, and when that runs dry,
  test further marks on top of it.
lesson:
  idea: >-
    In the very hardest puzzles, no single supposition leads far enough. So make one, follow it until it
    runs dry, and treat what is left as a puzzle of its own. A chain or a net there rules out a mark, for
    as long as the first supposition stands. That lets it run on, and after a few such parts it reaches a
    contradiction, which shows that it was false.
  spot: >-
    Nobody spots these at a glance. Choose a first supposition that forces a lot and whose failure would
    give you a digit, and copy the board as it then stands. Work on the copy with your usual chains and
    nets. Keep the levels apart: what an inner part proves holds only on the copy, never on the real board.
