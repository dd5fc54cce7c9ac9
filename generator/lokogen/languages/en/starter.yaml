# What `lokogen new` writes and reads in English. Model-written; the other files follow this one.
title: My train
wagons: [cow, horse, pig, sheep, duck]
# A gift’s title. The name stands as it was typed, so no case of it may be needed.
gift:
  birthday: {one: "{name} is {n}!", other: "{name} is {n}!"}
  any_day: {one: "{name}, age {n}", other: "{name}, age {n}"}
  dedication: Made for you, with love
comments:
  top: "A lokogen deck. Change anything, then build it. A line that starts with # is switched off."
  colours: One train for each colour, and one player for each train.
  trains: One train for each colour.
  wagons: Every train has these wagons, in this order. A picture is a word, an emoji or a file.
  example: "To add your own photo:"
  print: How to print.
example: {picture: photos/grandma.jpg, caption: Grandma}
tables:
  # The headings of columns. `word` is both the picture to find and the caption; a `name` may be a
  # person's; a `side` is one of a flashcard's two; and `unused` columns are left out.
  headings:
    word: [word, words, noun, vocabulary, vocab, term, item, load]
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
    side: [front, back, definition, translation, meaning, question, answer, source, target,
      side 1, side 2, side a, side b, opposite, opposites, antonym, synonym, rhyme, rhymes,
      present, past, present tense, past tense, infinitive, singular, capital, country,
      upper case, lower case, result, solution]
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
  # Verbs and small words. In a list they are text, even where a thing is spelt the same.
  small_words: >-
    about after again all also always am an and any are around as ask at ate away back be because
    been before both bring but by call came can come could did do does done down fall find fly for
    found from gave get give go goes going got had has have he her here him his how if in into is
    it its just know lead let light like little live look made make many may me might more much
    must my never no not now of off on once only or our out over pick put ran said saw say see
    shall she so some soon take tell that the their them then there these they think this those to
    too top try under up upon us use very want was watch we well went were what when where which
    who why will with would yes you your
  # For showing dates. `dated_months` follow a day's number.
  months: [January, February, March, April, May, June, July, August, September, October, November,
    December]
  dated_months: [January, February, March, April, May, June, July, August, September, October,
    November, December]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  # As a spreadsheet writes them, for cells that ask for the region's own.
  time_format: 'h:mm:ss AM/PM'
  date_format: 'dddd, d mmmm yyyy'
  # A row with this word keeps its number 0.
  zero: "zero"
  # Common ones, and those that are also words for things. A list of them gets no pictures.
  first_names: >-
    Aaron Abigail Adam Aisha Alex Alexander Alfie Ali Alice Amber Amelia Amy Angel Anna Archer
    Archie Aria Arthur Ash Aurora Autumn Ava Ben Benjamin Bill Brook Carter Charlie Charlotte Chloe
    Clementine Coral Crystal Daisy Daniel David Dawn Dylan Edward Eleanor Elijah Elizabeth Ella
    Ellie Emily Emma Ethan Eva Evelyn Evie Faith Fatima Fern Finn Florence Freddie Freya George
    Ginger Grace Hannah Harper Harry Hazel Heather Henry Holly Hope Hunter Iris Isaac Isabella Isla
    Ivy Jack Jacob Jade Jake James Jasmine Jay Jessica Joe John Joseph Joshua Joy Kate Leo Liam Lily
    Logan Lucas Lucy Luke Luna Mark Mary Mason Matthew Max Maya Mia Michael Mohammed Molly Muhammad
    Noah Nora Olive Oliver Olivia Oscar Pearl Penny Peter Poppy Priya Robin Rose Rosie Ruby Ryan Sam
    Samuel Sarah Scarlett Sky Sophia Sophie Summer Theo Thomas Tom Violet William Willow Wren Zoe
# How a table was read.
notes:
  names: "These look like people's names, so they are printed as text. If they are things, add --columns word={column}:{code}."
  both: "The words of column {column} are printed under the captions."
  index: "The table's numbers start at 0, so they only give the order, and the wagons are numbered from 1."
  pairs: These two columns could find each other in a game of pairs. For that, add --game pairs.
  sides: Column {first} is one train, and column {second} is the other.
  all_text: "Most of these words have no picture, so all are printed as text. For the pictures that there are, add --columns word={column}:{code}."
  small_words: "These are commonly verbs or small words, so they are printed as text: {words:list}."
  titles: "These rows are titles, and no wagons: {rows:list}."
  numbered: "The list’s own numbers only give the order."
  answers: "The answers are kept off the tiles. They are on the backs of the flashcards."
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
theme:
  top: "A lokogen theme. Edit its pictures; in an SVG, #ff00ff becomes each train’s colour."
  more: "To use one of these as well, take away its #."
  wrote: "Wrote the theme {folder}. To use it, put this line in a deck: theme: {typed}"
  zones: {panel: what shows, load: load, number: number, caption: caption, symbol: symbol, driver: driver}
