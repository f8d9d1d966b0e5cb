title: Almost locked sets
