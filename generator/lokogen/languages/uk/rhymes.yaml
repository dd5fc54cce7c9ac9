# Model-written for this language, since rhymes cannot be translated.
title: Потяг рим
language: uk
theme: castle
rules:
  game: pairs
  goal: Знайди два малюнки, назви яких римуються.
colours:
  - name: червоний
    wagons: [лис, ракета, корона, слон, кит, банан]
  - name: синій
    wagons: [рис, комета, ворона, телефон, щит, барабан]
bonus: [замок, лицар]
