# One list makes both trains: `shows` says what each of them prints.
title: I Can Read!
rules:
  game: pairs
  goal: Find a picture and its word.
colours:
  - {name: red, shows: picture}
  - {name: blue, shows: word}
wagons: [cat, dog, sun, hen, fish, bed, frog, fox, duck, house]
