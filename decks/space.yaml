# A journey outwards from the Earth, in the space theme.
title: The Star Express
theme: space
colours: [red, green, blue]
wagons:
  - Earth
  - rocket
  - moon
  - {picture: planet, caption: Saturn}
  - {picture: star, count: 5}
  - UFO
bonus: [astronaut, {picture: 🔭, caption: telescope}]
