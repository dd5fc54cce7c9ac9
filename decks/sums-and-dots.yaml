# Each train has wagons of its own, and those in the same place are a pair.
title: Sums and Dots
theme: space
rules:
  game: pairs
  goal: Find a sum and the dots that show its answer.
colours:
  - name: purple
    wagons:
      - text: 1 + 1
      - text: 2 + 1
      - text: 2 + 2
      - text: 3 + 2
      - text: 3 + 3
      - text: 5 + 2
      - text: 4 + 4
      - text: 6 + 3
      - text: 5 + 5
  - name: yellow
    wagons:
      - dots: 2
      - dots: 3
      - dots: 4
      - dots: 5
      - dots: 6
      - dots: 7
      - dots: 8
      - dots: 9
      - dots: 10
