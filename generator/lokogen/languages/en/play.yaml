# The page of `lokogen export play`. Model-written; the other languages follow this file.
# The page fills the gaps itself, so they take no format. {train} is a train's name as the subject
# of a sentence. The page also uses `outcomes`, `reminder` and `variant` of game.yaml's booklet.
needs_browser: To play, open this file in a web browser, with JavaScript switched on.
who: Who is playing?
who_hint: Tap a player to let a robot play instead.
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
only_bot: Robot
bot: Robot {number}
kinds: {person: a person, forgetful: forgetful, fair: fair, sharp: sharp}
variant_hint: Tiles with the same picture stay up, and you flip again.
spares: Leave the spare trains in the box, for a quicker game
shed: The trains to play with
play: Play
resume: Back to the game
again: Play again
new_game: New game
rules: How to play
close: Close
aim: Collect a whole train, then find two bonus tiles.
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
seat:
  empty: "{player} has no train yet"
  collecting: "{player}: {train}, {laid} of {total}"
turn: "{player}’s turn"
begin: Turn over a tile. Can you find two from the same train?
winner: "{player} wins!"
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
