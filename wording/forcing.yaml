title: Forcing chains and nets
# Statements.
is: "{cell} is {digit}"
is-not: "{cell} is not {digit}"
must-be: "{cell} must be {digit}"
cannot-be: "{cells} cannot be {digits:or}"
clauses: "{clauses}"
true-or-not: "either {cell} is {digit} or it is not"
digits-of: "{cell} can only be {digits:or}{why}"
places-of: "the {digit} of {house} can only go in {cells:or}{why}"
no-digit: "{cell} with no digit"
no-place: "{house} with no place for {digit}"
# One clause for each forced cell.
last-digit: "{cell} must be {digit} (its only digit left{why})"
last-place: "{cell} must be {digit} (the only place left in {house}{why})"
out-of-digits: "{cell} has no digit left{why}"
out-of-places: "{house} has no place left for {digit}{why}"
run: "{clauses:so}."
# Why the other options are out.
because: ": {blames:list}"
aside: " ({blames:list})"
taken: "{cells} {cells:is|are} taken"
digit-used: "{digit} is in {cell}"
place-seen: "{cells} {cells:sees|see} the {digit} in {cell}"
digits-out: "{digits} {digits:was|were} ruled out above"
places-out: "{cells} {cells:was|were} ruled out above"
# Patterns inside a net.
locked: The {digits} of {bases} can only go in {cells:or}{why}. That puts it in {covers}, so {conclusion}.
hidden-pair: In {bases}, {digits} can only go in {cells}{why}. They fill those two cells, so {conclusion}.
naked-pair: "{cells} can each only be {digits:or}{why}. That pair uses up both digits in {covers}, so {conclusion}."
x-wing: The {digits:s} of {bases} can only go in {covers}{why}. That X-Wing uses up both, so {conclusion}.
# A supposition that fails.
suppose: Suppose that {supposed}. Step by step, that will leave {end}.
suppose-also: To see why, suppose that {supposed}.
impossible: That is impossible, so {conclusion}.
# Cases that agree.
follow-each: "{choice}. Follow each case."
if-then: If {supposed}, then {clauses:so}.
if-at-once: If {supposed}, then at once {conclusion}.
if-in-the-end: If {supposed}, then in the end {conclusion}.
with-that: With {digit} in {cell}, {conclusion}.
joins: From there it goes on as when {earlier}.
either-way: Either way, {conclusion}.
in-every-case: In every case, {conclusion}.
# A plain chain.
one-end: So {ends:list-or}. Either way, {conclusion}.
regardless: So {conclusion} in any case.
# The heading of a nested part.
by-chain: Now {conclusion}, because of a chain.
by-contradiction: Now {conclusion}, since that would leave {end}.
by-cases: Now {choice}, and in each case {conclusion}.
cross: "{removals}."
write: "{placement}."
