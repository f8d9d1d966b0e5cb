# A book of 120 puzzles for print on demand: tutor book samples/book.yaml -o book.pdf
version: 1
title: Sudoku for the Train
subtitle: 120 puzzles, from a first try to a long journey
copyright: |
  First edition.
  Every puzzle in this book has one solution, which can be found without a guess.
paper: 6x9in
seed: 1
chapters:
  - title: How to solve
    text: You need only the first three lessons to begin. Come back for the others when a nudge names one.
    lessons: [rules, crosshatch, hidden-single, naked-single, pencil-elimination, pointing, naked-pair, x-wing, xy-wing]
  - title: First stops
    generate: { count: 36, band: [beginner, easy], symmetry: true }
  - title: Commuter line
    generate: { count: 36, band: medium, symmetry: true }
  - title: Intercity
    text: From here on you will need pencil marks, and an eraser.
    generate: { count: 32, band: hard, symmetry: true }
  - title: Night train
    generate: { count: 16, band: expert, symmetry: true }
  - title: Two puzzles, step by step
    text: Try each of these yourself before you read on.
    walkthroughs: [19, 80]
