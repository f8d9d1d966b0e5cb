name: Jellyfish
nudge: "Look for a Jellyfish: where can {digits} go in {area}?"
