# A short, quiet game in the night theme, on a single sheet.
title: The Night Train
theme: night
colours: [yellow, blue, red]
locomotives:
  - picture: owl
wagons: [bath, toothbrush, book, teddy, bed]
bonus: [moon, star]
