name: W-Wing
summary: Two cells with the same two marks cannot both take one of them, so one holds the other.
terms: [terms.sees]
intro: >-
  Two cells with the same two marks can work together even when they are far apart. If something stops them from
  both taking one of the digits, at least one takes the other.
nudge: "Look for a W-Wing: two cells that can only be {digits:or}, tied together by one of those digits in {area}."
say:
  twin: one of the twin cells
  bridge: the digit that links them
  holder: one of these is true
  step: >-
    Look at {cells}, which can each only be {digits:or}. {!marks cells digits} {house} must have its {link} in
    {places:or}. {!places house link places} If it is in {near:or},{|} {!if near link} then {first} cannot be {link} and
    must be {digit}. {!loses first link} {!then first digit by first} {!end} If it is in {far:or},{|} {!if far link} the
    same goes for {second}. {!loses second link} {!then second digit by second} {!end} Either way, {cells:or} is
    {digit}. {!then cells digit by all} {targets} {targets:sees|see} both:{|} {!sees targets cells} {removals}.
  step/brief: >-
    {cells} are each {digits:or}. {!marks cells digits} The {link} of {house} is in {near:or},{|}
    {!places house link places} {!if near link} which makes {first} {digit:a}, {!then first digit by first} {!end} or in
    {far:or},{|} {!if far link} which makes {second} {digit:a}. {!then second digit by second} {!end} {targets}
    {targets:sees|see} both {cells}:{|} {!sees targets cells} {removals}.
lesson:
  idea: >-
    Take two cells that are each X or Z and do not see each other. Suppose that some row, column or box has all
    its places for X in sight of one or the other. They cannot both be X, since that would leave it with no X at
    all. So at least one is Z, and a cell that sees both cannot be Z.
  spot: >-
    Identical pairs of marks stand out, so start with two of them. Check first that some cell which sees both
    has one of their digits. Then imagine the other digit in both cells, and look for a row, column or box that
    would have no room left for it.
example: ":0000:x:.+89+1.326+4+6+21+94+87+53..4+2.691+8+9...2.....4..89.....836..9.+4+9+5+8+173+2+6.6.492...8.+2+6+3+5..+9:147::"
near_miss:
  position: ":0000:x:2..86.9+7+4+6..+2+7.+15+8+7.8+95.2+633+8..+1+964+2+9...8+6+5+31..+6.+32+8+9+74..+62+831+5+86+3+145+7+2+9...39+7+4+86:::"
  move: r9c3-1
  why: >-
    r1c3 and r9c1 are both 1 or 5, and they see the 5s of {c2} in r1c2 and r9c2. But {c2} has a third place
    for 5, r6c2, which sees neither of them. So both could be 5, and r9c3 keeps its 1.
pattern_words: the two alike, and the places that link them
practice:
  - ":0000:x:...+2+78.1.2.+13..+8.77.8....+2.1.3+9.+2+7...2+6+7...9397..+362+8+1..+219+467+5...+62+7+1+38+6+1+7+8539+42:::"
  - ":0000:x:3+2+84+7.5.+17+4.+5..+382.+15+2+38+7+4.+8+7..+2365+4+4..+8.7.+23+2.+3+6.+48.+7+5.4+76+2..81+87.4+52....2.8.+475:::"
  - ":0000:x:+3.47.+5...+7.+1+8+3+45..5.+8+2.+143+7+2.3.+56.7.+6.7.8+3.2+5+9.+5.+72+3.61+3.+6+47.+5.4+7.52+8..+385.31+9+7..:::"
  - ":0000:x:2+5.619.+8+7+1..+4+7+5+26..+7.3+2+85+1..91+74+2.3...79.+3.2+1.2.+8.1+97.7+1+2+5+9+6.4....23+71+5+6..51+8+47+9+2:463::"
