# `label: ""` hides the numbers, so a wagon's place in the train is the answer to its sum.
title: Sums to Ten
colours: [red, green, blue]
wagons:
  - {text: 3 - 2, label: ""}
  - {text: 1 + 1, label: ""}
  - {text: 5 - 2, label: ""}
  - {text: 2 + 2, label: ""}
  - {text: 4 + 1, label: ""}
  - {text: 3 + 3, label: ""}
  - {text: 8 - 1, label: ""}
  - {text: 5 + 3, label: ""}
  - {text: 10 - 1, label: ""}
  - {text: 6 + 4, label: ""}
bonus: [trophy, medal]
