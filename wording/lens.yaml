title: lens
