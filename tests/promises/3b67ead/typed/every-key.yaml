format: 1
title: Na wsi
language: pl
theme: meadow
font: fonts/own.ttf
colours:
  - czerwony
  - {name: morski, ink: "#12a5c4", symbol: moon}
  - {name: yellow, symbol: circle}
locomotives:
  - {colour: czerwony, picture: photos/ola.jpg, caption: Ola, focus: [50, 30], fit: crop}
  - {picture: cat, count: 2}
wagons:
  - krowa
  - {picture: apple, count: 2, caption: 1∕2}
  - {picture: [elephant, bear], label: C, caption: ""}
  - {number: 3, colour: morski, picture: photos/babcia.png, caption: Babcia}
  - blank
  - {picture: 🐷, caption: "two\nlines"}
  - photos/sun.svg
  - {caption: draw me}
bonus:
  - bell
  - {picture: [ticket, key], count: 2, caption: Bilet}
  - {picture: photos/dog.webp, focus: [10, 90], fit: whole}
rules: {players: 2-3, same_picture: false}
print:
  paper: letter
  tile_size: 50
  backs: duplex-short
  back_offset: [1.5, -2]
  margin: 4
  bleed: 1
  ink: low
