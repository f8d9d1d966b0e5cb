# A book with one puzzle to a page and no type below 16 points: tutor book samples/large-print.yaml -o large.pdf
version: 1
title: Large-Print Sudoku
paper: 8.5x11in
large_print: true
seed: 2
chapters:
  - { title: How to play, lessons: [rules, crosshatch] }
  - { title: Gentle, generate: { count: 24, band: [beginner, easy], symmetry: true } }
  - { title: A little harder, generate: { count: 12, band: medium, symmetry: true } }
