name: Swordfish
nudge: "Look for a Swordfish: where can {digits} go in {area}?"
