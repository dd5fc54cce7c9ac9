# A game to give: put the child's name in the `dedication`, which is on the cover and the lid.
title: The Birthday Train
dedication: Happy birthday, with lots of love!
theme: birthday
colours: [red, yellow, green, blue]
wagons:
  - birthday cake
  - {picture: present, count: 2}
  - {picture: balloon, count: 3}
  - {picture: cupcake, count: 4}
bonus: [crown, confetti]
