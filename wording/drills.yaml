title: drills
