name: Skyscraper
summary: Two parallel lines have two places each for a digit, and one end lines up.
terms: [terms.sees]
intro: >-
  A skyscraper is two parallel lines with just two places each for a digit. Two of the places line up, so one of the
  other two must hold the digit.
nudge: "Look for a skyscraper: where can {digits} go in {area}?"
lesson:
  idea: >-
    Two columns each have exactly two places for a digit. One place of each lies in the same row: that is the
    ground, and the other two are the rooftops. The ground row can hold the digit only once, so at least one column
    has it on its rooftop. Any cell that sees both rooftops loses the digit. It works on its side too, with rows.
  spot: >-
    Look for an X-Wing with one corner out of line. It pays when the two rooftops are in the same band of three
    boxes: check the cells in each rooftop's box that are in line with the other rooftop.
