# A short, quiet game in the night theme, on a single sheet.
title: The Night Train
theme: night
story: >-
  When the sun has gone down, Owl lights the lamp on the night train. “Hoo, hoo! All aboard for
  Dreamland!”
colours: [yellow, blue, red]
locomotives:
  - picture: owl
wagons:
  - picture: bath
    verse: The first stop is the bath. Splish, splash! Even the toes get clean.
  - picture: toothbrush
    verse: Next comes the toothbrush. Up and down, and round and round.
  - picture: book
    verse: Now a book. Just one story. Well, perhaps two.
  - picture: teddy
    verse: Who is that yawning? It is Teddy. He needs a cuddle.
  - picture: bed
    verse: "The last stop is your own warm bed. The wheels whisper: hush, hush, hush. Good night."
bonus: [moon, star]
