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
tables:
  # The headings of columns. `word` is both the picture to find and the caption; a `name` may be a
  # person's; a `side` is one of a flashcard's two; and `unused` columns are left out.
  headings:
    word: [word, words, noun, vocabulary, term, item, load]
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
    name: [name, names, first name, child, pupil, student]
    side: [front, back, definition, translation, meaning, question, answer, source, target, side 1,
      side 2, side a, side b]
    unused: [topic, kind, type, category, tags, tag, deck, level, unit, lesson, note, notes, comment,
      example, gender, plural, part of speech, sound, audio, pronunciation, date, class, age]
  # Headings that name a column's language.
  languages:
    en: [English]
    pl: [Polish]
    de: [German]
    fr: [French]
    es: [Spanish]
    uk: [Ukrainian]
    foreign: [Italian, Portuguese, Dutch, Russian, Czech, Slovak, Swedish, Danish, Norwegian,
      Finnish, Turkish, Greek, Romanian, Hungarian, Welsh, Irish, Latin, Arabic, Hebrew, Hindi,
      Chinese, Japanese, Korean, italiano, português, Nederlands]
  # Dropped from the start of a word that has no picture as it stands.
  articles: [a, an, the, to]
  # For showing dates. `dated_months` follow a day's number.
  months: [January, February, March, April, May, June, July, August, September, October, November,
    December]
  dated_months: [January, February, March, April, May, June, July, August, September, October,
    November, December]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
# A file name made only of these words and figures is a camera's or an app's, and no caption.
camera_words: [img, image, dsc, dscn, dscf, dcim, pxl, mvimg, gopr, dji, pano, burst, cover, hdr,
  mp, portrait, night, wa, wp, win, pro, fb, sam, cimg, imgp, imag, pict, pic, photo, picture, scan,
  screenshot, screen, shot, whatsapp, signal, messenger, received, snapchat, fullsizerender, edited,
  copy, original, untitled, unnamed, download, at, am, pm, chatgpt, gemini, generated]
# These are no caption even without figures.
nameless: [image, images, photo, fullsizerender, unnamed, untitled, download, untitled design, default,
  maxresdefault, hqdefault, original, oip, file]
# What file managers call a copy.
copy_names: [NAME - Copy, Copy of NAME, NAME copy]
