title: One-digit patterns
