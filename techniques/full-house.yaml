name: Full house
aliases: [last digit, last cell, open single]
summary: Fill the last gap in a row, column or box.
intro: A row, column or {box} with one gap is missing exactly one digit.
nudge: There is only one gap in {area}. Which digit is missing?
say:
  step: "{house} has only one empty cell, and every digit but {digit}. {placement}."
  step/brief: "{house} is missing only {digit}. {placement}."
