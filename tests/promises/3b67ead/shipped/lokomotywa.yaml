# Klasyczna gra: cztery pociągi po dziesięć wagonów, z ładunkiem z wiersza Juliana Tuwima.
title: Lokomotywa
language: pl
colours: [czerwony, żółty, zielony, niebieski]
wagons:
  - {picture: krowa, count: 2}
  - {picture: koń, count: 2}
  - grubasy
  - {picture: banany, count: 2}
  - {picture: fortepian, count: 6}
  - armata
  - {picture: [stół, szafa], caption: stoły i szafy}
  - {picture: [słoń, niedźwiedź, żyrafa, żyrafa], caption: "słoń, niedźwiedź i żyrafy"}
  - {picture: świnia, count: 2, caption: świnie}
  - {picture: [kufer, skrzynia], caption: kufry i skrzynie}
