name: Finned Jellyfish
summary: A Jellyfish with stray places in one box still clears part of that box.
terms: [terms.house, fish.fin]
intro: >-
  A finned Jellyfish would be a Jellyfish but for fins in one {box}. Either a fin holds the digit or the Jellyfish
  works, so a cell that both would rule out cannot hold it.
nudge: "Look for a finned Jellyfish: where can {digits} go in {area}?"
lesson:
  idea: >-
    Four rows would keep a digit within four columns, but for stray places that all lie in one box. These are the
    fins. If no fin holds the digit, the Jellyfish works and clears its columns. If a fin does, it clears its box. So
    the digit can be crossed out of the cells that are in that box and in one of the four columns, outside the four
    rows. Rows and columns can swap roles.
  spot: >-
    Pick a digit that is still open almost everywhere. Cover one box with a finger, and look for four rows whose
    remaining places fit in four columns, one of which passes through that box. The removals are under your finger.
example: ":0000:x:.+9.6.7+35+1.+3.9+5+1.4.1+5..3+4+9...834+7.+5+1+9.+7+1+39+54..9+45+1...+733+2.51+97..+56...+3+1+9..19....35:211 221 621 823 658 867 697::"
near_miss:
  position: ":0000:x:..6..8+2+148+241+3+65+97..5.+4+2+3+86.+4.6798+2..+8742.+1+6+9+69+2...+4+7.+2...+64+758+46+8..793.7+5....+6+4.:914 564 565 193::"
  move: r4c3-3
  why: >-
    {c1,c2,c4,c9} have 3s in {r1,r4,r6,r7}, and r5c1 looks like a fin that shares a box with r4c3. But
    r9c4 is a second fin, far from that box. It does not see r4c3, so that cell keeps its 3.
includes: [sashimi-jellyfish]
pattern_words: the fish and its fins
practice:
  - ":0000:x:.3.2.......2+5...+3.8.46+9+3.1...7.3+9+1.6....15.8.1...2+6.5....+354.68.4+8+1.+2+5.33.5+9.8..+1:715 417 717 917 725 427 727 927 957 797::"
  - ":0000:x:...8+73..+4..4...7..78.+4.5.1.6...8.43+5...+6+5+49.+1+45...1....+4..2736..+675.+8.4.2...46...:213 121 122 222 228 229 363 593::"
  - ":0000:x:4...+92....9.6..2..8+27.13...+71594...+2....+2...12.4+1+35.9+76......2..+7.+2+61..4..+235.7.6:517 617 518 618 828 537 538 357 657 857 358 658 858::"
  - ":0000:x:.+5..68...+64.+5....8..+8....655+9+4+6+721+8+383..54+67.76.+8.+35.+4...+28+5.46+4+2673.+8+5..+85..+62.+7:113 213 114 123 223 173 191 994::"
