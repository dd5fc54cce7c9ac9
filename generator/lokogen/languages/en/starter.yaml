# What `lokogen new` writes and reads in English. Model-written; the other files follow this one.
title: My train
wagons: [cow, horse, pig, sheep, duck]
comments:
  top: "A lokogen deck. Change anything, then build it. A line that starts with # is switched off."
  colours: One train for each colour, and one player for each train.
  wagons: Every train has these wagons, in this order. A picture is a word, an emoji or a file.
  example: "To add your own photo:"
  print: How to print.
example: {picture: photos/grandma.jpg, caption: Grandma}
# The headings of a table's columns. `word` is both the picture to find and the caption.
headings:
  word: [word, words, name, names, noun, vocabulary, term, item, load]
  picture: [picture, pictures, image, images, photo, photos, file, file name, filename, emoji]
  caption: [caption, captions, description]
  number: [number, "no", nr, num, "#", id, order, position, wagon number]
  label: [label, letter]
  count: [count, quantity, qty, amount, how many]
  text: [text, sum, sums]
  second_caption: [second caption]
  dice: [dice, die]
  dots: [dots]
  clock: [clock, time]
  colour: [colour, color, train]
# Dropped from the start of a word that has no picture as it stands.
articles: [a, an, the]
# A file name made only of these words and figures is a camera's or an app's, and no caption.
camera_words: [img, image, dsc, dscn, dscf, dcim, pxl, mvimg, gopr, dji, pano, burst, cover, hdr,
  mp, portrait, night, wa, wp, win, pro, fb, sam, cimg, imgp, imag, pict, pic, photo, picture, scan,
  screenshot, screen, shot, whatsapp, signal, messenger, received, snapchat, fullsizerender, edited,
  copy, original, untitled, unnamed, download, at, am, pm]
