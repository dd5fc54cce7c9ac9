# Model-written. The other languages follow this file, key for key.
name: English
also: [english]
code_page: cp1252   # what Windows saves plain text in, where this language is spoken
decimal_mark: "."
division_sign: "÷"   # as schools write it
accented: ""   # letters that count as their plain ones, where a word starts with them
# The first form whose rule holds is used, or else `other`.
plurals:
  one: {is: [1]}

# `train` is the train's name as the subject of a sentence; `also` lists other words to accept.
colours:
  red: {name: red, train: the red train}
  yellow: {name: yellow, train: the yellow train}
  green: {name: green, train: the green train}
  blue: {name: blue, train: the blue train}
  orange: {name: orange, train: the orange train}
  purple: {name: purple, train: the purple train, also: [violet]}
  pink: {name: pink, train: the pink train}
  brown: {name: brown, train: the brown train}
  turquoise: {name: turquoise, train: the turquoise train}
  black: {name: black, train: the black train}
  grey: {name: grey, train: the grey train, also: [gray]}
  lime: {name: lime, train: the lime train, also: [lime green]}
own_colour_train: the “{name}” train
symbols:
  heart: {name: heart, train: the heart train}
  star: {name: star, train: the star train}
  leaf: {name: leaf, train: the leaf train}
  drop: {name: drop, train: the drop train, also: [raindrop]}
  sun: {name: sun, train: the sun train}
  moon: {name: moon, train: the moon train}
  flower: {name: flower, train: the flower train}
  square: {name: square, train: the square train}
  diamond: {name: diamond, train: the diamond train}
  bolt: {name: bolt, train: the bolt train, also: [lightning]}
  cross: {name: cross, train: the cross train, also: [plus]}
  triangle: {name: triangle, train: the triangle train}
  circle: {name: circle, train: the circle train, also: [ring, dot]}
games:
  locomotive:
    name: locomotive
    title: The train race
    about: Be the first to collect a whole train of one colour.
  pairs:
    name: pairs
    title: Pairs
    about: Find two wagons that go together, such as a picture and its word.
  together:
    name: together
    title: Together
    about: From age two. Build the trains before night, and everyone wins.

themes:
  plain: {name: plain}
  meadow: {name: meadow}
  winter: {name: winter}
  night: {name: night}
  seaside: {name: seaside, also: [sea]}
  space: {name: space, also: [outer space]}
  jungle: {name: jungle}
  building-site: {name: building site, also: [construction site]}
  castle: {name: castle, also: [knights]}
  pirates: {name: pirates, also: [pirate]}
  birthday: {name: birthday, also: [party]}
  autumn: {name: autumn, also: [fall]}
  spring: {name: spring}
  school: {name: school}
  halloween: {name: Halloween}
  underwater: {name: underwater, also: [under the sea, ocean]}

# Words for `picture` that leave the wagon empty.
blank: [blank, empty]

sheet:
  number: Sheet {n} of {total}
  scale: Print at 100% (actual size)
  backs:
    duplex: "Duplex: both sides, flip on the long edge"
    duplex-short: "Duplex: both sides, flip on the short edge"
    separate: "Separate backs: print them on the other side, or glue them on"
    fold: Fold on the dashed line, glue, then cut
    none: "No backs: glue onto card of one colour, then cut"
  back: Backs for sheet {n}
  ruler: "{length} mm: measure before you cut"
  length: "{length} mm"
  size: "tiles {size} mm"
  bleed: "bleed {bleed} mm"
  inks: {full: full colour, low: low ink, grey: grey, outline: outline}
  set: "set {number}"
  spare: spare

# What makes a pair, as `new` writes it into a deck.
goals:
  same: Find two wagons that show the same thing.
  word: Find a picture and its word.
  meaning: Find two words that mean the same.
  letter: Find a picture and the letter that its name begins with.
  sound: Find a picture and the sound that its name begins with.
  sum: Find a sum and its answer.

booklet:
  subtitle: A train memory game
  players: "{players} players"
  age: age {n}+
  one_player: 1 player
  about: about {n} min
  over: over {n} min
  few_minutes: a few minutes
  tiles: {one: "{n} tile", other: "{n} tiles"}
  wagons: {one: "{n} wagon", other: "{n} wagons"}
  yours: "You collect: {train}"
  any_two: Any two bonus tiles will do.
  story:
    end: The end
    draw_next: Where does the train go next? Draw it here!
    draw_yourself: Now draw yourself on the train!
  box:
    title: What is in the box
    text: There are {tiles}. Each train has a locomotive and its own wagons.
    grey: This game is printed in grey, so where the rules say “colour”, look at the symbol and the pattern.
    wagons: A wagon shows its colour, its number and its load.
    outline: "Colour each train in its own colour: the symbol tells you which tiles belong together. Until then, where the rules say “colour”, look at the symbol."
    letters: "A wagon shows its colour, its letter and its load. The wagons go in this order."
    labels: "A wagon shows its colour, its sign and its load. The wagons go in this order."
    hidden: "A wagon’s load tells you its place in the train. The wagons go in this order."
    bonus:
      one: "{n} bonus tile belongs to no train. You need bonus tiles to win."
      other: "{n} bonus tiles belong to no train. You need them to win."
  set_up:
    title: Getting ready
    text: Lay all the tiles face down and mix them well. The youngest player begins, and then you take turns clockwise. Nobody has a colour yet. Who will be the first to collect a whole train?
  house_rule: "House rule: with fewer players than trains, leave the spare trains in the box. The game is much quicker."
  turn:
    title: Your turn
    text: Turn over one tile so that everyone can see it, and then another. Are they no use to you? Turn them back just where they lay, and remember them! Now it is the next player’s turn.
  pairs:
    title: Two of one colour
    text: Two tiles of one colour are a pair, whichever wagons they are. Your first pair gives you your colour, if nobody has it yet. From then on you collect only that colour, and nobody else may. Take your pair, and turn over two more tiles!
  attaching:
    title: Attaching a wagon
    text: Does a wagon of your colour come just before or just after any wagon that you have? Then it needs no pair. Attach it at once and flip again!
  locomotive:
    title: The locomotive
    text: Once you have a colour, your locomotive needs no pair and no neighbour. Take it as soon as you find it, and flip again! The first wagon attaches right behind it.
  flipping_on:
    title: Flipping on
    text: "Whenever you take a tile, your turn goes on. If no tile is face up, as after a pair, turn over two more. If one is still face up, it waits: turn over just one more. Are they no use to you? Turn them back. Your turn is over."
  variant:
    title: "Variant: the same picture"
    text: Does your new tile have the same picture as the ones face up? Then it stays up too, and you flip again. Any face-up tile can make a pair. Locomotives with the same picture match, but bonus tiles never do.
    offered: Agree before you start whether to play this way.
    "on": This game is meant to be played this way.
  winning:
    title: Winning
    text: When your train has its locomotive and all its wagons, look for the bonus tiles. Turn over two of them in one go, and you win! Nobody may take them earlier, or take just one.
  reminder:
    title: At a glance
    text: After each flip, the first line that fits tells you what to do.
  outcomes:
    win: {short: You win!, when: "A second bonus tile, and your train is complete.", then: You win!}
    pair: {short: A pair!, when: "Two tiles of your colour, or of a free colour if you have none yet.", then: Take both and flip again.}
    attach: {short: Attach it!, when: "Your locomotive, or your wagon that goes next to a tile you have.", then: Take it and flip again.}
    wait: {short: It stays up, when: It is the only tile face up., then: Leave it up and flip again.}
    same-picture: {short: The same picture, when: "In the variant: the same picture as the tiles face up.", then: Leave it up and flip again.}
    miss: {short: Turn them back, when: Anything else., then: Turn them back. Next player!}
  time:
    whole: "Playing time for {players} players: {minutes}."
    fewer: "Without the spare trains: {minutes}."
  more: More ways to play
  credit: Made with lokogen. Inspired by the game Lokomotywa, published by GRAiMY, and by Julian Tuwim’s poem. Not connected with the publisher. Library pictures from Noto Emoji (Google, Apache-2.0); font Andika (SIL, OFL).
  short_credit: Made with lokogen. Library pictures from Noto Emoji (Google, Apache-2.0); font Andika (SIL, OFL).
  pairs_game:
    set_up:
      title: Getting ready
      text: Lay all the wagons face down and mix them well. Take a locomotive to lead your line, if there is one for you. Any bonus tiles stay in the box. The youngest player begins.
    turn:
      title: Your turn
      text: Turn over two wagons, so that everyone can see them. Their colours do not matter. Look at what they carry, and say it aloud. Do they go together?
    winning:
      title: Winning
      text: When the table is empty, lay your lines side by side. The longest line wins! Lines of the same length share the win.
    alone:
      title: On your own
      text: Count the turns that you need to find every pair. Can you do it in fewer next time?
    easier:
      title: An easy start
      text: The first time, take only a few pairs and lay them face up. Which ones go together?
    answers:
      title: The answers
      text: Wagons that stand side by side here go together.
      framed: Inside a frame, wagons that show the same thing or the same amount can stand in for each other.
    brief: "Mix only the wagons, face down. Turn over two. If they have the same place in their trains, they are a pair: take them and go again. The longest line wins."
    stand_in: A wagon that shows the same thing or the same amount may do too.
    outcomes:
      pair:
        short: A pair!
        when: They go together.
        then: Add them to your line and go again.
      miss:
        short: Turn them back
        when: They do not go together.
        then: Turn them back. Next player!
  together:
    start: Start
    youngest:
      title: For the youngest
      text: For a two-year-old, lay all the wagons face up. Here comes the locomotive! Which wagon goes behind it? And which comes next? Say what each one carries, and build the whole train. Choo choo!
    set_up:
      title: Home before night
      text: Ready for more? Lay each locomotive face up. Mix the wagons and two bonus tiles, face down. Cut out the marker on the back of this booklet, and point it at Start.
    turn:
      title: Your turn
      text: Turn over just one tile. Then it is the next player’s turn. You may all help each other!
    winning:
      title: Everyone wins
      text: Is every wagon coupled on before the marker reaches the moon? Then you have all won! If night comes first, it is time to sleep. Try again in the morning!
    track:
      title: From sunrise to night
      text: Each bonus tile moves the marker one step.
    marker:
      title: The marker
      text: "Cut out the sun along the dashed line. Its arrow points at your step. It is big so that nobody can swallow it: use nothing smaller."
    few: {one: "Take two trains, each with its first wagon.", other: "Take two trains, each with its first {n} wagons."}
    brief: Lay each locomotive face up, and mix the wagons and two bonus tiles face down. Point the marker at Start. Take turns to turn one tile. Couple on a wagon that comes next, and turn anything else back. A bonus tile moves the marker. Finish before the moon, and you all win!
    outcomes:
      attach:
        short: Couple it on!
        when: The wagon that comes next in its train.
        then: Couple it on!
      miss:
        short: Not yet
        when: Any other wagon.
        then: Show it to all, and turn it back.
      step:
        short: The day goes by
        when: "A bonus tile: the day goes by."
        then: Move the marker, and turn it back.

box:
  tray: Tray
  lid: Lid
  part: part {n} of {total}
  legend: "Score from dash to dash first, then cut on solid lines, fold, and glue the tabs inside"
  size: for tiles of {size} mm, {thickness} mm thick
  card: "Cut round the frame, fold at any ticks, and keep it in the box"
  glue: glue
  join: glue the next part here
bingo:
  name: Bingo
  caller: For the caller

calibration:
  title: Printer test sheet
  print: Print this sheet at 100% on both sides, flipped on the long edge.
  scale: "1. Scale: this ruler must measure {length} mm. If it does not, switch off “fit to page”."
  margin: "2. Margin: look at the frames along the edges. Your margin is the number of the outermost frame that is whole on all four sides."
  turn_over: Now turn the sheet over and hold it against a window or a lamp.
  flip: "3. Flip: which ring does the black dot show through?"
  long_edge: "Here: the long edge. All is well."
  short_edge: "Here: the short edge. Choose the long edge when you print, or use backs: duplex-short."
  short_edge_studio: "Here: the short edge. Choose the long edge when you print, or choose the short edge under Backs."
  across: "4. First number: which dash lies on the upright line?"
  down: "5. Second number: which dash lies on the level line?"
  save: "6. Save your margin and the two numbers, for example:"
  type: 6. In the studio, open {tab}, {section}. Type the margin into “{margin}”, the first number into “{right}” and the second into “{down}”.
