# The studio's page. Model-written; the other languages follow this file.
# The page fills the gaps itself, so they take no format, and plural forms have CLDR's names.
page_language: Language of this page
trouble: {one: '{n} problem', other: '{n} problems'}
undo: Undo
redo: Redo
build: Make the PDFs
building: Making them…
close: Close
saved: Saved in {file}
time: About {minutes} min for {players} players
time.over: Over {minutes} min for {players} players
time.basis: An estimate, from simulated players who remember {memory} tiles and take {seconds_a_flip} seconds a flip.
sheets: {one: '{n} sheet of {paper}', other: '{n} sheets of {paper}'}
gallery.title: Choose a train to start from
gallery.text: You get your own copy, and can change every picture and word in it.
gallery.new: A new train
gallery.own: 'Your deck: {name}'
view.trains: Trains
view.sheets: Sheets
view.booklet: Booklet
view.blind: Colour-blind
view.grey: Grey
hint.trains: Click a tile to change it. Drop a photo on a tile, or beside the trains for a new wagon.
hint.sheets: The pages of tiles.pdf.
hint.booklet: The rules, shown with your own tiles.
hint.blind: Where two colours look alike, the symbols still tell the trains apart.
hint.grey: How the tiles look when Ink is set to black and white.
hint.blocked: Put these errors right to see the pages.
hint.broken: The file cannot be read just now, and is left as it is. Put it right in your editor, and the trains come back.
vision: Kind of colour blindness
vision.deutan: Green-blind (deuteranopia)
vision.protan: Red-blind (protanopia)
vision.tritan: Blue-blind (tritanopia)
page: Page {n}
line: Line {n}
show: Show
panel.tile: Tile
panel.game: Game
panel.print: Printing
tile.wagon: Wagon {n}
tile.locomotive: Locomotive
tile.bonus: Bonus tile
add.wagon: Add a wagon
add.bonus: Add a bonus tile
this_train: Only in this train ({colour})
earlier: Move towards the locomotive
later: Move towards the end
remove: Remove
caption: Caption
count: How many
label: In place of the number
focus: Drag the ring to what must stay in view
focus.keys: 'Focus: move it with the arrow keys'
zoom: "Zoom"
turn: "Turn"
fit: "Show"
fit.crop: "A part that fills the window"
fit.whole: "The whole photo"
fit.cutout: "The drawing, without its paper"
picture: Picture
search: Search, in the deck’s language
photo: Your own photo…
blank: Blank, to draw on
beside: Add beside the picture that is there
nothing: Nothing is called that. Try a simpler word, or a photo.
too_large: '{name} is larger than the limit of 100 MB. Save a smaller copy.'
title: Title
theme: Scenery
language: Language of the game
colours: Trains, one for each player
colours.add: Add a train
colour.ink: Colour
colour.name: The colour’s name
colour.symbol: Symbol
colour.remove: Remove this train
players: Players
variant: Same-picture variant
variant.offer: Offer it
variant.on: Always
variant.off: Never
paper: Paper
tile_size: Tile size (mm)
backs: Backs
backs.duplex: Both sides, flip on the long edge
backs.duplex-short: Both sides, flip on the short edge
backs.separate: One side, backs on separate pages
backs.fold: One side, then fold and glue
backs.none: One side, no backs
ink: Ink
ink.full: Full colour
ink.low: Save ink
ink.grey: Black and white
ink.outline: "Outlines, to colour in"
margin: Printer’s margin (mm)
bleed: Bleed (mm)
back_offset: Move the backs right, down (mm)
conflict.title: The deck has changed somewhere else
conflict.text: An editor or another tab saved it while you were working. Your last change has not been saved.
conflict.theirs: Drop my change
conflict.both: Make my change to the new version
done.title: Your game is ready
file.tiles: The tiles
file.tiles.about: Print on card, then cut
file.rules: The rules
file.rules.about: To read on a screen
file.rules_print: The booklet
file.rules_print.about: Both sides, short edge; fold
file.box: The box
file.box.about: For tiles up to 0.5 mm thick
file.rules_card: "The rules card"
file.rules_card.about: "Fold it, and keep it in the box"
advice: The tiles take {sheets}. Print at 100%, never “fit to page”. {backs}.
folder: The files are also in {folder}
refused: That could not be done. The deck is as it was.
offline: The studio has stopped. Start it again with “lokogen studio”; what was saved is in the deck file.
