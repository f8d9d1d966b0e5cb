title: Chains and loops
is: "{cells} is {digit}"
is-among: "{digit} is in {cells:or}"
can-be: "{cell} must be {digits:or}"
open-cell: "{cells} is {digits:or}. If it is {digit}, then {clauses:so}."
open-house: The {digit} of {house} goes in {cells:or}. If it is not in {there:or}, it is in {here:or}. Then {clauses:so}.
open-set: >-
  {cells} have only {digits} between them. If {lost} is not in {there:or}, they hold {kept}, with the {digit} in
  {here:or}. Then {clauses:so}.
open-fish: >-
  {lines} cannot both have their {digit} in {shared}, so one of them has it in {cells:or}. If it is not in {there:or},
  it is in {here:or}. Then {clauses:so}.
then-fish: "one of {lines}, which cannot both use {shared}, must have its {digit} in {here:or} (not {there:or})"
go-on: Then {clauses:so}.
then-cell-terse: "{cells} must be {digit}"
then-cell: "{cells} must be {digit} (not {lost})"
then-house: "{house} must have its {digit} in {here:or} (not {there:or})"
then-set: "{cells} lose their {lost} and must hold {kept} (the {digit} in {here:or})"
proved: So even supposing that {first} is not {digit} makes it {digit}. {placement}.
same-digit: So either {first} or {last} is {digit}. {targets} {targets:sees|see} both, so {removals}.
same-digit-group: So there is {digit:a} in {cells:or}. {targets} {targets:sees|see} each of those cells, so {removals}.
either: So either {first}, or {last}.
denies-both: "{digit:a} in {cell} would rule out both: the {own} in its own cell, and the {digit} in {other}, which it sees."
remove: "{removals}."
closes: >-
  That rules out the {digit} in {first}, where we began, so the chain is a loop. Either all of this happens, or {digit}
  is in {first:or} and the loop runs backward, with each choice made the other way.
loop-digit: Either way {digit} is in {cells:or}, so {removals}.
loop-cell: Either way {cells} is {digits:or}, so {removals}.
loop-locked: Either way {digit} stays in {cells:or}, so {removals}.
