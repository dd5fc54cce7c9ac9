# The page of `lokogen export play`. Model-written; the other languages follow this file.
# The page fills the gaps itself, so they take no format. {train} is a train's name as the subject
# of a sentence. The page also uses each game's `outcomes` in game.yaml.
needs_browser: "This game cannot run here. Open the file in an up-to-date web browser, with JavaScript on. An iPad or iPhone cannot play a file: ask the sender to share the game from lokogen, or to send a web address."
who: Who is playing?
which: Which game?
company:
  alone: On my own
  robot: With a robot
  friends: With friends
more: One more player
fewer: One player fewer
# One for each seat, under the id of its picture in the library.
players:
  cat-face: Cat
  dog-face: Dog
  rabbit-face: Rabbit
  fox: Fox
  bear: Bear
  frog: Frog
  panda: Panda
  lion: Lion
  mouse-face: Mouse
  monkey-face: Monkey
  tiger-face: Tiger
  koala: Koala
  pig-face: Pig
  cow-face: Cow
only_bot: Robot
bot: Robot {number}
kinds:
  forgetful: forgetful
  fair: fair
  sharp: sharp
variant_hint: Tiles with the same picture stay up, and you flip again.
spares: Leave the spare trains in the box, for a quicker game
face_up: All wagons face up, for the youngest
classroom: Classroom board, with large words
shed: The trains to play with
play: Play
resume: Back to the game
again: Play again
new_game: New game
home: The first screen
gallery: More games
mute: Sound off
rules: How to play
close: Close
board: The tiles on the table
place:
  down: Tile {number}, face down
  up: Tile {number}, face up. {tile}
  gone: Place {number}, empty
tile:
  locomotive: Locomotive, {train}
  wagon: Wagon {label}, {train}
  bonus: Bonus tile
  loaded: "{tile}: {load}"
  plain_wagon: Wagon, {train}
  dot: dot
  no_dots: no dots
  # {short} and {long} are each `at` or `between`.
  clock: a clock with its short hand {short} and its long hand {long}
  at: at {number}
  between: between {number} and {next}
# A sum is read aloud with these in place of its signs. `and` joins a whole number to a fraction.
sums:
  plus: plus
  minus: minus
  times: times
  divided_by: divided by
  equals: equals
  less: is less than
  more: is more than
  open: open bracket
  close: close bracket
  blank: what
  point: point
  and: and
  fraction: "{top} over {bottom}"
  fractions:
    1/2: one half
    1/3: one third
    2/3: two thirds
    1/4: one quarter
    3/4: three quarters
seat:
  score: {one: "{whose}: {n} pair", other: "{whose}: {n} pairs"}
  line: "{whose}, {laid} of {total}"
  track: "The day: step {step} of {total}"
turn: "{player}’s turn"
tap: Tap to go on.
winner: "{player} wins!"
winners: "{players} share the win!"
alone_in: {one: "Done in {n} turn!", other: "Done in {n} turns!"}
robot:
  wait: "{player} turns a tile"
  same-picture: "{player} finds the same picture"
  pair: "{player} finds a pair!"
  attach: "{player} couples one on!"
  miss: "{player} has no luck"
  step: "{player} turns a bonus tile"
  win: "{player} wins!"
locomotive:
  aim: Collect a whole train, then find two bonus tiles.
  begin: Turn over a tile. Can you find two from the same train?
  why:
    only_one: Now turn over another tile.
    needs_pair: This wagon has no neighbour yet, so it waits for a pair.
    one_bonus: One more bonus tile wins the game!
    same_picture: The pictures match, so they stay up. Flip again!
    first_pair: "{player} now collects {train}. Flip again!"
    pair: Both tiles join the train. Flip again!
    locomotive: The locomotive needs no pair. Flip again!
    neighbour: This wagon goes right next to a laid tile. Flip again!
    complete: The train is complete! Now find two bonus tiles.
    no_pair: Those tiles were not from the same train.
    train_taken: Somebody else already collects that train.
    other_train: That tile was from another train.
    no_neighbour: That wagon had no pair, and no neighbour to attach to.
    early_bonus: Bonus tiles count only once a train is complete.
    needs_bonus: It takes two bonus tiles in one go to win.
    win: A whole train and two bonus tiles. All aboard!
pairs:
  aim: Turn over two wagons. The player who finds the most pairs wins.
  begin: Turn over a wagon. Can you find the one that goes with it?
  why:
    wait: Which wagon goes with it?
    pair: They go together. Go again!
    miss: Those two did not go together.
    last_pair: Every pair has been found!
together:
  aim: Take turns to turn one tile. Couple on every wagon before the sun reaches the moon, and you all win.
  begin: Which wagon comes next?
  face_up:
    aim: Take turns to tap the wagon that comes next. Couple on every wagon, and you all win.
    miss: It waits for its turn.
  won: Everyone wins!
  lost: Good night, trains!
  why:
    attach: This wagon comes next.
    miss: That wagon comes later.
    step: The sun is one step nearer to night.
    all_whole: Every wagon is coupled on. All aboard!
    night: Night has come. Shall we try again?
