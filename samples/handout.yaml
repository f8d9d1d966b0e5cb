# Loose sheets for one lesson in class: tutor book samples/handout.yaml -o handout.pdf
version: 1
title: Year 5 logic club
layout: handout
paper: a4
name_line: true
nudges: false
seed: 3
chapters:
  - { title: Finding your first digit, lessons: [rules, crosshatch] }
  - { title: Find one digit, drill: { technique: crosshatch, count: 6 } }
  - title: Now a whole puzzle
    text: Start with the digit that you see most often. Cross it off below the grid when you have placed all nine.
    generate: { count: 8, band: beginner, clues: 40-44, symmetry: true }
