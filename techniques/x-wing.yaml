name: X-Wing
summary: Two rows keep a digit within two columns, or the other way round.
intro: >-
  When two rows have room for a digit only in the same two columns, they use up that digit in both columns. The same
  goes with rows and columns swapped.
nudge: "Look for an X-Wing: where can {digits} go in {area}?"
say:
  step: >-
    Look at the {digit:s}. {first} has room for one only in {covers}, and so has {second}. {!places bases digit covers}
    If {first} takes {near},{|} {!if first near digit} {second} takes {far}; {!then second far digit by second:digit}
    {!end} otherwise they swap. Either way, both {covers:kinds} get their {digit} from these two {bases:kinds}.
    {!then-not covers-bases digit by all} {removals}.
  step/brief: >-
    {bases} each have room for {digit:a} only in {covers},{|} {!places bases digit covers} so they supply the {digit:s}
    of both {covers:kinds}. {!then-not covers-bases digit by all} {removals}.
lesson:
  idea: >-
    Take a digit that has just two places in each of two rows, and suppose that they line up in the same two
    columns, like the corners of a rectangle. The rows cannot use the same column, so the digit fills one diagonal
    of the rectangle or the other. Both columns get their digit either way, and it can be crossed out of all their
    other cells. Rows and columns can swap roles.
  spot: >-
    Take one digit at a time, and note each row in which it has exactly two places. When two such rows use the same
    columns, look along those columns for marks to cross out. Then do the same for the columns.
example: ":0000:x:2.+61..54..+41.+52+6+8.+53+8+9+46+2+7+1+815+263+7+9+4.+63..+4+1+524+2.+5+1.+3686+5....+4+17+3.4+6.1+8+2+5+18.4.+59+3+6:715 755::"
near_miss:
  position: ":0000:x:..+738+6.+9..+98251.+7+6.6.+4+7+9...+7+5+69.+81.....+5.+476+99.4+1+6+7..5..5+7+9+26..2.+9+61+3..+7+6+7184+5+923:219 237 351 252 352 862::"
  move: r3c1-1
  why: >-
    {r1} has room for a 1 in r1c1 and r1c2, and {r5} in r5c1 and r5c2, which looks like an X-Wing. But {r1} has a
    third place, r1c9. If its 1 goes there, one of the two columns still needs a 1 from another row, so r3c1 keeps its
    mark.
practice:
  - ":0000:x:.7.+1983.+6+39.+6+7+4+1+8.61+8+32+5.4..+4.+5+3+2+61+8+1+2398+6..45+8+6+4+17+29+3.6.+8.3..1+8+5.7+61.+3..+3+1+2.+986.:::"
  - ":0000:x:+5+3+2+684.+9.1+492+7+5.+6.7+6+891+35+2+4+256+4+3..7.+9+74.+52..68+1+37+6+9+45+2+42+5.+9.6..+3.7+54+6+21.+6.13+2..+4+5:849 879::"
  - ":0000:x:+85+2..9..+79.+4.8...26.1+2...+8+9+268.7+3.+9+4+39+7...2.8+4+1+5+8+92+37+6+78+63+459+2+1+5+2+9+7+618+4+31+43+92+8+7+65:114 117 624 154 554::"
  - ":0000:x:.8.5.6+9..6..+9.1...93.7.+4.6.....+1+2+893+21+98+5+34+7+63.+8.+7+95+21..319....7..3+65.+89.+9.+24....:227 471 472 277 197::"
