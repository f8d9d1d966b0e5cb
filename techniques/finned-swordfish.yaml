name: Finned Swordfish
summary: A Swordfish with stray places in one box still clears part of that box.
terms: [terms.house, fish.fin]
intro: >-
  A finned Swordfish would be a Swordfish but for fins in one {box}. Either a fin holds the digit or the Swordfish
  works, so a cell that both would rule out cannot hold it.
nudge: "Look for a finned Swordfish: where can {digits} go in {area}?"
lesson:
  idea: >-
    Three rows would keep a digit within three columns, but for stray places that all lie in one box. These are the
    fins. If no fin holds the digit, the Swordfish works and clears its columns. If a fin does, it clears its box. So
    the digit can be crossed out of the cells that are in that box and in one of the three columns, outside the three
    rows. Rows and columns can swap roles.
  spot: >-
    When three rows need four or five columns for a digit, see whether the places in the extra columns all lie in
    one box. One of the three main columns must pass through that box, and the removals are there.
example: ":0000:x:1+78+5+3+6+24+9..+5+9+72..+3+3+921..7+56...+2.9+635+2..+3154..53.7+6..+2..2.+8+9+3+5.+49..6+5.+3.2.534+2....:753 163 798::"
near_miss:
  position: ":0000:x:..6..8+2+148+241+3+65+97..5.+4+2+3+86.+4.6798+2..+8742.+1+6+9+69+2...+4+7.+2...+64+758+46+8..793.7+5....+6+4.:914 564 565 193::"
  move: r7c2-3
  why: >-
    {c3,c4,c9} have 3s in {r4,r6,r7}, and r9c3 looks like a fin that shares a box with r7c2. But r9c4
    is a second fin, in the next box. It does not see r7c2, so that cell keeps its 3.
includes: [sashimi-swordfish]
pattern_words: the fish and its fins
practice:
  - ":0000:x:3.5..+1+7...8.7+5..3.+7+9+64+32+5+81+5+639+18..7+8+79.24..5+412+5....+86.....8..........3.+3+81.5.74:618 627 685::"
  - ":0000:x:82+9...+37+5+7+143+9+568+2..+6+8+27+491+96+1.4+8+7.3+4..7..........914.1...8.....4+8..6.+1.6.51..8..:256 274 284::"
  - ":0000:x:.8+4.9.7.+33.+54+876.+99+7+6....4+84.9........+8.2..+9...19......+9+2...47+55.7.+49+382+8+4+32+75+9+61:114 642 659 268::"
  - ":0000:x:81+6..9..55+47+6.....+39+2...6..+1.......6923.6...8+6..9.....2+3+9+581+4+67+4+517+9+6..3+76+8.2.5+19:::"
