# A journey outwards from the Earth, in the space theme.
title: The Star Express
theme: space
colours: [red, green, blue]
wagons:
  - Earth
  - rocket
  - {picture: moon, caption: Moon}
  - {picture: planet, caption: Saturn}
  - {picture: star, count: 5}
  - UFO
bonus: [astronaut, {picture: 🔭, caption: telescope}]
