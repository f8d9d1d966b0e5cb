name: Sue de Coq
spoken: Sue de Coq
aliases: [sdc, two-sector disjoint subsets]
summary: Cells of a box and a line have just enough digits to go around.
intro: >-
  A Sue de Coq is a group of cells that bends around the corner where a row or column meets a {box}. If they have only
  just enough digits to go around, every one of those digits is needed there.
nudge: Look for a Sue de Coq. Where {area} meet, a few cells share {digits} with cells on either side.
say:
  core: Where {line} meets {block}, {has}.
  wing: In {house}, {has}.
  once-in: "{digits} {digits:once|once each} in {house}"
  once-in-core: "{digits} {digits:once|once each} where the two meet"
  count: These {cells:count} cells can use {uses}. That is only just enough to fill them, so none can be spared.
  clear: "{house} gets its {removed} from these cells,{|} {!loses crossed by all} so {removals}."
  clear-own: "{house} gets its {removed} from among {cells},{|} {!loses crossed by all} so {removals}."
lesson:
  idea: >-
    Two cells where a line meets a box have four digits between them. Another cell of the line has only two of those
    digits, and another cell of the box only the other two. No digit can appear twice in the four cells, so all four
    are used: cross the first two out of the rest of the line, and the other two out of the rest of the box. The same
    count works for three cells with five digits, and with more cells and digits on either side.
  spot: >-
    Where a line meets a box, look for two cells with four digits or three with five. Then look along the line and around
    the box for two-mark cells that are made of those digits and have none in common.
example: ":0000:x:+6..+9..5+2.5+19.7286....86+5+17+97....9.+5..+9.65..+4......793...629...58....4.+9.+93...+64.2:412 313 413 433 242 442 143 243 145 345 649 156 461 262 462 862 163 263 165 782 583 783 184 384 787 189 389 193 194::"
near_miss:
  position: ":0000:x:+6..+9..5+2.5+19.7286....86+5+17+97....9.+5..+9.65..+4......793...629...58....4.+9.+93...+64.2:412 313 413 433 242 442 143 243 145 345 649 461 262 462 862 163 263 165 782 583 783 184 384 787 189 389 193 194::"
  move: r5c9-8
  why: >-
    r5c1 and r5c3 have 1, 2, 3 and 8, r6c1 is 1 or 2, and r5c6 seems to supply the 3 or 8. But r5c6 can also be 1, as
    can r6c1, and those two do not see each other. The four cells could use 1 twice and leave out the 8.
practice:
  - ":0000:x:..3.+9.2.5+2.+5...+9.66.+97+2+53.+8+3.+2...4.986.95.+7+23+9.7....8+1.2.+58+9.+3.5+3..4.+89..983.....:711 112 412 122 422 644 646 173 196 198 498 798::"
  - ":0000:x:..3.8.9.+691+8.+6.....62.......+9+6......3.1+69..7.87.+3.16+9.6+89+7123+45..+7.36+18+91+3....+2+67:511 414 514 518 424 527 229 434 534 535 436 536 736 537 338 244 545 248 548 249 449 849 552 456 481 494 594 496 596::"
  - ":0000:x:+1.85.+93..+6..1..9..+29..645.1.1..9.+4..9+824..+7.+5.6..5.1+9...+9...+2..8.1.+4.65+9.26+9.+5+814:325 226 371 771 372 772 374 774 375 775 376 776 384::"
  - ":0000:x:2+4195+3+87+66....+8+13.83.1.+69+4.....826+17.8+6..+4+3+29..+26.+95+8+4.+2..957+61.....+1+4+9+8.....7253:473::"
