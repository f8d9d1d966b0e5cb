title: Exotic patterns
