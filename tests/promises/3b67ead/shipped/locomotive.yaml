# The classic game: four trains of ten wagons, loaded as in Julian Tuwim's poem "Lokomotywa".
title: The Locomotive
colours: [red, yellow, green, blue]
wagons:
  - {picture: cow, count: 2}
  - {picture: horse, count: 2}
  - hungry men
  - {picture: bananas, count: 2}
  - {picture: piano, count: 6, caption: grand pianos}
  - cannon
  - {picture: [table, wardrobe], caption: tables and wardrobes}
  - {picture: [elephant, bear, giraffe, giraffe], caption: "elephant, bear and giraffes"}
  - {picture: pig, count: 2}
  - {picture: [trunk, crate], caption: trunks and crates}
