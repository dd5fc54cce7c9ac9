# The photo is magenta on the left and cyan on the right.
colours: [red, yellow]
wagons:
  - {picture: photos/halves.png, focus: [0, 50]}
  - {picture: photos/halves.png, focus: [100, 50]}
  - {picture: photos/halves.png, focus: [0, 50], fit: whole}
