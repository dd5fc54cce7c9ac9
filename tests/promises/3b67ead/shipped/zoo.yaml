# Each train has a driver of its own, and the same-picture variant is on.
title: Off to the Zoo
colours: [orange, green, blue, purple]
locomotives:
  - {colour: orange, picture: tiger face, caption: Tilly}
  - {colour: green, picture: frog face, caption: Freddie}
  - {colour: blue, picture: panda face, caption: Pip}
  - {colour: purple, picture: fox face, caption: Foxy}
wagons:
  - lion
  - elephant
  - {picture: giraffe, count: 2}
  - zebra
  - monkey
  - {picture: penguin, count: 3}
  - kangaroo
  - dolphin
bonus: [ticket, ice cream]
rules:
  same_picture: true
