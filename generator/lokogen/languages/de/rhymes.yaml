# Model-written for this language, since rhymes cannot be translated.
title: Der Reimezug
language: de
theme: castle
rules:
  game: pairs
  goal: Finde zwei Bilder, deren Namen sich reimen.
colours:
  - name: rot
    wagons: [Maus, Hund, Hase, Kuh, Rose, Fisch]
  - name: blau
    wagons: [Haus, Mund, Nase, Schuh, Hose, Tisch]
