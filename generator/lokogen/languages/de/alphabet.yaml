# Model-translated: this language's own edition of decks/alphabet.yaml.
# Ö and ß are inside their words.
title: Der ABC-Zug
language: de
colours: [orange, blau]
wagons:
  - {label: A, picture: Affe}
  - {label: B, picture: Ball}
  - {label: C, picture: Clown}
  - {label: D, picture: Delfin}
  - {label: E, picture: Elefant}
  - {label: F, picture: Fisch}
  - {label: G, picture: Giraffe}
  - {label: H, picture: Haus}
  - {label: I, picture: Igel}
  - {label: J, picture: Jo-Jo}
  - {label: K, picture: Katze}
  - {label: L, picture: Lampe}
  - {label: M, picture: Maus}
  - {label: N, picture: Nashorn}
  - {label: O, picture: Oma}
  - {label: P, picture: Pinguin}
  - {label: Q, picture: Qualle}
  - {label: R, picture: Rakete}
  - {label: S, picture: Sonne}
  - {label: T, picture: Tiger}
  - {label: U, picture: Uhr}
  - {label: V, picture: Vogel}
  - {label: W, picture: Wal}
  - {label: X, picture: Xylofon}
  - {label: "Y", picture: Segelboot, caption: Yacht}
  - {label: Z, picture: Zebra}
  - {label: Ä, picture: Apfel, count: 3}
  - {label: Ö, picture: Löwe}
  - {label: Ü, picture: Geschenk, caption: Überraschung}
  - {label: ß, picture: Fuß}
bonus: [Buch, Bleistift]
