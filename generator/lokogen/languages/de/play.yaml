# Model-translated from en/play.yaml, which explains the keys.
needs_browser: "Dieses Spiel läuft hier nicht. Öffne die Datei in einem aktuellen Browser mit JavaScript. Ein iPad oder iPhone kann keine Datei abspielen: Bitte den Absender, das Spiel aus lokogen zu teilen oder eine Webadresse zu schicken."
who: Wer spielt mit?
which: Welches Spiel?
company:
  alone: Allein
  robot: Mit Roboter
  friends: Mit Freunden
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
  pig-face: Schwein
  cow-face: Kuh
only_bot: Roboter
bot: Roboter {number}
kinds:
  forgetful: vergesslich
  fair: aufmerksam
  sharp: schlau
variant_hint: Kärtchen mit gleichem Bild bleiben offen, und du machst weiter.
spares: Übrige Züge in der Schachtel lassen, so geht es schneller
face_up: Alle Wagen offen, für die Kleinsten
classroom: Tafel im Klassenzimmer, mit großen Wörtern
shed: Die Züge im Spiel
play: Spielen
resume: Zurück zum Spiel
again: Noch einmal
new_game: Neues Spiel
home: Zur Startseite
gallery: Mehr Spiele
mute: Ton aus
rules: So wird gespielt
close: Schließen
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
  plain_wagon: Wagen, {train}
  dot: Punkt
  no_dots: keine Punkte
  clock: eine Uhr, der kleine Zeiger {short}, der große Zeiger {long}
  at: auf der {number}
  between: zwischen {number} und {next}
sums:
  plus: plus
  minus: minus
  times: mal
  divided_by: geteilt durch
  equals: ist gleich
  less: ist kleiner als
  more: ist größer als
  open: Klammer auf
  close: Klammer zu
  blank: wie viel
  point: Komma
  and: und
  fraction: "{top} durch {bottom}"
  fractions:
    1/2: ein Halb
    1/3: ein Drittel
    2/3: zwei Drittel
    1/4: ein Viertel
    3/4: drei Viertel
seat:
  score: {one: "{whose}: {n} Paar", other: "{whose}: {n} Paare"}
  line: "{whose}, {laid} von {total}"
  track: "Der Tag: Feld {step} von {total}"
turn: "{player} ist dran"
tap: Tippe, um weiterzuspielen.
winner: "{player} gewinnt!"
winners: "{players} gewinnen gemeinsam!"
alone_in: {one: "Geschafft in {n} Runde!", other: "Geschafft in {n} Runden!"}
robot:
  wait: "{player} deckt auf"
  same-picture: "{player} findet das gleiche Bild"
  pair: "{player} findet ein Paar!"
  attach: "{player} hängt an!"
  miss: "{player} hat kein Glück"
  step: "{player} deckt ein Bonuskärtchen auf"
  win: "{player} gewinnt!"
locomotive:
  aim: Sammle einen ganzen Zug und finde dann zwei Bonuskärtchen.
  begin: Decke ein Kärtchen auf. Findest du zwei vom selben Zug?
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
pairs:
  aim: Decke zwei Wagen auf. Wer die meisten Paare findet, gewinnt.
  begin: Decke einen Wagen auf. Findest du den, der dazugehört?
  why:
    wait: Welcher Wagen gehört dazu?
    pair: Sie gehören zusammen. Mach weiter!
    miss: Die beiden gehörten nicht zusammen.
    last_pair: Alle Paare sind gefunden!
together:
  aim: Deckt reihum ein Kärtchen auf. Hängt alle Wagen an, bevor die Sonne den Mond erreicht, und alle gewinnen.
  begin: Welcher Wagen kommt als nächster?
  face_up:
    aim: Tippt reihum auf den Wagen, der als Nächstes kommt. Hängt alle Wagen an, und alle gewinnen.
    miss: Er wartet, bis er dran ist.
  won: Alle gewinnen!
  lost: Gute Nacht, Züge!
  why:
    attach: Dieser Wagen kommt als nächster.
    miss: Dieser Wagen kommt später.
    step: Die Sonne ist der Nacht einen Schritt näher.
    all_whole: Alle Wagen sind angehängt. Einsteigen!
    night: Es ist Nacht. Versuchen wir es noch einmal?
