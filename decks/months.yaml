# The seasons are those of the north. `caption: ""` leaves the whole side to the month.
title: All Year Round
colours: [red, green, blue]
wagons:
  - {label: January, picture: snowman, caption: ""}
  - {label: February, picture: sledge, caption: ""}
  - {label: March, picture: umbrella, caption: ""}
  - {label: April, picture: tulip, count: 3, caption: ""}
  - {label: May, picture: butterfly, caption: ""}
  - {label: June, picture: strawberry, count: 3, caption: ""}
  - {label: July, picture: sandcastle, caption: ""}
  - {label: August, picture: sunflower, caption: ""}
  - {label: September, picture: apple, count: 3, caption: ""}
  - {label: October, picture: mushroom, count: 2, caption: ""}
  - {label: November, picture: leaf, count: 3, caption: ""}
  - {label: December, picture: Christmas tree, caption: ""}
bonus: [sun, moon]
