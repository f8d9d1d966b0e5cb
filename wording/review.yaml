title: review
