# Every problem, under its code. Model-written; the other languages follow this file.
#
# `message` says what is wrong, `why` says why it matters and `hint` says what to do. Each of the
# `cases` replaces some of those three. A message follows `file:line:column: error:`, so it starts
# in lower case and has no full stop. gaps.py explains the gaps. `n` chooses a plural form.
#
# `topic`, `severity` and `note` are facts of the code, and stand in this file alone.
# docs/problems.md is made from it.

too-few-colours:
  topic: The game
  message: the deck has only one colour
  why: Each player collects a train of their own, so two players need two colours.
  hint: List at least two, or leave `colours` out for red, yellow, green and blue.
  cases:
    none: {message: the deck has no colours}
too-many-players:
  topic: The game
  message: "{players} players need {players} colours, and the deck has {colours}"
  why: Each player collects a train that nobody else may take.
  hint:
    one: Add {n} colour, or lower `players` to {colours}.
    other: Add {n} colours, or lower `players` to {colours}.
  cases:
    past-limit: {hint: "Lower `players` to {colours}."}
    flag: {why: "", hint: "Use --players {colours} or fewer."}
colour-twice:
  topic: The game
  message: the colour {colour} is also {where}
  why: Two trains of one colour would get mixed up.
  hint: Remove one, or change it to another colour.
ink-twice:
  topic: The game
  message: "{first} and {second} have the same ink, {ink}"
  why: Players could not tell the two trains apart.
  hint: Give one of them another `ink`.
symbol-twice:
  topic: The game
  message: "{first} and {second} have the same symbol, the {symbol}"
  why: Colour-blind players, and everyone with a grey print, go by the symbol.
  hint: Give one of them another `symbol`, or leave it out to get an unused one.
no-wagons:
  topic: The game
  message: there are no wagons in the deck
  why: A player gets a colour by finding two of its tiles.
  hint: "List their pictures: `wagons: [cow, horse, pig]`"
  cases:
    some-trains:
      message:
        one: there are no wagons in the {trains:and} train
        other: there are no wagons in the {trains:and} trains
      hint: Add wagons without a `colour`, which serve every train.
two-locomotives:
  topic: The game
  message: "{colour} has two locomotives: the other is {where}"
  why: A train has one locomotive, and an entry without `colour` serves every train.
  hint: Remove one, or give each a `colour` of its own.
  cases:
    every-train: {message: "every train has two locomotives: the other is {where}"}
number-twice:
  topic: The game
  message: wagon {number} is also {where}
  why: A train has each number once.
  hint: Give one of them another number, or a `colour` if it is meant for one train only.
  cases:
    one-train:
      message: "{colour} wagon {number} is also {where}"
      hint: Give one of them another number.
    counted-on:
      why: A train has each number once. A wagon without `number` follows the one before it.
wagon-gap:
  topic: The game
  message: wagon {first} is missing
  why: Wagons attach only to their neighbours, so nobody could get from {before} to {after}.
  hint: Add a wagon with number {first}, or change this {number} to {first}.
  cases:
    several:
      message: wagons {first} to {last} are missing
      hint: Add the missing wagons, or change this {number} to {first}.
    some-trains:
      message:
        one: wagon {first} is missing from the {trains:and} train
        other: wagon {first} is missing from the {trains:and} trains
    several-in-some-trains:
      message:
        one: wagons {first} to {last} are missing from the {trains:and} train
        other: wagons {first} to {last} are missing from the {trains:and} trains
      hint: Add the missing wagons, or change this {number} to {first}.
colour-not-in-deck:
  topic: The game
  message: the deck has no colour {typed:code}
  why: This tile would belong to no train.
  hint: Choose {choices:or}, or add it to `colours`.
  cases:
    near: {hint: "Did you mean `{near}`?"}
    no-colours: {hint: Add it to `colours`.}
too-few-bonus:
  topic: The game
  message: winning takes two bonus tiles, and the deck has only one
  why: A player with a complete train wins by turning both over in one go.
  hint: List two, or leave `bonus` out for a station and a signal.
  cases:
    none: {message: "winning takes two bonus tiles, and the deck has none"}
    together:
      message: this game takes two bonus tiles, and the deck has fewer
      why: They move the marker towards the night.
pairs-odd-trains:
  topic: The game
  message: pairs takes an even number of trains, and the deck has {count}
  why: One wagon of each number would be left over.
  hint: Add or remove a colour, or leave `colours` out for two trains.
pairs-no-partner:
  topic: The game
  message: "wagon {number} is missing from these trains: {trains:and}"
  why: In pairs, every train needs each number, or a wagon is left over.
  hint: Add its partner, or remove this wagon.
pairs-alike:
  topic: The game
  message: wagons {first} and {second} look the same in one train ({train})
  why: Either would be a right answer, and one of them would be refused.
  hint: Change or remove one of them.
nothing-to-show:
  topic: The game
  message: "wagon {number} has nothing to show in a train with `shows: {shown}`"
  hint: Give it a `picture`, a `caption` or a `second_caption`, whichever that train shows.
together-long-train:
  topic: The game
  severity: warning
  message: a train of {count} wagons is long for this game
  why: Its players are two or three years old.
  hint: Keep to {most} wagons or fewer.
goal-unused:
  topic: The game
  severity: warning
  message: the goal will not be printed
  why: It says what makes a pair, and this deck is for another game.
  hint: Choose the game of pairs, or take the goal out.
together-small-tiles:
  topic: The game
  severity: warning
  message: tiles of {size} mm are small enough to swallow
  why: This game is for children of two or three, who put things in their mouths.
  hint: Make the tiles at least {least} mm.
together-too-hard:
  topic: The game
  severity: warning
  message: night usually comes before the trains are whole
  why: Simulated players who recall three tiles win {won:.0%} of their games.
  hint: Use fewer trains or fewer wagons.
bonus-with-colour:
  topic: The game
  message: a bonus tile cannot have a colour
  why: "Bonus tiles belong to no train: whoever completes theirs first goes after them."
  hint: Remove the colour, or move this tile to `wagons`.
variant-no-match:
  topic: The game
  message: the same-picture variant is on, but no two tiles share a picture
  why: The variant would never come into play.
  hint: "Give a wagon the same picture in every train, or set `same_picture: false`."
variant-picture-twice:
  topic: The game
  note: It is an error only while the same-picture variant is on.
  message: wagons {first} and {second} have the same picture
  why: In the same-picture variant, a picture has to stand for one number.
  hint: "Change one picture or its `count`, or set `same_picture: false`."
variant-bonus-picture:
  topic: The game
  message: a bonus tile has the same picture as wagon {number}
  why: In the same-picture variant, players would take the two for a match.
  hint: "Give one of them another picture, or set `same_picture: false`."
unequal-trains:
  topic: The game
  severity: warning
  message:
    one: "the {trains:and} train is shorter: {wagons}, where {longest} has {most}"
    other: "the {trains:and} trains are shorter: {wagons}, where {longest} has {most}"
  why: Whoever collects a shorter train has the advantage.
  hint: Give every train as many wagons, unless this is a head start for the youngest.
one-wagon:
  topic: The game
  severity: warning
  message: there is only one wagon in each train
  why: The first pair completes such a train, so there is nothing to attach.
  hint: Add wagons. In square brackets, put commas between them.
  cases:
    some-trains:
      message:
        one: there is only one wagon in the {trains:and} train
        other: there is only one wagon in the {trains:and} trains
not-from-one:
  topic: The game
  severity: warning
  message: the numbers start at {number}
  why: The game works, with wagon {number} next to the locomotive, but children will look for wagon 1 there.
  hint: Number the wagons from 1. To show something else on them, use `label`.
  cases:
    some-trains:
      message:
        one: the numbers start at {number} in the {trains:and} train
        other: the numbers start at {number} in the {trains:and} trains
label-twice:
  topic: The game
  severity: warning
  message: wagons {first} and {second} both show “{label}”
  why: Players go by the label to see where a wagon attaches.
  hint: Give each wagon a label of its own.
extra-bonus:
  topic: The game
  severity: warning
  message:
    one: the deck has {n} bonus tile, where two are usual
    other: the deck has {n} bonus tiles, where two are usual
  why: Any two of them win, so the end comes sooner. The booklet will say so.
  hint: Keep two for the usual game.
picture-twice:
  topic: The game
  severity: warning
  message: wagons {first} and {second} have the same picture
  why: Children remember a wagon by its picture, and will mix the two up. The same-picture variant cannot be played.
  hint: Change one picture or its `count`.
inks-alike:
  topic: The game
  severity: warning
  note: Two inks are alike when they are less than 10 apart (CIEDE2000) in normal or colour-blind vision.
  message: "{first} and {second} look alike"
  why: Only the symbols would tell these two trains apart.
  hint: Make one ink lighter or darker. Red, yellow, green, blue, orange and purple suit everyone.
  cases:
    protan: {message: "{first} and {second} look alike to players with red-green colour blindness (protanopia)"}
    deutan: {message: "{first} and {second} look alike to players with red-green colour blindness (deuteranopia)"}
    tritan: {message: "{first} and {second} look alike to players with blue-yellow colour blindness (tritanopia)"}
ink-too-pale:
  topic: The game
  severity: warning
  message: "{colour} is so pale that it vanishes on the tile's background"
  why: Players have to see a tile's colour from across the table.
  hint: Choose a darker or stronger ink.

caption-too-long:
  topic: Text
  message: the caption “{text}” does not fit on a {size} mm tile
  why: Even wrapped, it would have to be smaller than {points} pt.
  hint: Shorten it, or print larger tiles with `tile_size`.
label-too-long:
  topic: Text
  message: the label “{text}” does not fit on a {size} mm tile
  why: It would have to be smaller than {points} pt.
  hint: Shorten it, or print larger tiles with `tile_size`.
text-does-not-fit:
  topic: Text
  message: "the text {typed:code} does not fit on a {size} mm tile"
  why: "It would have to be smaller than {points} pt."
  hint: "Shorten it, or print larger tiles with `tile_size`."
caption-small:
  topic: Text
  severity: warning
  note: The warning starts below 7.5 pt.
  message: the caption “{text}” had to shrink to {points:.1f} pt
  why: That is hard for a beginner to read.
  hint: Shorten it, or print larger tiles with `tile_size`.
caption-left-out:
  topic: Text
  severity: warning
  message: the picture's name, “{text}”, is too long for a {size} mm tile and is left out
  hint: 'Give the tile a shorter `caption`, or `caption: ""` for none.'
letters-missing:
  topic: Text
  message: the font has no {letters:list}
  why: It would print as an empty box.
  hint: "Name a font that has it, with a line such as `font: fonts/own.ttf`."
  cases:
    emoji: {hint: "Take it out; an emoji can go in `picture`, but not in text."}
script-unsupported:
  topic: Text
  message: "the font has no {script} letters"
  hint: "Name a font that has them, with a line such as `font: fonts/own.ttf`."
font-unused:
  topic: Text
  severity: warning
  message: "no text needs the font `{name}`"
  why: "`font` is only for letters that lokogen's own font lacks."
  hint: "To set the tiles in it, write `caption_font` in place of `font`."
caption-font-lacks:
  topic: Text
  severity: warning
  message: "`{name}` has no {letters:list}"
  why: "Those letters are printed in another font, and will not match."
  hint: "Choose a font that has your language's letters."
font-missing:
  topic: Text
  message: there is no such font file as `{name}`
  hint: Name a font file. A path starts from the folder that the deck file is in.
font-unreadable:
  topic: Text
  message: "`{name}` is not a font that can be put in a PDF"
  why: "It must have outlines, and must allow embedding."
  hint: "Use a .ttf, .otf or .ttc file; most fonts that come as .woff have one too."
  cases:
    damaged:
      message: "`{name}` is damaged: it cannot draw {letters:list}"
      why: ""
      hint: "Download the font again, or choose another."
    too-large:
      message: "`{name}` is larger than the limit of {limit} MB"
      why: ""
      hint: Choose a smaller font file.
picture-unknown:
  topic: Pictures
  message: there is no picture called `{name}`
  hint: "Search with `lokogen pictures WORD`, or name a picture file of your own. To print the word itself, write {{text: {name:quoted}}}."
  cases:
    near:
      hint: "Did you mean {near:or-code}? Search with `lokogen pictures WORD`, or name a picture file of your own. To print the word itself, write {{text: {name:quoted}}}."
    as-text:
      hint: "To print it as it is, write {{text: {name:quoted}}}."
picture-ambiguous:
  topic: Pictures
  message: "`{name}` could mean more than one picture"
  hint: Did you mean {choices:or-code}?
picture-file-missing:
  topic: Pictures
  message: there is no such file as `{name}`
  hint: Check the name. A path starts from the folder that the deck file is in.
  cases:
    near: {hint: "Did you mean `{near}`?"}
picture-is-address:
  topic: Pictures
  message: "`{name}` is a web address, not a file"
  why: lokogen never goes online.
  hint: Save the picture next to the deck file, and write the file's name here.
picture-is-folder:
  topic: Pictures
  message: "`{name}` is a folder, not a picture"
  hint: Name one file in it. `lokogen new --photos` makes a deck of a whole folder.
picture-is-pdf:
  topic: Pictures
  message: "`{name}` is a PDF document, not a picture"
  hint: Export the page as PNG or SVG, or take a screenshot of it.
picture-empty:
  topic: Pictures
  message: "`{name}` is an empty file"
  hint: Copy the picture again. If it is kept in the cloud, download it first.
language-missing:
  topic: Pictures
  severity: warning
  message: "the deck does not name its language, and `{name}` was read as a word of this one: {language}"
  why: "The rules are printed in English."
  hint: "Add the line `language: {tag}`."
picture-damaged:
  topic: Pictures
  message: "`{name}` is damaged or cut off"
  why: This happens when a download or a copy stops part of the way through.
  hint: Copy the picture again from where it came from.
picture-format:
  topic: Pictures
  message: "`{name}` is not a picture that lokogen can read"
  hint: Open it, and save it as JPEG, PNG, WebP, GIF, HEIC or SVG.
picture-unreadable:
  topic: Pictures
  message: "`{name}` cannot be opened ({cause})"
  hint: Check that it opens in an image viewer, and that no other program is holding it.
picture-invisible:
  topic: Pictures
  message: "`{name}` shows nothing: it is transparent all over"
  hint: Choose another picture, or write `blank` for an empty wagon.
picture-has-pages:
  topic: Pictures
  severity: warning
  message: "`{name}` has {n} pages, and only the first is printed"
  hint: "Give each page a wagon of its own, with `page: 1`, `page: 2` and so on."
picture-page-missing:
  topic: Pictures
  message: "`{name}` has no page {page}"
  hint: "Write a `page` from 1 to {n}, or leave it out."
picture-too-large:
  topic: Pictures
  message: "`{name}` takes {size} MB, and the limit is {limit} MB"
  hint: Save a smaller copy, as JPEG or PNG. 1000 pixels across is plenty for a tile.
picture-too-many-pixels:
  topic: Pictures
  message: "`{name}` has {size} megapixels, and the limit is {limit}"
  hint: Save a smaller copy. 1000 pixels across is plenty for a tile.
picture-out-of-memory:
  topic: Pictures
  message: "`{name}` is too large to unpack"
  hint: Save a smaller copy. 1000 pixels across is plenty for a tile.
picture-beyond-browser:
  topic: Pictures
  message: "`{name}` is a {format} picture, which this browser cannot open"
  hint: "Save it as a JPEG, and add that."
  cases:
    large:
      message: "`{name}` is too large to unpack in a browser"
picture-blurry:
  topic: Pictures
  severity: warning
  message: "`{name}` is too small to print sharply"
  why: It would print at {dpi} dots an inch, and looks blurred below {least}.
  hint: "Use the original if you have it: messaging apps and web pages shrink pictures."
theme-missing:
  topic: Pictures
  message: "there is no theme in the folder `{name}`"
  why: "A theme is a folder with a `theme.yaml` in it, and is looked for from the deck’s own folder."
  hint: "Check the name, or start a theme with `lokogen theme FOLDER`."
part-not-square:
  topic: Pictures
  severity: warning
  message: "`{name}` is not square"
  why: "It stands for the whole tile, so it is cut or made smaller to fit."
  hint: "Give it a square page, and draw it where it should be on the tile."
part-hides-loads:
  topic: Pictures
  severity: warning
  message: "`{name}` is so busy that loads are lost in it"
  why: "lokogen lightens it behind them, which may not be enough."
  hint: "Choose a picture whose middle is pale and calm."
  cases:
    dark:
      message: "`{name}` is so dark that loads are lost in it"
    wagon:
      message: "`{name}` covers much of the load"
      why: "A wagon is drawn in front of what it carries."
      hint: "Leave the upper half of its page clear."
no-colouring-sheet:
  topic: Pictures
  message: "the train to colour cannot be found in `{name}`"
  why: "It is found by the four black squares in the corners of its page."
  hint: "Photograph the whole page again, flat and in good light. For a drawing of your own, use `locomotive` or `wagon`."
back-shows-drift:
  topic: Pictures
  severity: warning
  message: "a back with one picture shows how far off the printer is"
  why: "If it differs from sheet to sheet, a child can tell tiles apart by their backs."
  hint: "Print with `backs: fold`, or use `picture` for a pattern."
svg-broken:
  topic: Pictures
  message: "`{name}` is not a drawing that can be read (it is damaged)"
  hint: Save it again as plain SVG, or export it as a PNG.
  cases:
    xml: {message: "`{name}` is not a drawing that can be read (its XML goes wrong on line {line})"}
    other-root: {message: "`{name}` is not a drawing that can be read (it starts with <{tag}>, not <svg>)"}
    inner-damaged: {message: "`{name}` is not a drawing that can be read (a picture inside it is damaged)"}
    inner-format: {message: "`{name}` is not a drawing that can be read (a picture inside it is not PNG, JPEG, GIF, WebP or SVG)"}
svg-too-complex:
  topic: Pictures
  message: "`{name}` is too complicated a drawing to print"
  hint: Export it as a PNG, and name that in its place.
svg-part-missing:
  topic: Pictures
  severity: warning
  message: "the text “{typed}” in `{name}` will not be printed"
  why: "It is in a text box that few programs can draw."
  hint: "Turn the text into paths in your drawing program, or export the drawing as a PNG."
  cases:
    colour:
      message: "the colour `{typed}` in `{name}` is unknown"
      why: "What is painted with it will have another colour."
      hint: "Export the drawing as a PNG."
    emoji:
      message: "the emoji {typed} in `{name}` may print as an empty box"
      why: "It is text there, and needs a font."
      hint: "Write the emoji itself as the wagon's `picture`, or export the drawing as a PNG."
svg-links-outside:
  topic: Pictures
  message: "`{name}` takes part of its picture from `{link}`"
  why: An SVG may not read other files or the web, so that part would be missing.
  hint: Embed linked images when you save the drawing, or export it as a PNG.
svg-entity:
  topic: Pictures
  message: "`{name}` has an XML entity, `{entity}`, that is not safe to expand"
  why: Entities can read other files, or grow until they fill the memory.
  hint: Save it again as plain SVG, or export it as a PNG.

unknown-key:
  topic: Keys and values
  message: unknown key {typed:code}
  hint: Here you can use {choices:or}.
  cases:
    near: {hint: "Did you mean `{near}`?"}
    belongs-at-top: {hint: "`{key}` belongs at the start of a line, with no spaces before it."}
    belongs-in-item: {hint: "`{key}` belongs in an item of `{parent}`."}
    belongs-under: {hint: "`{key}` belongs under `{parent}:`, indented."}
key-twice:
  topic: Keys and values
  message: "`{key}` is also on line {line}"
  why: Only one of the two could count.
  hint: Join the two, or remove one.
  cases:
    in-item: {hint: "Remove one. If a new item starts here, put a dash before it."}
# {what} is one of the `subjects` in terms.yaml, or else a key's name.
bad-value:
  topic: Keys and values
  note: The message and the remedy differ with the kind of value.
  message: "{typed:code} is not a choice for {what}"
  hint: Choose {choices:or}.
  cases:
    near: {hint: "Did you mean `{near}`?"}
    no-such-symbol: {message: "there is no symbol called {typed:code}"}
    no-such-theme: {message: "there is no theme called {typed:code}"}
    near-theme: {hint: "Did you mean `{near}`? The themes are {choices:and}."}
    no-such-setting: {message: "there is no print setting called {typed:code}"}
    no-such-language: {message: "lokogen does not speak {typed:code}"}
    no-such-paper:
      message: there is no paper called {typed:code}
      hint: Choose {choices:or}, or give a width and a height, such as 210x297 or 8x10in.
    not-whole:
      message: "{what} must be a whole number, not {typed:code}"
      hint: Write a whole number from {least} to {most}, in digits.
    too-high:
      message: "{what} is {typed:code}, more than the limit of {most}"
      hint: Write a whole number from {least} to {most}, in digits.
    too-low:
      message: "{what} is {typed:code}, but must be at least {least}"
      hint: Write a whole number from {least} to {most}, in digits.
    not-in-range:
      message: "{what} must be a number from {least} to {most}, not {typed:code}"
      hint: "Write it in digits, such as 1.5."
    not-a-time:
      message: "{typed:code} is not a time of day"
      hint: "Write hours and minutes, from 0:00 to 24:00, such as 7:30."
    wagons-by-colour:
      message: "a train's own wagons go inside its colour"
      hint: "Write `{mended}`."
    not-memory:
      message: "{typed:code} is neither `all` nor a number of tiles"
      hint: Write a whole number from {least} to {most}, in digits.
    not-a-switch:
      message: "{typed:code} is neither true nor false"
      hint: Write `true` or `false`.
    not-players:
      message: "{typed:code} is not a number of players"
      hint: Write a number such as 3, or a range such as 2-4.
    one-player:
      message: the game takes at least 2 players
      hint: Write a number such as 3, or a range such as 2-4.
    not-an-ink:
      message: "{typed:code} is not an ink"
      hint: Write it like "#0b7a75", with the quotes, or like rgb(11, 122, 117).
    not-a-length:
      message: "{what} must be a length, not {typed:code}"
      hint: "Write millimetres, such as 45, or add a unit: 4.5 cm, 2 in."
    length-out-of-range:
      message: "{what} is {length} mm, but must be from {least} to {most} mm"
      hint: Choose a length in that range.
    meant-centimetres:
      hint: A number without a unit is in millimetres. For centimetres, add `cm`.
    not-two-numbers:
      message: "{what} must be two numbers, not {typed:code}"
      hint: Write it like {example}, with a point and not a comma in a fraction.
    not-a-percentage:
      message: "{what} takes percentages from 0 to 100, not {typed:code}"
      hint: "Say how far across and how far down the point is: [50, 50] is the middle."
    counted-too-high:
      message: this wagon's number would be more than the limit of {most}
      hint: Start lower.
    two-numbers:
      message: this wagon is both {first} and {second}
      hint: Remove its `number`.
    not-a-window:
      message: "{typed:code} is no place for a window"
      hint: "Write how far across, how far down and how wide, out of 100, as in `[59, 30, 28]`; or `none`."
unknown-colour:
  topic: Keys and values
  message: there is no colour called {typed:code}
  hint: 'Choose {choices:or}. A colour of your own needs a name and an ink: {{name: {name}, ink: "{ink}"}}'
  cases:
    near:
      hint: 'Did you mean `{near}`? A colour of your own needs a name and an ink: {{name: {name}, ink: "{ink}"}}'
colour-without-name:
  topic: Keys and values
  message: this colour has no name
  why: The booklet calls each train by its colour's name.
  hint: "Add one, such as `name: cherry`."
needs-list:
  topic: Keys and values
  message: "`{key}` must be a list"
  hint: "Start each item on a line of its own with a dash, or write `{key}: [one, two]`."
  cases:
    one-line: {hint: "Write {mended:code}."}
needs-keys:
  topic: Keys and values
  message: "`{key}` takes keys of its own, such as `{example}`"
  hint: "Write each `key: value` on a line below `{key}:`, indented, with no dash."
  cases:
    first-line:
      message: an item with keys needs one on its first line too
      hint: Write {mended:code}, or `- name:` for a colour.
needs-one-value:
  topic: Keys and values
  message: "{what} takes one value, not a list"
  hint: Write the value right after its key, and put it in quotes if it has a colon.
  cases:
    more-keys: {message: "{what} takes one value, not more keys"}
    in-brackets: {hint: "If the brackets are a part of it, write {typed:quoted}."}
empty-item:
  topic: Keys and values
  message: this item of `{key}` is empty
  hint: Fill it in or remove it.
  cases:
    tile: {hint: "Fill it in or remove it. For a tile with no picture, write `blank`."}
hash-in-text:
  topic: Keys and values
  severity: warning
  message: "{typed:code} was read as a comment"
  why: "A `#` after a space starts a comment, which is not a part of the deck."
  hint: "To keep it, write {whole:quoted}. If it is a comment, put a space after the `#`."
dash-indented:
  topic: Keys and values
  severity: warning
  message: "{typed:code} is indented too far"
  why: "It was read as more of the line above, which became {whole:quoted}."
  hint: "Put its dash right under the other dashes of the list. If that text is meant, put it in quotes."
ampersand-in-text:
  topic: Keys and values
  severity: warning
  message: "{typed:code} was not read as a part of {what}"
  why: At the start of a value, `&` gives the value a name to repeat it by.
  hint: To print it, put the whole text in quotes.
too-many-colours:
  topic: Keys and values
  message: the deck has {count:,} colours, more than the limit of {limit}
  why: Players could not tell more trains apart.
  hint: Remove some. One colour for each player is enough.
too-many-tiles:
  topic: Keys and values
  message: a train has more than the limit of {limit} wagons
  hint: Remove some, or split them between several decks.
  cases:
    locomotives: {message: "there are more locomotives than the limit of {limit} trains"}
    bonus: {message: "the deck has more than the limit of {limit} bonus tiles"}
    table:
      hint: "Take a part, as with --rows 2-11. Five to ten make a good game."
    new-deck:
      message: that would make {count} wagons, and the limit is {limit}
      hint: Choose the best ones. Five to ten make a good game.
too-many-pictures:
  topic: Keys and values
  message: this tile has {count:,} pictures, more than the limit of {limit}
  why: Any more would be too small to make out.
  hint: Use fewer pictures, or a lower `count`.
two-loads:
  topic: Keys and values
  message: "this tile has both `{first}` and `{second}`"
  why: "A tile has one load: pictures with their `count`, or `text`, `dice`, `dots` or `clock`."
  hint: "Remove one. For words under a picture, use `caption`."
text-too-long:
  topic: Keys and values
  message: "{what} has {count:,} characters, more than the limit of {limit:,}"
  hint: Shorten it.
format-too-new:
  topic: Keys and values
  message: the deck is in format {typed:code}, and this lokogen reads formats up to {newest}
  hint: Install a newer lokogen.
too-many-problems:
  topic: Keys and values
  message: reading stopped after {limit} errors
  hint: Put these right and check the deck again.

deck-not-found:
  topic: The deck file
  message: there is no such deck file
  hint: Check the name and the folder, or start a deck with `lokogen new`.
  cases:
    near: {hint: "Did you mean {near}?"}
    to-copy: {hint: "The shipped decks are {decks:list}."}
no-edition:
  topic: The deck file
  message: "the deck `{name}` has no edition in the language `{code}`"
  hint: "Choose {choices:or}."
  cases:
    own-deck:
      message: "only the shipped decks have editions"
      hint: "Write `language: {code}` in the deck."
deck-is-folder:
  topic: The deck file
  message: this is a folder, not a deck file
  hint: Name the deck file itself, such as {example}.
deck-unreadable:
  topic: The deck file
  message: "the deck file cannot be opened: {cause}"
  hint: Check that you are allowed to read it, and that no other program has it locked.
deck-too-large:
  topic: The deck file
  message: the deck file is larger than the limit of {limit} MB
  why: A deck is a short text that names its pictures and does not contain them.
  hint: Check that this is the right file.
nested-too-deep:
  topic: The deck file
  message: lists are nested deeper than the limit of {limit} levels
  why: A deck needs four levels at most.
  hint: Look for brackets that are opened and never closed.
too-many-nodes:
  topic: The deck file
  message: the deck holds more than the limit of {limit:,} keys and values
  why: Each `*name` counts as everything that it repeats.
  hint: Shorten the deck, or repeat less of it.
not-text:
  topic: The deck file
  message: this is not a text file
  hint: "Check that this is the right file, and save it as plain text (in TextEdit: Format, Make Plain Text)."
  cases:
    zip: {message: "this is a Word, Excel or zip file, not plain text"}
    old-office: {message: "this is a Word or Excel file, not plain text"}
    rtf: {message: "this is a rich text (RTF) document, not plain text"}
    pdf: {message: "this is a PDF, not plain text"}
    picture: {message: "this is a picture, not plain text"}
    compressed: {message: "this is a compressed file, not plain text"}
not-a-deck:
  topic: The deck file
  message: the file does not start with a key, such as `wagons:`
  hint: "The smallest deck is one line: `wagons: [cow, horse, pig, sheep, duck]`"
  cases:
    empty: {message: the deck is empty}
    table:
      hint: "To make a deck from a list of words, run: lokogen new my.yaml --table \"{path}\""
second-document:
  topic: The deck file
  message: a second deck starts here
  why: A line of `---` ends one deck and starts another, and a file holds only one.
  hint: Remove the `---` above, or move the rest to a file of its own.
encoding-assumed:
  topic: The deck file
  severity: warning
  message: the file is not UTF-8, so it was read as {encoding}
  why: That is usual for the deck's language, {language}. If it is not so here, letters with accents will come out wrong.
  hint: "Save the file with the encoding UTF-8 (in Notepad: File, Save as, Encoding)."
  cases:
    table:
      message: the table is not UTF-8, so it was read as {encoding}
      why: ""
      hint: If letters come out wrong, give --language, or save it as xlsx or as CSV UTF-8.
encoding-broken:
  topic: The deck file
  message: a letter here cannot be read
  why: The file is damaged, or is saved in an encoding that cannot be recognised.
  hint: "Type the letter again. Save the file with the encoding UTF-8 (in Notepad: File, Save as, Encoding)."
control-character:
  topic: The deck file
  message: there is an invisible control character here (U+{number:04X})
  why: It cannot be printed, and usually comes in with pasted text.
  hint: Delete this part of the line and type it again.
tab-indentation:
  topic: The deck file
  message: this line is indented with a tab
  why: Tabs are not indentation in a deck, because editors disagree on how wide they are.
  hint: Replace each tab at the start of a line with two spaces.
bad-indentation:
  topic: The deck file
  message: this line does not line up with the lines above it
  why: The spaces at the start of a line say what it belongs to.
  hint: Put the dashes of one list under each other, and the keys of one item too. Check that the line above has its colon.
  cases:
    dash-below:
      message: the dash below this item does not line up with its own
      why: A line that is indented further is read as more of the same item.
      hint: Put the dashes of one list under each other.
missing-space:
  topic: The deck file
  message: a space is missing after the colon
  hint: Write {mended:code}.
  cases:
    dash: {message: a space is missing after the dash}
missing-colon:
  topic: The deck file
  message: "{typed:code} has no colon after a key, and no dash before it"
  hint: "Write a setting as `key: value`, and an item of a list as `- item`. Start a note to yourself with `#`."
hash-starts-comment:
  topic: The deck file
  message: "`#` starts a comment, so {typed:code} and the rest of the line were not read"
  hint: "Put it in quotes: {typed:quoted}"
colon-in-text:
  topic: The deck file
  message: a colon inside text needs quotes
  why: Without them, the words before the colon are taken for another key.
  hint: Write {key} {typed:quoted}, or start a new line for a second key.
comma-in-braces:
  topic: The deck file
  message: the comma ended the {key}
  why: Between {{ and }}, a comma starts the next key.
  hint: "Put it in quotes: {typed:quoted}"
  cases:
    no-key: {message: the comma ended the value}
    pictures: {hint: "Put several pictures in square brackets: {mended:code}"}
text-needs-quotes:
  topic: The deck file
  message: text that starts with {sign} needs quotes
  why: At the start of a value, that sign has a meaning of its own.
  hint: Put the whole text in quotes. If it is an item of a list, give it a line of its own.
backslash-in-quotes:
  topic: The deck file
  message: backslashes inside double quotes do not mean themselves
  why: There, a backslash and the letter after it stand for a special character.
  hint: "Use single quotes: {typed:single-quoted}"
quote-not-closed:
  topic: The deck file
  message: this {quote} is never closed
  hint: End the text with the same straight {quote} that it starts with.
text-after-quote:
  topic: The deck file
  message: the text goes on after its closing quote
  why: Text that starts with a quote ends at the next one of the same kind.
  hint: Write {key}{typed:quoted}
  cases:
    in-brackets:
      hint: Put a comma between the items of a list, and a text with quotes or an apostrophe in it inside the other kind of quotes.
bracket-not-closed:
  topic: The deck file
  message: this `{opening}` is never closed
  hint: Add `{closing}` after its last item.
bad-brackets:
  topic: The deck file
  message: the items in these brackets cannot be told apart
  hint: "Put one comma between items, and quotes around text that has any of , : ? [ ] {{ }}"
unknown-alias:
  topic: The deck file
  message: "{alias:code} repeats something marked {anchor:code}, but nothing before it is"
  hint: Correct the name. If the star is part of your text, put the text in quotes.
bad-merge:
  topic: The deck file
  message: "`<<` copies keys, and this has none"
  hint: "Write `<<: *name`, where `&name` marks an item with keys."
bad-syntax:
  topic: The deck file
  message: the line cannot be understood from here on
  hint: "Write one `key: value` on a line, and put text with punctuation in quotes."

tile-too-large:
  topic: Printing and writing
  message: a tile of {size} mm does not fit on {paper} paper; the largest that fits is {largest} mm
  why: A tile is never split, and needs room round it for the cut guides and the margin.
  hint: Set the tile size to {largest} or less, or choose larger paper.
  cases:
    none-fits:
      message: a tile of {size} mm does not fit on {paper} paper
      hint: Choose larger paper, or a smaller margin or bleed.
back-too-pale:
  topic: Printing and writing
  severity: warning
  message: "the back's colour is too pale to hide the front"
  why: "Players would see the pictures through the card."
  hint: "Choose a darker colour, or glue the tiles onto thick card."
back-out-of-reach:
  topic: Printing and writing
  severity: warning
  message: "the back offset puts the outer backs {short} mm beyond the printer's reach"
  why: "They would have a white edge, and players would know those tiles by it."
  hint: "Set the tile size to {size}, or use a smaller back offset."
  cases:
    no-size: {hint: "Use a smaller back offset, or `backs: fold`, which needs none."}
back-near-edge:
  topic: Printing and writing
  severity: warning
  message: "the back offset puts {short} mm of the pattern round the backs beyond the printer's reach"
  why: "If the printer drifts, the outer backs may get a white edge."
  hint: "Set the tile size to {size}, or use a smaller back offset."
  cases:
    no-size: {hint: "Use a smaller back offset, or `backs: fold`, which needs none."}
no-such-tile:
  topic: Printing and writing
  message: the deck has no tile or train `{typed}`
  why: Its colours are {colours:list}.
  hint: Write `{colour}` for a train, `{colour}:{number}` for a wagon, `{colour}:locomotive`, or `bonus`.
paper-too-small:
  topic: Printing and writing
  message: the test sheet does not fit on {paper}
  hint: Calibrate on A5 or larger paper.
image-too-large:
  topic: Printing and writing
  message: each image would be {pixels} pixels wide, and the limit is {limit}
  hint: Lower --dpi. Print shops ask for 300.
too-few-for-bingo:
  topic: Printing and writing
  message: "bingo on a {grid} grid needs {needs} different wagons, and the deck has {has}"
  hint: Add wagons.
  cases:
    smaller:
      hint: Add wagons, or choose the grid {smaller}.
cards-without-backs:
  topic: Printing and writing
  severity: warning
  message: "these cards have nothing on the back: {names:list}"
  hint: Give each of them a caption.
nothing-for-cards:
  topic: Printing and writing
  message: every wagon is blank, so there is nothing to put on the cards
  hint: Give the wagons pictures or words.
worksheet-unsuited:
  topic: Printing and writing
  message: "the worksheet {kind:code} cannot be made of this deck"
  why: "{reason}"
  hint: Change the deck, or choose other sheets. If you choose none, you get all that suit it.
no-room-for-cards:
  topic: Printing and writing
  message: "{paper} paper is too small for this"
  hint: Choose larger paper, or a smaller margin.
printer-unreadable:
  topic: Printing and writing
  message: "the printer settings in {path} cannot be read: {cause}"
  hint: Run `lokogen printer --forget`, and save them again.
  cases:
    newer: {message: "the printer settings in {path} cannot be read: they were saved by a newer lokogen"}
    damaged: {message: "the printer settings in {path} cannot be read: the file is damaged"}
file-locked:
  topic: Printing and writing
  message: "{path} cannot be written: it is open in another program, or is read-only"
  why: No file was changed.
  hint: Close it in your viewer or editor, and try again.
disk-full:
  topic: Printing and writing
  message: "{path} cannot be written: the disk is full"
  why: No file was changed.
  hint: Free some space, and try again.
cannot-write:
  topic: Printing and writing
  message: "{path} cannot be written: {cause:lower}"
  why: No file was changed.
  hint: Choose a folder that you may write to.
  cases:
    in-the-way:
      message: "{path} cannot be written: a file is where a folder should be, or the other way round"
      hint: Choose another name, or move what is in the way.
    studio: {why: "", hint: Start the studio in a folder that you may write to.}
output-is-input:
  topic: Printing and writing
  message: "{path} would be replaced, and the deck is made from it"
  why: "No file was changed."
  hint: "Write to another folder, or under another name."
output-not-ours:
  topic: Printing and writing
  message: "{path} is in the way, and lokogen did not write it as it is now"
  why: "It may be your own work, so no file was changed."
  hint: "Move or rename it, or choose another place with `-o`."
unfit-name:
  topic: Printing and writing
  message: "Windows allows no file to be called `{name}`"
  why: "A name may hold none of `< > : \" | ? *`, and may not be that of a device, such as `con`, `aux` or `nul`."
  hint: "Choose another name."
  cases:
    letters:
      message: "the letters of `{name}` cannot be used in a file's name here"
      why: "The system's locale lacks them."
      hint: "Set `PYTHONUTF8=1` or a UTF-8 locale, or rename the file."
output-lost:
  topic: Printing and writing
  message: "what the command had to say could not be written: {cause:lower}"
  why: The files that it made are whole.
  hint: Send its output somewhere that has room, and run it again.
interrupted:
  topic: Printing and writing
  message: the build was interrupted
  why: The earlier files are whole.
  hint: Run the command again.
worker-stopped:
  topic: Printing and writing
  message: "the process that was building this deck has stopped"
  why: "The computer may have run out of memory. The earlier files are whole."
  hint: "Build this deck on its own."
output-clash:
  topic: Printing and writing
  message: "{deck} is being built into {folder} too"
  why: One deck's files would replace the other's.
  hint: "Build the decks one at a time, without `-o`, and each gets a folder of its own."
which-printing:
  topic: Printing and writing
  message: "this game was made in several sizes or with several backs"
  why: "A new tile has to look like those that you have."
  hint: "Look at one of yours, and add its flag, or `--printing 0` for the deck as it is now:{printings:lines}"
  cases:
    unknown:
      message: "this game has no printing {number}"
record-unreadable:
  topic: Printing and writing
  message: "{path} is damaged"
  why: "It tells which files lokogen wrote in that folder, and how the game was printed."
  hint: "Delete it, or choose another folder with `-o`."
  cases:
    newer:
      message: "{path} was written by a newer lokogen"
      hint: "Update lokogen, or choose another folder with `-o`."
usage:
  topic: Printing and writing
  message: the command was used wrongly
  hint: See --help.
  cases:
    no-such-flag: {message: "there is no flag `{flag}`"}
    near: {hint: "Did you mean {near:or-code}?"}
    missing: {message: "the command needs {name}"}
    bad-flag-value: {message: "the value of {name} is missing or cannot be used"}
    watch-with-json: {message: "it never ends, so it cannot go with --json"}
    needs-table:
      message: "this flag goes only with --table"
    two-sources:
      message: choose one of --photos, --drawings, --table and a zip
    no-file-name: {message: "name a file, such as my.yaml"}
    sheet-not-pdf: {message: "the sheet is a PDF, so end its name with .pdf"}
    no-such-command:
      message: "there is no command `{name}`"
    out-of-range:
      message: "{name} takes a whole number from {least} to {most}"

file-exists:
  topic: New decks and the studio
  message: this file already exists
  hint: Choose another name, or add --force to replace it.
  cases:
    no-deck:
      message: "{path} is not a deck, so it is not replaced"
      hint: "To make a deck from a list of words, run: lokogen new my.yaml --table \"{path}\""
    theme:
      message: "{path} is there already"
      hint: "Choose another folder for the new theme."
parcel-too-large:
  topic: New decks and the studio
  message: the zip would hold more than the limit of {limit} MB or {files} files
  why: Nobody could open it.
  hint: Use fewer photos, or split the game in two.
parcel-unreadable:
  topic: New decks and the studio
  message: this is no game that lokogen packed, or it is missing or damaged
  hint: Check the name, or ask the sender to pack the game with lokogen again.
  cases:
    outside:
      message: the game names {name:code}, which is not in its zip
    too-large:
      message: the zip holds more than the limit of {limit} MB or {files} files
      hint: Ask the sender for a game with fewer or smaller photos.
link-has-files:
  topic: New decks and the studio
  message: "a link cannot carry photos, drawings or fonts"
  hint: "Send this game as a file, to play or as a zip."
link-unreadable:
  topic: New decks and the studio
  message: "this link is not whole"
  hint: "Ask for it again. Some programs cut long links short."
copy-unreadable:
  topic: New decks and the studio
  message: "this zip holds no games, or is damaged or too large"
  hint: "Choose a saved copy, or a zip of a folder with decks."
folder-unreadable:
  topic: New decks and the studio
  message: "this folder cannot be opened: {cause}"
  hint: Name the folder that holds the photos.
no-photos:
  topic: New decks and the studio
  message: there are no photos in this folder
  why: Folders inside it are not searched.
  hint: Name a folder of JPEG, PNG, WebP, GIF, HEIC or SVG files.
table-unreadable:
  topic: New decks and the studio
  message: "the table cannot be read: it is damaged, or is not a workbook"
  hint: Save it as xlsx or as CSV.
  cases:
    old-excel: {message: "the table cannot be read: it has a password, or is not a workbook"}
    cannot-open:
      message: "the table cannot be read: it cannot be opened: {cause}"
      hint: Check the name.
    too-large:
      message: "the table cannot be read: it is larger than the limit of {limit} MB"
      hint: Keep only the words.
    unpacks-too-large:
      message: "the table cannot be read: it unpacks to more than {limit} MB"
      hint: Keep only the words.
    too-many-sheets:
      message: "the table cannot be read: it has more sheets than the limit of {limit}"
      hint: Copy the sheet with your words into a workbook of its own.
table-empty:
  topic: New decks and the studio
  message: the table has no words
  hint: List one word a row, under a heading such as `word` or `picture`.
table-renumbered:
  topic: New decks and the studio
  severity: warning
  message: the table's numbers do not run on one by one, so the wagons are numbered from 1
  hint: Check their order in the deck.
table-bad-count:
  topic: New decks and the studio
  severity: warning
  message: "row {row}: {cause}, so 1 is used"
  hint: Write a whole number from 1 to {most}, in digits.
table-no-value:
  topic: New decks and the studio
  severity: warning
  message: "row {row}: the formula in column {column} has no result, so the cell is read as empty"
  hint: "Open the file in a spreadsheet program, mend the formula if it shows an error, and save it."
table-left-out:
  topic: New decks and the studio
  severity: warning
  message: "part of the table is left out"
  hint: "If the deck needs it, add it there."
  cases:
    columns:
      message: "these columns are left out, from row {row} on: {names:list}"
      hint: "To choose the columns, use --columns."
    sheets:
      message: "these sheets are left out: {names:list}"
      hint: "To choose one, use --sheet."
    count:
      message: "row {row}: only a picture can be repeated, so the count {text:code} is left out"
    hidden-rows:
      message: "these rows are hidden or filtered out, so they are left out: {rows:list}"
      hint: "If you want them, show them and save the workbook."
    rows-above:
      message: "these rows are above the header, so they are left out: {rows:list}"
      hint: "If they are wagons, use --no-header."
    rows-after:
      message: "the table is too large to read whole, so any rows after {row} are left out"
      hint: "Copy the rows that you want into a new file."
    row:
      message: "row {row} has nothing for a wagon to carry, so it is left out"
    cell:
      message: "row {row}: {text:code} is read as an empty cell"
    pictures:
      message: "row {row} has several pasted pictures, and only the first is used"
    old-pictures:
      message: "the pictures in an old Excel file are left out"
      hint: "Save it as xlsx to keep them."
    markup:
      message: "formatting, sounds and other markup are left out, from row {row} on"
      hint: "Check the captions in the deck."
    asides:
      message: "these rows look like titles or notes, so they are left out: {rows:list}"
      hint: "If they are wagons, name all the rows that you want with --rows."
    half:
      message: row {row} has only one half of a pair, so it is left out
    cells:
      message: "these cells are left out: {cells:list}"
table-guessed:
  topic: New decks and the studio
  severity: warning
  message: "the table can be read in two ways"
  hint: "Check that wagon in the deck."
  cases:
    header:
      message: "row {row} looks like headings, so it is no wagon"
      hint: "If it is one, use --no-header."
    one-list:
      message: "the words on a line are read as a wagon each"
      hint: "For a picture and its caption, use --columns 1,2."
    open-quote:
      message: "row {row} has a quotation mark that is never closed, so the row ends with its line"
    joined:
      message: "row {row} has more cells than the header, so the last ones are joined as {text:code}"
    two-pictures:
      message: "row {row}: {text:code} and {other:code} find different pictures, and the second one's is used"
    side-by-side:
      message: "the lists that stand side by side are read one after another"
      hint: "To choose the columns yourself, use --columns."
    across:
      message: "the list runs across the page, so each column is read as a wagon"
      hint: "To choose the columns yourself, use --columns."
    one-side:
      message: "row {row}: the picture was found by {text:code} alone, and may not show {other:code}"
    as-typed:
      message: "the list could not be sorted into columns with certainty, so each cell is a wagon, as it was typed"
      hint: "To choose the columns yourself, use --columns."
    no-picture:
      message: "these words have no picture, so they are printed as text: {words:list}"
      hint: "To give one a picture, choose it in the studio or name a file of your own."
    no-answer:
      message: "the answer is not sure, so each of these is paired with itself:{sums:lines}"
      hint: "Write the answers in a second column, or in the deck's second train."
table-choice:
  topic: New decks and the studio
  message: "the table does not have what a flag asks for"
  hint: "See --help."
  cases:
    sheet:
      message: "there is no sheet {name:code}"
      hint: "Choose from: {names:list}."
    column:
      message: "there is no column {name:code} with anything in it"
      hint: "Choose from: {names:list}."
    no-rows:
      message: "those rows have no words"
      hint: "The words are in rows {first} to {last}."
    columns:
      message: "these columns cannot be understood"
      hint: "Write `2,3` or `word=B,caption=C`, with each of these once at most: {roles:list}."
    rows:
      message: "these rows cannot be understood"
      hint: "Write `2-11`, `2-6,9`, or `10` for the first ten."
port-taken:
  topic: New decks and the studio
  message: port {port} cannot be used
  why: Another program has it, or it is reserved.
  hint: Leave out --port, and a free one is taken.
cannot-share:
  topic: New decks and the studio
  message: "the game cannot be shared: {cause}"
  hint: Connect this computer to the same Wi-Fi as the tablet, and try again.
  cases:
    chosen:
      hint: LOKOGEN_SHARE_ADDRESS is `{address}`. Set it to one of this computer's own addresses, or remove it.
    public:
      message: "the game cannot be shared on this network"
      why: "This computer’s address, {address}, is a public one, as on many campus networks. lokogen serves only private addresses, so the tablets would be turned away."
      hint: "Connect this computer and the tablets to a home network or a phone’s hotspot, and try again."
edit-unsafe:
  topic: New decks and the studio
  message: this change cannot be made without disturbing the rest of the file
  why: The file was left as it is.
  hint: Make it in a text editor.
studio-bug:
  topic: New decks and the studio
  message: lokogen itself has gone wrong ({error})
  why: This is no mistake of yours. The details are in the terminal that started the studio.
  hint: Reload the page. If it happens again, report it with those details.
