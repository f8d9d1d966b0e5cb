title: Wings
