# Model-translated from en/starter.yaml, which explains the keys.
title: Mój pociąg
wagons: [krowa, koń, świnia, owca, kaczka]
comments:
  top: "Talia programu lokogen. Zmień, co chcesz, i zbuduj ją. Wiersz zaczęty od # jest wyłączony."
  colours: Każdy kolor to jeden pociąg, a każdy pociąg to jeden gracz.
  wagons: Każdy pociąg ma te wagony, w tej kolejności. Obrazek to słowo, emoji albo plik.
  example: "Własne zdjęcie dodasz tak:"
  print: Ustawienia wydruku.
example: {picture: zdjecia/babcia.jpg, caption: Babcia}
headings:
  word: [słowo, słowa, słówko, słówka, wyraz, wyrazy, nazwa, imię, hasło, ładunek]
  picture: [obrazek, obrazki, obraz, zdjęcie, zdjęcia, plik, nazwa pliku, ilustracja, rysunek]
  caption: [podpis, podpisy, napis, opis]
  number: [numer, nr, lp, l p, kolejność, numer wagonu]
  label: [etykieta, litera]
  count: [ile, ilość, liczba, liczba sztuk]
  text: [tekst, działanie]
  second_caption: [drugi podpis]
  dice: [kostka, kostki]
  dots: [kropki]
  clock: [zegar, godzina]
  colour: [kolor, pociąg]
articles: []
camera_words: [zdjęcie, obraz, zrzut, ekranu, kopia, o]
