name: X-Wing
nudge: "Look for an X-Wing: where can {digits} go in {area}?"
say:
  step: >-
    Look at the {digit:s}. {first} has room for one only in {covers}, and so has {second}. If {first} takes
    {near}, {second} takes {far}; otherwise they swap. Either way, both {covers:kinds} get their {digit} from
    these two {bases:kinds}. {removals}.
