# In every language, each of these starts with a letter of its own, which has its usual sound.
title: First Letters
theme: jungle
rules:
  game: pairs
  goal: Find a picture and the letter that its name begins with.
colours:
  - {name: green, shows: picture}
  - {name: orange, shows: first-letter}
wagons: [apple, banana, cow, dolphin, elephant, flamingo, lion, nose, robot, tiger]
