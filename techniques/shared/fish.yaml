title: Fish
