# The web site, which packer/pack_site.py writes. Model-written; the other languages
# follow this file.
title: Train memory games
lead: Choose a game. Play it here on the screen, or print it, cut it out and play at the table.
languages: Language
age: from age {age}
by_age: Age
by_game: Game
any: any
none: No game fits both choices.
play: Play
print: Print on {paper}
tiles: Tiles
rules_print: Booklet
rules: Read the rules
printing: Print the tiles on card at 100%, never “fit to page”, on both sides, flipped on the long edge. Print the booklet on both sides, flipped on the short edge, and fold it.
time: Playing times are estimates from simulated players.
wording: The English text was written by a language model.
licences: Licences
own_game: "Make a game of your own"
too_old: "lokogen needs a newer browser, with JavaScript switched on. Update yours, or open this page in a recent Chrome, Edge, Firefox or Safari."

# These add to the words of studio.yaml, or take their place.
studio:
  loading: "Getting ready…"
  status.saved: "Saved in this browser"
  status.offline: "No connection"
  start.about: "Whatever you start with, you get a whole game, ready to print. Your photos never leave this device."
  own.folder: "They are kept in this browser only. Save a copy now and then."
  folder: "The game itself stays in this browser."
  no_deck: "There is no game called {name} in this browser."
  refused.offline: "This needs a part of lokogen that has not been downloaded yet. Connect to the internet, and load the page again."
  refused.crashed: "That was too much for this device. Your games are as they were. Try fewer or smaller photos."
  trouble.not_loaded: "lokogen could not be loaded. Check the connection, and load the page again."
  trouble.other_tab: "lokogen is open in another tab. Close that one, and this one goes on."
  trouble.no_store: "This browser lets lokogen keep nothing. Save a copy before you close the page."
  store: "Where your games are"
  store.about: "Your games and photos are kept in this browser, on this device, and are sent nowhere. A saved copy holds them all, with the original photos."
  store.fleeting: "The browser has not promised to keep them."
  store.private: "Clearing the browser’s data removes them, and a private window forgets them when it closes."
  store.full: "The browser’s storage is full, so your latest changes are only on this page. Save a copy, or make room on the device."
  copy.save: "Save a copy"
  copy.open: "Open a saved copy"
  copy.opened: "The copy is open. Games in it: {n}. Nothing was replaced."
  install: "Install on this device"
  to_gallery: "Games that are ready to print"
  sharing: "Send a link"
  link.for: "The link is"
  link.for.play: "To play"
  link.for.copy: "To open as a copy"
  link.copy: "Copy the link"
  link.copied: "Copied"
  link.about: "The whole game is in the link itself, so no server sees it. Later changes need a new link."
  link.too_long: "This game is too long for a QR code, but the link works."
  licences: "Licences"
  removal: "Remove a game…"
  removal.sure: "Remove “{title}” for good, with its photos and earlier versions?"
