# Wagons in the same place of the two trains rhyme. Each language has rhymes of its own.
title: Rhyme Time
theme: castle
rules:
  game: pairs
  goal: Find two pictures whose names rhyme.
colours:
  - name: red
    wagons: [cat, dog, mouse, star, bee, goat]
  - name: blue
    wagons: [hat, frog, house, car, tree, boat]
