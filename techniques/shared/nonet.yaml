rules: .
