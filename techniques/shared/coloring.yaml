title: Coloring
