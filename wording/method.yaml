title: method
