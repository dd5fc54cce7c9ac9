# Faces to name and to copy. Any emoji can be a picture.
title: How Do You Feel?
colours: [red, green, blue]
wagons:
  - {picture: 😄, caption: happy}
  - {picture: 😢, caption: sad}
  - {picture: 😠, caption: angry}
  - {picture: 😨, caption: scared}
  - {picture: 😮, caption: surprised}
  - {picture: 🥱, caption: tired}
bonus: [teddy, rainbow]
