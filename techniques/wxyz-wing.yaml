name: WXYZ-Wing
aliases: [bent quad]
summary: Four cells have four digits, and three of the digits can each be used only once.
terms: [terms.sees]
intro: >-
  Four cells need four entries. If three of their digits can each be used only once, the fourth digit has to
  appear somewhere among them.
nudge: "Look for a WXYZ-Wing: a cell of {area} and three that it sees, with only {digits} between them."
say:
  option: "{cell} ({digits:or})"
  once: "the {digit:s} ({cells}) share {house}"
  step: >-
    Look at {options:list}. Among these four cells, {limits}. So {others} can fill only one cell each, and the
    fourth cell must be {digit}. That is {holders:or}. {targets} {targets:sees|see} each of those: {removals}.
lesson:
  idea: >-
    A WXYZ-Wing is a naked quad bent around a corner: four cells with four digits between them, not all in one
    house. For three of the digits, all the marks see each other, so each can be used only once. That fills
    three cells at most, so the fourth digit, Z, is used too. A cell that sees every Z of the wing cannot be Z.
  spot: >-
    Look where a line crosses a box. Take a pivot in the crossing, and gather three more cells from the line and
    the box without going over four digits. If just one digit has marks that do not see each other, it is Z.
