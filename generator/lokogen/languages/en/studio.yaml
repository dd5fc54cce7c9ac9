# The studio's page. Model-written; the other languages follow this file.
# The page fills the gaps itself, so they take no format, and plural forms have CLDR's names.

# The header
page_language: Language of this page
home: All games
status.saved: Saved in {file}
status.saving: Saving…
status.unsaved: Not all saved
status.offline: The studio has stopped
status.gone: The file is gone
status.unreadable: The file cannot be read
trouble: {one: "{n} problem", other: "{n} problems"}
undo: Undo
redo: Redo
undo.this: Undo this
undo.all: Undo all the same
redo.all: Redo all the same
quit: Quit
quit.unsaved: "Something that you typed is not saved. Quit without it?"
farewell: The studio is closed
farewell.about: You can close this tab. Your games will be here next time.
build: Make the PDFs

# The first screen
start: What will your train carry?
start.about: Choose what you have, and get a whole memory game to print.
start.photos: Photos
start.photos.about: Family, friends or pets. Five to ten are plenty.
start.drawings: Drawings
start.drawings.about: Photograph each one. The paper is taken away.
start.words: A list of words
start.words.about: Type or paste them, and pictures are found.
start.gallery: A ready game
start.gallery.about: Animals, dinosaurs, letters, sums and more.
start.nothing: Start with a plain train
start.zip: Open a game that was sent to you…
words.how: One word on each line. A word with no picture is printed in large letters.
words.example: "apple\nbanana\ncarrot"
words.go: Make the game
list.read: "The list as it was read"
list.role: "What column {n} holds"
list.language: "Language of column {n}"
list.unused: "left out"
list.other: "Another or none"
list.loads: "What the wagons carry"
list.loads.pictures: "Pictures"
list.loads.words: "Words only"
list.loads.names: "Names"
list.note.names: "These look like people’s names, so they are printed as text."
list.note.all_text: "The words are printed in large letters, with no pictures."
list.note.pairs: "These two columns could also find each other in a game of pairs."
list.note.dealt: "The list is shared out among the trains."
list.note.could_deal: "That is a long train for small children. Once the game is made, you can share the wagons out."
gift: "A birthday present"
gift.name: "The child’s name"
gift.age: "Age"
gift.about: "Up to three, everyone plays together with short trains. From four it is a race. The child’s photo goes on the lid."
gift.photos: "Choose photos…"
gift.chosen: "Photos chosen: {n}"
gift.plain: "Just the ready game"
beginning: Loading the wagons…
own: Your games
own.folder: They are kept in {folder}
gallery: Ready games
gallery.about: You get your own copy, and can change every picture and word in it.
age: Age {age}+
no_deck: There is no game called {name} in this folder.

# The trains, and the other views
view: What to show
view.trains: Trains
view.play: Play
view.sheets: Sheets
view.booklet: Booklet
view.lid: "Box"
view.colours: Colours
hint.trains: Click a tile to change it. Drop a photo on a tile, or beside the trains for a new wagon.
deal: Share the wagons out
deal.about: These trains are long. Each could have a part of the list.
hint.play: Try the game before you print it. To play it on an iPad, another tablet or a phone, share it.
hint.sheets: The tiles as they will be printed. Click a page to see it larger.
hint.booklet: The rules, shown with your own tiles.
hint.lid: "The lid of the box. The child on it also drives every train."
lid.photo: "The photo on the lid"
hint.colours: Where two colours look alike, the symbols still tell the trains apart.
blocked: Put right the errors below to see this.
drawing: One moment…
play.save: Save as a file
sharing: Share with a tablet
sharing.how: On a tablet or phone on the same Wi-Fi, point the camera at this code.
sharing.code: QR code of the game’s address
sharing.until: Anyone on this network who has the address can see the tiles, until you close this window. A game that is already open goes on.
sharing.firewall: "If the tablet cannot open it, the firewall may be in the way. If you answered its question with Cancel, allow lokogen or Python in the firewall’s settings."
sharing.stop: Stop sharing
vision: Show the tiles as
vision.deutan: Green-blind (deuteranopia)
vision.protan: Red-blind (protanopia)
vision.tritan: Blue-blind (tritanopia)
vision.grey: Black and white
time: About {minutes} min for {players} players
time.over: Over {minutes} min for {players} players
time.basis: An estimate, from simulated players who remember {memory} tiles and take {seconds_a_flip} seconds a flip.
sheets: {one: "{n} sheet of {paper}", other: "{n} sheets of {paper}"}
page: Page {n}
bonus: Bonus tiles
add.wagon: Add a wagon
add.bonus: Add a bonus tile

# The panel for a tile
panel: What to change
panel.tile: Tile
panel.game: Game
panel.print: Printing
tile.wagon: Wagon {n}
tile.locomotive: Locomotive
tile.bonus: Bonus tile
this_train: Only in this train ({colour})
share: Make it the same as in the other trains
move: Move
earlier: Move towards the locomotive
later: Move towards the end
remove: Remove
caption: Caption
caption.reset: Use the picture’s name
second_caption: Second caption
count: How many
fewer: one fewer
more: one more
label: Number or letter
load: What the tile carries
load.picture: Picture
load.text: Text
load.dice: Dice
load.dots: Dots
load.clock: Clock
crop: What to show of the photo
crop.keys: The part that is printed. Arrow keys move it; plus and minus zoom.
zoom: Zoom
turn: Turn
fit.crop: A part
fit.whole: All of it
fit.paper: On white paper
fit.plainer: "It stays as it is shown here, so that no part of the picture is lost."
fit.cutout: Without paper
search: Find a picture
search.sound: "Look for"
search.sound.word: "this word"
search.sound.start: "this sound at the start"
search.sound.middle: "this sound in the middle"
search.sound.end: "this sound at the end"
nothing: Nothing is called that. Try a simpler word, or a photo.
photo: Your photo…
blank: Blank
usual_driver: The usual driver
beside: Add beside the picture that is there

# The library's topics, by the first word of each heading in en/pictures.txt
topic: Topic
topic.farm: Farm and pets
topic.wild: Wild animals
topic.birds: Birds
topic.water: Water animals
topic.little: Little creatures
topic.life: Life cycles
topic.animal: Animal faces
topic.fruit: Fruit and veg
topic.food: Food and drink
topic.railway: Railway
topic.vehicles: Vehicles
topic.toys: Toys and play
topic.sport: Sport
topic.music: Music
topic.school: School
topic.home: Home
topic.clothes: Clothes
topic.body: Body
topic.nature: Nature
topic.trees: Trees and the forest
topic.flowers: Flowers
topic.garden: Garden and fields
topic.places: Places
topic.family: Family and jobs
topic.fairy: Fairy tales
topic.holidays: Holidays
topic.shapes: Shapes
topic.actions: Actions
topic.feelings: Feelings
topic.numbers: Numbers
topic.colours: Colours

# The panel for the game
title: Title
game: How it is played
theme: Scenery
parts: "Your own train and scenery"
parts.about: "Drop a photo or a drawing on a part. The train to colour is printed under Printing."
part.scenery: "Behind the train"
part.locomotive: "The engine"
part.wagon: "The wagon"
part.coloured: "A photo of the coloured-in train"
part.cover: "Behind the cover and the lid"
art: "As the whole tile…"
trains: Trains
trains.add: Add a train
train.ink: Colour
train.name: The train’s name
train.symbol: Symbol
train.shows: It shows
shows.both: The picture and its word
shows.picture: The picture
shows.word: The word
shows.second-word: The second word, or translation
shows.first-letter: The first letter
shows.first-sound: "The first sound"
letters: "First letters and sounds are"
letters.both: "both: Aa"
letters.small: "small: a"
letters.capital: "capital: A"
train.remove: Remove this train
numbers.hide: Hide the wagons’ numbers
own_wagons: Trains with their own wagons
own_wagons.about: A ticked train is changed by itself. Take the tick off, and it has the same wagons as the others again.
back: The back of the tiles
back.text: A short word
usual: The usual one
reset: back to the usual one
words: Dedication, languages and fonts
dedication: Dedication, on the cover and the lid
author: "Who made it"
story: "How the story begins"
verse: "Its lines in the story"
highlight: Letters that stand out
language: Language of the game
second_language: Second language
caption_language: "Language of the captions"
same_language: "The same"
none: None
caption_font: Font for the tiles
font: Font for other alphabets
font.choose: Font file…
rules: Rules
rules.players: Players
rules.goal: "What makes a pair"
rules.same_picture: Same-picture variant
variant.offer: Offer it
variant.on: Always
variant.off: Never

# The panel for printing
print.paper: Paper
print.tile_size: Tile size (mm)
print.backs: Backs
backs.duplex: Both sides, flip on the long edge
backs.duplex-short: Both sides, flip on the short edge
backs.separate: One side, backs on separate pages
backs.fold: One side, then fold and glue
backs.none: One side, no backs
print.ink: Ink
ink.full: Full colour
ink.low: Save ink
ink.grey: Black and white
ink.outline: Outlines, to colour in
printer: Line up the printer
printer.about: If the backs miss the fronts, print the test sheet. It gives you the margin and two numbers to type here. They are kept on this computer, for all your games.
printer.test: Make the test sheet
print.margin: Printer’s margin (mm)
print.bleed: Bleed (mm)
offset.right: Move backs right (mm)
offset.down: Move backs down (mm)
printer.remember: Use this paper for all my games
printer.remembered: The paper is remembered.
printer.overruled: This game has printer settings of its own, which overrule your printer’s.
printer.own.margin: Margin (mm)
printer.own.back_offset: Backs moved by (mm)
printer.follow: Remove them from the game
box.about: The box comes with the PDFs. If you glue the tiles onto thick card, it needs to be deeper.
option.thickness: A finished tile’s thickness (mm)
box.make: Make the game with this box
sets: Sets for a class
sets.about: Each set gets a back of its own, so mixed-up tiles are easy to sort.
option.sets: How many sets
sets.make: Make the sets
reprint: Replace lost tiles
reprint.about: "Click the ones that are lost."
option.set: Which back do they have?
set: Set {n}
sets.count: {one: "{n} set", other: "{n} sets"}
reprint.make: Make a sheet of these
reprint.now: "As the game is now: {words}"
exports: Other files
classroom: Worksheets, bingo, flashcards and the wall
export.bingo: Bingo
export.bingo.about: "A card for each child, and the caller’s sheet"
export.flashcards: Flashcards
export.flashcards.about: A large picture, and its word
export.wall: A train for the wall
export.wall.about: Each wagon on a page of its own
export.worksheets: "Worksheets"
export.worksheets.about: "To join, trace, colour and cut out, with the answers"
export.colouring: "A train to colour"
export.colouring.about: "A photo of it becomes the game’s engine and wagon"
option.cards: How many cards
option.grid: Grid
option.shows: The cards show
option.shows.both: picture and word
option.shows.picture: the picture
option.shows.word: the word
option.per_sheet: Cards on a sheet
option.words: The word is
option.words.back: on the back
option.words.front: under the picture
option.kinds: "Which sheets"
option.kinds.mat: "a word mat"
option.kinds.join: "join with a line"
option.kinds.trace: "trace the words"
option.kinds.colour: "colour the train"
option.kinds.first-sound: "write the first sound"
option.kinds.order: "cut out and put in order"
export.play: The game for a screen
export.play.about: One file, play.html, for a computer or Android
export.deck: Hand the game to someone
export.deck.about: One zip that opens in their lokogen. Your notes stay behind, and so do the photos’ names, dates and places
option.photos: Photos in the zip
option.photos.shown: only what the tiles show
option.photos.whole: whole, uncropped
export.pdf: For a print shop
export.pdf.about: PDFs with one tile on each page
export.png: Pictures of the tiles
export.png.about: A PNG file for each
export.cut: For a cutting machine
export.cut.about: The lines to cut along
export.tts: For Tabletop Simulator
export.tts.about: A saved object, to use on this computer
option.corners: Round corners of pictures and cuts (mm)

# Making the files
making: Making the files
making.photos: Waiting for your photos…
done: Your files are ready
done.game: Your game is ready
not_done: Put this right first
file.tiles: The tiles
file.tiles.about: Print on card, then cut
file.rules: The rules
file.rules.about: To read on a screen
file.rules_print: The booklet
file.rules_print.about: Both sides, short edge; fold
file.box: The box
file.box.about: Cut out, fold and glue
file.rules_card: The rules card
file.rules_card.about: Cut it out, and keep it in the box
folder: The files are also in {folder}
close: Close

# News from the background
news: News
uploading: Adding file {at} of {count}…
upload.too_large: "{name} is larger than the limit of {limit} MB. Save a smaller copy."
upload.failed: "{name} could not be added. Check that it is a file and not a folder, and try again."
gone: "{file} has been deleted or moved, so nothing can be saved."
gone.restore: Put the file back
broken: The file cannot be read just now, and is left as it is. Put it right in your editor, and the trains come back.
broken.restore: Go back to the last good version
versions: "Earlier versions"
versions.about: "Every state of this game is kept. If you bring one back, the present one stays in this list."
versions.now: "As it is now"
versions.bring_back: "Bring back"
versions.unreadable: "This version cannot be read, so it has no picture."
versions.more: "Show older ones"
saved_outside: "Another program saved {file} at {time}."
trains.paired: "This game is played with two trains, so the others were removed."
own_wagon_gone: Another train ({colour}) had its own wagon in that place, which has gone too.
own_wagons.gone: "This train ({colour}) has the same wagons as the others again. Its own have gone: {n}."
train.gone: A train ({colour}) was removed.
train.gone.own: "A train ({colour}) was removed, with the tiles that only it had: {n}."
set_apart: "This train ({colour}) now has its own wagons, so changes to the others will not reach it. To join it again, see Game, Trains with their own wagons."

# Problems
problems: Problems
has_problem: Has a problem
line: Line {n}
show: Show
quotes: “{text}”
unsaved: “{mine}” is not saved.
unsaved.drop: Discard it
clash: This was changed in another window at the same time. Which do you want?
clash.mine: "Mine: “{mine}”"
clash.theirs: "The other: “{theirs}”"
refused.nonsense: That could not be done. The deck is as it was.
refused.offline: The studio has stopped, so nothing more can be saved. Start it again, and go on in the page that it opens.
refused.unreadable: Nothing can be changed until the file can be read again.
refused.gone: That is no longer in the game. Undo can bring it back.
refused.clash: That was changed in another window just now, so nothing was done. Have a look, and try again.
refused.undo_all: The game has been changed in another tab or program since. Undo would remove those changes too, and Redo would bring them back.
refused.redo_all: The game has been changed in another tab or program since. Redo would remove those changes, and Undo would bring them back.
refused.no_name: A train needs a name, because the rules call it by that.
refused.name_taken: Another train is called “{name}”. Choose another name, or rename that one first.
refused.name_is_colour: “{name}” is a word for a colour, and would be printed as “{colour}”. Type that, or add something to the name, such as an initial.

# In place of the hints in problems.yaml that speak of keys and commands
mend.same_name: two trains have the same name
mend.trains: Add a train in the Game panel.
mend.even: Add or remove a train in the Game panel.
mend.show: Give it a picture or a caption, choose a second language, or change what its train shows.
mend.players: Add a train, or choose fewer players.
mend.differ: Give each train a name, a colour and a symbol of its own.
mend.wagons: Add wagons with the + behind a train.
mend.bonus: Add one with the + below the trains.
mend.variant: Change a picture, or switch the variant off under Game, Rules.
mend.shorten: Shorten it, or choose a larger tile size under Printing.
mend.caption: Type a shorter caption.
mend.letters: Take it out. For letters of another alphabet, choose a font that has them in the Game panel.
mend.font: Choose another font, or go back to the usual one.
mend.picture: Choose another picture or a photo for it.
mend.fewer: Use fewer pictures.
mend.printer: Under Printing, line up the printer again.
mend.offset: Move the backs less, or choose a smaller tile size.
mend.words: Five to ten wagons make a good game.
mend.table: Look the wagons over, and change any that are wrong.
mend.in_the_way: The links above still work. To have the files saved in the folder too, move or rename that one.
