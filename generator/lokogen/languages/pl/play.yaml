# Model-translated from en/play.yaml, which explains the keys.
needs_browser: Aby zagrać, otwórz ten plik w przeglądarce z włączonym JavaScriptem.
who: Kto gra?
who_hint: Dotknij gracza, a zastąpi go robot.
more: O jednego gracza więcej
fewer: O jednego gracza mniej
players:
  cat-face: Kotek
  dog-face: Piesek
  rabbit-face: Królik
  fox: Lisek
  bear: Miś
  frog: Żabka
  panda: Panda
  lion: Lew
  mouse-face: Myszka
  monkey-face: Małpka
  tiger-face: Tygrys
  koala: Koala
only_bot: Robot
bot: Robot {number}
kinds: {person: człowiek, forgetful: zapominalski, fair: uważny, sharp: bystry}
variant_hint: Kartoniki z tym samym obrazkiem zostają odkryte, a ty grasz dalej.
spares: Zostaw zbędne pociągi w pudełku, a gra będzie krótsza
shed: Pociągi w grze
play: Gramy!
resume: Wróć do gry
again: Jeszcze raz
new_game: Nowa gra
rules: Jak grać
close: Zamknij
aim: Zbierz cały pociąg, a potem znajdź dwa kartoniki dodatkowe.
board: Kartoniki na stole
place:
  down: Kartonik {number}, zakryty
  up: Kartonik {number}, odkryty. {tile}
  gone: Miejsce {number}, puste
tile:
  locomotive: Lokomotywa, {train}
  wagon: Wagonik {label}, {train}
  bonus: Kartonik dodatkowy
  loaded: "{tile}: {load}"
seat:
  empty: "{player} nie ma jeszcze pociągu"
  collecting: "{player}: {train}, {laid} z {total}"
turn: Teraz gra {player}
begin: Odkryj kartonik. Znajdziesz dwa z jednego pociągu?
winner: Wygrywa {player}!
why:
  only_one: Teraz odkryj drugi kartonik.
  needs_pair: Ten wagonik nie ma jeszcze sąsiada, więc czeka na parę.
  one_bonus: Jeszcze jeden kartonik dodatkowy i wygrana!
  same_picture: Obrazki pasują, więc zostają odkryte. Odkrywaj dalej!
  first_pair: "{player} zbiera odtąd {train}. Odkrywaj dalej!"
  pair: Oba kartoniki dołączają do pociągu. Odkrywaj dalej!
  locomotive: Lokomotywa nie potrzebuje pary. Odkrywaj dalej!
  neighbour: Ten wagonik ma już w pociągu sąsiada. Odkrywaj dalej!
  complete: Pociąg jest cały! Teraz znajdź dwa kartoniki dodatkowe.
  no_pair: Te kartoniki nie były z jednego pociągu.
  train_taken: Ten pociąg zbiera już ktoś inny.
  other_train: Ten kartonik był z innego pociągu.
  no_neighbour: Ten wagonik nie miał ani pary, ani sąsiada.
  early_bonus: Kartoniki dodatkowe liczą się dopiero, gdy pociąg jest cały.
  needs_bonus: Do wygranej trzeba dwóch kartoników dodatkowych naraz.
  win: Cały pociąg i dwa kartoniki dodatkowe. Odjazd!
