# Model-translated from en/play.yaml, which explains the keys.
needs_browser: Öffne diese Datei zum Spielen in einem Browser, in dem JavaScript eingeschaltet ist.
who: Wer spielt mit?
who_hint: Tippe auf ein Tier, dann spielt dort ein Roboter.
more: Ein Spieler mehr
fewer: Ein Spieler weniger
players:
  cat-face: Katze
  dog-face: Hund
  rabbit-face: Hase
  fox: Fuchs
  bear: Bär
  frog: Frosch
  panda: Panda
  lion: Löwe
  mouse-face: Maus
  monkey-face: Affe
  tiger-face: Tiger
  koala: Koala
only_bot: Roboter
bot: Roboter {number}
kinds: {person: ein Mensch, forgetful: vergesslich, fair: aufmerksam, sharp: schlau}
variant_hint: Kärtchen mit gleichem Bild bleiben offen, und du machst weiter.
spares: Übrige Züge in der Schachtel lassen, so geht es schneller
shed: Die Züge im Spiel
play: Spielen
resume: Zurück zum Spiel
again: Noch einmal
new_game: Neues Spiel
rules: So wird gespielt
close: Schließen
aim: Sammle einen ganzen Zug und finde dann zwei Bonuskärtchen.
board: Die Kärtchen auf dem Tisch
place:
  down: Kärtchen {number}, verdeckt
  up: Kärtchen {number}, offen. {tile}
  gone: Platz {number}, leer
tile:
  locomotive: Lok, {train}
  wagon: Wagen {label}, {train}
  bonus: Bonuskärtchen
  loaded: "{tile}: {load}"
seat:
  empty: "{player} hat noch keinen Zug"
  collecting: "{player}: {train}, {laid} von {total}"
turn: "{player} ist dran"
begin: Decke ein Kärtchen auf. Findest du zwei vom selben Zug?
winner: "{player} gewinnt!"
why:
  only_one: Decke jetzt noch ein Kärtchen auf.
  needs_pair: Dieser Wagen hat noch keinen Nachbarn und wartet auf ein Paar.
  one_bonus: Noch ein Bonuskärtchen, und das Spiel ist gewonnen!
  same_picture: Die Bilder sind gleich und bleiben offen. Mach weiter!
  first_pair: Für {player} fährt jetzt {train}. Mach weiter!
  pair: Beide Kärtchen kommen zum Zug dazu. Mach weiter!
  locomotive: Die Lok braucht kein Paar. Mach weiter!
  neighbour: Dieser Wagen hat im Zug schon einen Nachbarn. Mach weiter!
  complete: Der Zug ist komplett! Finde jetzt zwei Bonuskärtchen.
  no_pair: Diese Kärtchen waren nicht vom selben Zug.
  train_taken: Diesen Zug sammelt schon jemand anderes.
  other_train: Dieses Kärtchen war von einem anderen Zug.
  no_neighbour: Dieser Wagen hatte kein Paar und keinen Nachbarn.
  early_bonus: Bonuskärtchen zählen erst, wenn der Zug komplett ist.
  needs_bonus: Zum Gewinnen braucht es zwei Bonuskärtchen auf einmal.
  win: Ein ganzer Zug und zwei Bonuskärtchen. Alle einsteigen!
