# Inks of its own, and wagons as a mapping from number to load. Swimmers travel in a tank.
title: By the Sea
theme: seaside
colours:
  - {name: coral, ink: "#f2643c", symbol: sun}
  - {name: navy, ink: "#1d3f8f", symbol: drop}
  - {name: sand, ink: "#f7d44a", symbol: star}
wagons:
  1: whale
  2: crab
  3: octopus
  4: {picture: tropical fish, count: 3, caption: fish}
  5: boat
  6: {picture: [bucket, ball], caption: beach toys}
bonus: [lighthouse, treasure]
