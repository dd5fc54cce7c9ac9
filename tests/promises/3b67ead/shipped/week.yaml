# A label too long for the roundel gets a plate of its own.
title: Days of the Week
colours: [red, green, blue]
wagons:
  - {label: Monday, picture: backpack, caption: off to school}
  - {label: Tuesday, picture: paints, caption: we paint}
  - {label: Wednesday, picture: football, caption: we play}
  - {label: Thursday, picture: drum, caption: we make music}
  - {label: Friday, picture: cupcake, count: 2, caption: we bake}
  - {label: Saturday, picture: bike, caption: we ride}
  - {label: Sunday, picture: [grandma, grandpa], caption: we visit}
bonus: [sun, moon]
