# The sentences around and between steps.
cell-names: Cells are named by row and column, so r3c7 is in row 3 from the top and column 7 from the left.
own-marks: The walkthrough starts from the pencil marks on this board.
one-cell: These are only the steps that {cell} needs.
solved: Solved in {steps} {steps:step|steps}, without a guess.
already-solved: This board is already solved.
cell-solved: So {cell} is {digit}. That took {steps} {steps:step|steps}.
cell-filled: "{cell} is already filled: it holds {digit:a}."
stuck: >-
  The allowed techniques run out here, with {left} {left:cell|cells} still empty. The puzzle needs a harder one.
out-of-work: >-
  The search for the next step used up its work budget, with {left} {left:cell|cells} still empty. The steps so far are
  sound, but this position needs a deeper argument than the tutor can find.
crossed: step {steps} crossed {marks}
crossed-in-steps: steps {steps} crossed {marks}
crossed-before: you have crossed {marks}
rests-on: This works because {gone}.
rests-on-step: This rests on the removals of step {step}.
rests-on-steps: This rests on the removals of steps {steps}.
opens-cell: That leaves one mark in {cell}.
opens-house: That leaves one place for {digit} in {house}.
opens-step: Step {step} will need this.
look: Look at {area}.
look-everywhere: Look at the whole board.
nudge: "The technique to try there is this one: {name}."
