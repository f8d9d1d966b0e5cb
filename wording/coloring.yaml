title: Coloring
trapped: "{removals}."
false-group: But {fault}. So group A is the false one. {removals}.
clash-in-house: "{cells} are both in group A, and {house} cannot have two {digit:s}"
clash-in-cell: group A would put both {digits} in {cell}
empties: "{cell} can only be {marks:or}, and group A would rule out each of those, with {killers}"
