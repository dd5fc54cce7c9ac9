# yaml-language-server: $schema=deck.schema.json
---
$schema: deck.schema.json
x-note: [anything, {at: all}]
defaults: &twice {count: 2}
Format: 1.0
TITLE: 'Ola''s train'
Language: de-AT
Theme: Nacht
Colors: [Gruen, {Name: Sea, Ink: "rgb(18, 165, 196)", Symbol: Stern}]
Locomotives: {Color: grun, Picture: 'photos\ola.jpg', Caption: no}
Wagons:
  01: {<<: *twice, picture: Kuh, caption: 007}
  2: {<<: [*twice], picture: PHOTOS/Babcia.PNG, count: 3, focus: "25%, 75%", Fit: Whole}
  3: {picture: photos/dog, number: 3, label: III}
  4: [cat, mouse]
  5:
    picture: Loewe
    caption: >-
      the
      king
Bonus: [&bell bell, *bell]
Rules:
  Players: [2, 2]
  Same picture: yes
Print:
  Paper: [8, 10in]
  tileSize: 4,5 cm
  Backs: Duplex-Long
  back-offset: 1,5; −2
  Margin: 12pt
  BLEED: 0.05"
  Ink: grayscale
