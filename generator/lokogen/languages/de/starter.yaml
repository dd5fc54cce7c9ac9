# Model-translated from en/starter.yaml, which explains the keys.
title: Mein Zug
wagons: [Kuh, Pferd, Schwein, Schaf, Ente]
gift:
  birthday: {one: "{name} wird {n}!", other: "{name} wird {n}!"}
  any_day: {one: "{name}, {n} Jahr", other: "{name}, {n} Jahre"}
  dedication: Mit Liebe für dich gemacht
comments:
  top: "Ein lokogen-Spiel. Ändere, was du magst, und baue es. Zeilen mit # am Anfang zählen nicht."
  colours: Ein Zug für jede Farbe und ein Kind für jeden Zug.
  trains: Ein Zug für jede Farbe.
  wagons: Jeder Zug hat diese Wagen, in dieser Reihenfolge. Ein Bild ist Wort, Emoji oder Datei.
  example: "So kommt ein eigenes Foto dazu:"
  print: Einstellungen für den Druck.
example: {picture: fotos/oma.jpg, caption: Oma}
tables:
  headings:
    word: [Wort, Wörter, Begriff, Vokabel, Vokabeln, Nomen, Ladung]
    picture: [Bild, Bilder, Foto, Fotos, Datei, Dateiname, Bilddatei]
    caption: [Beschriftung, Bildunterschrift, Unterschrift, Beschreibung]
    number: [Nummer, Nr, lfd Nr, Reihenfolge, Wagennummer]
    label: [Etikett, Buchstabe]
    count: [Anzahl, Menge]
    text: [Text, Aufgabe]
    second_caption: [zweite Beschriftung]
    dice: [Würfel]
    dots: [Punkte]
    clock: [Uhr, Uhrzeit]
    colour: [Farbe, Zug]
    name: [Name, Namen, Vorname, Schüler]
    side: [Vorderseite, Rückseite, Definition, Übersetzung, Bedeutung, Frage, Antwort, Gegenteil,
      Synonym, Reim, Reimwort, Gegenwart, Vergangenheit, Präsens, Präteritum, Grundform, Einzahl,
      Hauptstadt, Land, Ergebnis, Lösung]
    unused: [Thema, Wortart, Kategorie, Lektion, Notiz, Bemerkung, Beispiel, Artikel, Mehrzahl,
      Aussprache, Datum, Klasse, Alter]
  languages:
    en: [Englisch]
    pl: [Polnisch]
    de: [auf Deutsch]
    fr: [Französisch]
    es: [Spanisch]
    uk: [Ukrainisch]
    foreign: [Italienisch, Russisch, Türkisch, Arabisch, Latein]
  articles: [der, die, das, ein, eine]
  small_words: >-
    aber alle als am an arm auch auf aus bei bin bis da dann das dein dem den der die doch du ein
    eine elf er es fliegen für haben hat hier ich ihr im in ist ja kann mal mein mir mit morgen
    nach nein nicht noch nur oder sagen schon sehr sein sich sie sind so spinnen um und uns viel
    vom von vor wagen war was weg weil wenn wer wie wir wo zu zum
  months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November,
    Dezember]
  dated_months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober,
    November, Dezember]
  weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
  time_format: 'hh:mm:ss'
  date_format: 'dddd, d\. mmmm yyyy'
  zero: "null"
  first_names: >-
    Amelie Anni Anton Carla Clara Elias Elif Emil Emilie Erik Erika Fabian Felix Fiona Florian Frida
    Frieda Fritz Greta Hans Heidi Henri Ida Jakob Jana Jannik Johanna Johannes Jonas Jonathan Jule
    Julian Kai Karl Katharina Klara Lara Lars Lea Leni Leonie Levi Lia Lilly Lina Linus Lisa Lotta
    Louis Luca Luis Luisa Lukas Marie Marlene Mats Matteo Mathilda Maximilian Mehmet Mila Milan
    Moritz Nele Niklas Nikolaus Nils Ole Otto Paul Paula Philipp Pia Ronja Simon Sofia Tilda Till
    Tim Tobias Valentin Viola Wolfgang Yusuf
notes:
  names: "Das sieht nach Vornamen aus, darum werden sie als Text gedruckt. Wenn es Dinge sind, ergänze --columns word={column}:{code}."
  both: "Die Wörter aus Spalte {column} werden unter die Beschriftungen gedruckt."
  index: "Die Nummern der Tabelle beginnen bei 0. Sie geben darum nur die Reihenfolge an, und die Wagen werden ab 1 gezählt."
  pairs: Diese zwei Spalten könnten sich in einem Paare-Spiel finden. Gib dafür --game pairs an.
  sides: Spalte {first} ist der eine Zug, Spalte {second} der andere.
  all_text: "Die meisten dieser Wörter haben kein Bild, darum werden alle als Text gedruckt. Für die Bilder, die es gibt, ergänze --columns word={column}:{code}."
  small_words: "Das sind meist Verben oder kleine Wörter, darum werden sie als Text gedruckt: {words:list}."
  titles: "Diese Zeilen sind Überschriften und keine Wagen: {rows:list}."
  numbered: "Die Nummern der Liste geben nur die Reihenfolge an."
  answers: "Die Ergebnisse stehen nicht auf den Kärtchen, sondern auf der Rückseite der Bildkarten."
camera_words: [Foto, Bild, Bildschirmfoto, Kopie, um]
nameless: [herunterladen, Bild, Foto, unbenannt, Design ohne Titel]
copy_names: [NAME - Kopie, NAME Kopie, Kopie von NAME]
theme:
  top: "Ein lokogen-Thema. Bearbeite seine Bilder; in einem SVG wird #ff00ff zur Farbe jedes Zuges."
  more: "Um auch eines davon zu verwenden, entferne sein #."
  wrote: "Das Thema {folder} wurde geschrieben. Schreibe dafür in die Spieldatei: theme: {typed}"
  zones: {panel: sichtbar, load: Ladung, number: Nummer, caption: Beschriftung, symbol: Symbol, driver: Lokführer}
