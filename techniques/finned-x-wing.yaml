name: Finned X-Wing
summary: An X-Wing with stray places in one box still clears part of that box.
terms: [terms.house, fish.fin]
intro: >-
  A finned X-Wing would be an X-Wing but for fins in one {box}. Either a fin holds the digit or the X-Wing works, so
  a cell that both would rule out cannot hold it.
nudge: "Look for a finned X-Wing: where can {digits} go in {area}?"
lesson:
  idea: >-
    Two rows would keep a digit within two columns, but for stray places that all lie in one box. These are the fins.
    If no fin holds the digit, the X-Wing works and clears its columns. If a fin does, it clears its box. So the digit
    can be crossed out of the cells that are in that box and in one of the two columns, outside the two rows. Rows and
    columns can swap roles.
  spot: >-
    When an X-Wing fails because one row has a place or two too many, check whether they share a box with a corner.
    If so, look at the other two cells of that corner's column within the box.
example: ":0000:x:+5+3+2+684.+9.1+492+7+5.+6.7+6+891+35+2+4+256+4+3..7.+9+74.+52..68+1+37+6+9+45+2.2+5.+9.6....7+54.+21...13+2...+5:849::"
near_miss:
  position: ":0000:x:.5.+4+8+1.+9..+98.271+4.4.+1.+69..8+836+2+1.+97.+7+42+9+3...+1+51+98+7..3.1.+57+43..9+9.46+5+2.+13...1+984..:717 691 792::"
  move: r9c9-2
  why: >-
    {c2,c8} have 2s in {r3,r9}, and r7c8 looks like a fin that shares a box with r9c9. But {c2} has
    a stray place too, r7c2. It is in another box and does not see r9c9, so that cell keeps its 2.
includes: [sashimi-x-wing]
pattern_words: the fish and its fins
practice:
  - ":0000:x:+6+58...49+1+9+21+46+8+7+3+5+3+7+451+982+6....+4..+7+22.....54+3+437.52.+6+88.+3.+74+2+59.+42...+6+8+7+79....314:144 944 694::"
  - ":0000:x:4.+51..+62..1.+4.539....+6.7+1+545...+7+6+94+11..3+5+98+6+2....41+57+39..+5.2+7+8676.+9.+4+23+5.+52+76.4+1+9:312 335::"
  - ":0000:x:.7+4.2..+8...6+73+8.4.82.4..7...3794..1+8.4+8.1..+7...5+3+876.+4+7+6.+8+5+49.+14..+1+7.86..+8.2..+4.7:517::"
  - ":0000:x:7.24.8...+8.+6.95...+9.3.17.8..+2.+9..8..5..8.24.9.9+8+1...7.2.+95.1....+8+5+7+2...1+174..9.2.:118 128 152 661::"
