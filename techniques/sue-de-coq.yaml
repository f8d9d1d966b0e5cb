name: Sue de Coq
aliases: [sdc, two-sector disjoint subsets]
summary: Cells of a box and a line have just enough digits to go around.
intro: >-
  A naked subset can bend around the corner where a row or column meets a {box}. If its cells have only just enough digits
  to go around, every one of those digits is needed there.
nudge: Look for a Sue de Coq. Where {area} meet, a few cells share {digits} with cells on either side.
say:
  core: Where {line} meets {block}, {has}.
  wing: In {house}, {has}.
  once-in: "{digits} {digits:once|once each} in {house}"
  once-in-core: "{digits} {digits:once|once each} where the two meet"
  count: These {cells:count} cells can use {uses}. That is only just enough to fill them, so none can be spared.
  clear: "{house} gets its {removed} from these cells, so {removals}."
lesson:
  idea: >-
    Two cells where a line meets a box have four digits between them. Another cell of the line has only two of those
    digits, and another cell of the box only the other two. No digit can appear twice in the four cells, so all four are
    used: the first two leave the rest of the line, and the other two the rest of the box. The same count works for three
    cells with five digits, and with more cells and digits on either side.
  spot: >-
    Where a line meets a box, look for two cells with four digits or three with five. Then look along the line and around
    the box for two-mark cells that are made of those digits and have none in common.
