# Model-translated from en/starter.yaml, which explains the keys.
title: Mój pociąg
wagons: [krowa, koń, świnia, owca, kaczka]
gift:
  birthday: {one: "{name} ma roczek!", few: "{name} ma {n} lata!", other: "{name} ma {n} lat!"}
  any_day: {one: "{name}, {n} rok", few: "{name}, {n} lata", other: "{name}, {n} lat"}
  dedication: Specjalnie dla Ciebie
comments:
  top: "Talia programu lokogen. Zmień, co chcesz, i zbuduj ją. Wiersz zaczęty od # jest wyłączony."
  colours: Każdy kolor to jeden pociąg, a każdy pociąg to jeden gracz.
  trains: Jeden pociąg na każdy kolor.
  wagons: Każdy pociąg ma te wagony, w tej kolejności. Obrazek to słowo, emoji albo plik.
  example: "Własne zdjęcie dodasz tak:"
  print: Ustawienia wydruku.
example: {picture: zdjecia/babcia.jpg, caption: Babcia}
tables:
  headings:
    word: [słowo, słowa, słówko, słówka, wyraz, wyrazy, hasło, ładunek]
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
    name: [nazwa, imię, imiona, dziecko, uczeń]
    side: [przód, tył, definicja, tłumaczenie, znaczenie, pytanie, odpowiedź, pojęcie,
      przeciwieństwo, antonim, synonim, rym, czas teraźniejszy, czas przeszły, bezokolicznik,
      liczba pojedyncza, stolica, państwo, wynik, rozwiązanie]
    unused: [temat, rodzaj, kategoria, tagi, poziom, lekcja, uwagi, notatka, zdanie, wymowa, data,
      klasa, wiek]
  languages:
    en: [angielski, po angielsku]
    pl: [po polsku]
    de: [niemiecki, po niemiecku]
    fr: [francuski, po francusku]
    es: [hiszpański, po hiszpańsku]
    uk: [ukraiński, po ukraińsku]
    foreign: [włoski, rosyjski, czeski, portugalski]
  articles: []
  small_words: >-
    ale bardzo bez bo by być był była było co czy dla do gdzie go ich ja jak je jej jest jestem
    już kiedy koło kto ku lub ma mają mam mi mieć mnie może mu my na nad nic nie od on ona one oni
    ono piec piła po pod przed przez się są ta tak tam te ten też to tu ty we wije wy za ze że
  months: [styczeń, luty, marzec, kwiecień, maj, czerwiec, lipiec, sierpień, wrzesień, październik,
    listopad, grudzień]
  dated_months: [stycznia, lutego, marca, kwietnia, maja, czerwca, lipca, sierpnia, września,
    października, listopada, grudnia]
  weekdays: [poniedziałek, wtorek, środa, czwartek, piątek, sobota, niedziela]
  time_format: 'hh:mm:ss'
  date_format: 'dddd, d mmmm yyyy'
  zero: "zero"
  first_names: >-
    Ada Adaś Agata Agnieszka Ala Aleksander Aleksandra Alicja Amelka Ania Aniela Antek Antoni
    Antonina Asia Bartek Basia Blanka Borys Bruno Dawid Dominik Dominika Emilia Ewa Filip Franciszek
    Franek Gabrysia Gosia Hania Hanna Helena Hubert Iga Ignacy Igor Jacek Jadzia Jagoda Jakub Jan
    Janek Jaś Julek Julia Julka Kacper Kaja Kalina Kamil Karol Karolina Kasia Kinga Kornelia Krzyś
    Kuba Laura Lena Leon Lilia Liliana Łucja Łukasz Maciek Magda Maja Maks Malina Marcel Marcelina
    Marek Maria Marta Martyna Marysia Mateusz Michalina Michał Mikołaj Miłosz Nadia Natalia Nela
    Nikodem Nikola Nina Ola Olek Oliwia Oliwier Oskar Paweł Piotr Piotrek Pola Róża Stanisław Staś
    Szymon Tadzio Tomek Tosia Tymek Tymon Ula Weronika Wiktor Wiktoria Wojtek Zofia Zosia Zuzanna
    Zuzia
notes:
  names: "To wygląda na imiona, więc zostaną wydrukowane jako napisy. Jeśli to nazwy rzeczy, dodaj --columns word={column}:{code}."
  both: "Słowa z kolumny {column} zostaną wydrukowane pod podpisami."
  index: "Numery w tabeli zaczynają się od 0, więc wyznaczają tylko kolejność, a wagony są numerowane od 1."
  pairs: Te dwie kolumny mogą się szukać w grze w pary. W tym celu dodaj --game pairs.
  sides: Kolumna {first} to jeden pociąg, a kolumna {second} to drugi.
  all_text: "Większość tych słów nie ma obrazka, więc wszystkie zostaną wydrukowane jako napisy. Aby użyć obrazków, które są, dodaj --columns word={column}:{code}."
  small_words: "To zwykle czasowniki lub krótkie słówka, więc zostaną wydrukowane jako napisy: {words:list}."
  titles: "Te wiersze to tytuły, a nie wagoniki: {rows:list}."
  numbered: "Numery z listy wyznaczają tylko kolejność."
  answers: "Wyników nie ma na kartonikach. Są na odwrocie fiszek."
camera_words: [zdjęcie, obraz, zrzut, ekranu, kopia, o]
nameless: [pobrane, obraz, zdjęcie, bez nazwy, bez tytułu, projekt bez nazwy]
copy_names: [NAME — kopia, NAME - Kopia, NAME kopia, Kopia NAME]
theme:
  top: "Motyw lokogen. Zmieniaj jego obrazy; w SVG #ff00ff staje się kolorem każdego pociągu."
  more: "Aby użyć także któregoś z tych, usuń jego #."
  wrote: "Zapisano motyw {folder}. Aby go użyć, wpisz w talii: theme: {typed}"
  zones: {panel: to widać, load: ładunek, number: numer, caption: podpis, symbol: symbol, driver: maszynista}
