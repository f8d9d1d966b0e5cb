title: Uniqueness
