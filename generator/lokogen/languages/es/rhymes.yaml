# Model-written for this language, since rhymes cannot be translated.
title: El tren de las rimas
language: es
theme: castle
rules:
  game: pairs
  goal: Encuentra dos dibujos cuyos nombres rimen.
colours:
  - name: rojo
    wagons: [gato, ratón, oveja, luna, sol, queso]
  - name: azul
    wagons: [pato, camión, abeja, cuna, caracol, hueso]
bonus: [castillo, corona]
