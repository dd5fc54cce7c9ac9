# Model-written for this language, since rhymes cannot be translated.
title: Rymowany pociąg
language: pl
theme: castle
rules:
  game: pairs
  goal: Znajdź dwa obrazki, których nazwy się rymują.
colours:
  - name: czerwony
    wagons: [koń, sowa, kura, kaczka, róża, sok]
  - name: niebieski
    wagons: [słoń, krowa, chmura, paczka, burza, smok]
bonus: [zamek, korona]
