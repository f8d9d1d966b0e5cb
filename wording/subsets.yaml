title: Subsets
options: "{cell} is {digits:or}"
places: "{digit} can only go in {cells:or}"
look: Look at {house}.
confined: "{reasons}, so {digit} must go in {cells:or}."
anywhere: "{digit} must go in {cells:or}."
reserved: So {digits} fill {cells} between them.
single: But {taken} {taken:is|are} taken. {placement}.
