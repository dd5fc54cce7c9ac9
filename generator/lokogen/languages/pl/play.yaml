# Model-translated from en/play.yaml, which explains the keys.
needs_browser: "Ta gra nie może tu działać. Otwórz plik w aktualnej przeglądarce z włączonym JavaScriptem. iPad i iPhone nie odtworzą pliku: poproś nadawcę o udostępnienie gry z lokogen albo o adres strony."
who: Kto gra?
which: Która gra?
company:
  alone: W pojedynkę
  robot: Z robotem
  friends: Z innymi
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
  pig-face: Świnka
  cow-face: Krówka
only_bot: Robot
bot: Robot {number}
kinds:
  forgetful: zapominalski
  fair: uważny
  sharp: bystry
variant_hint: Kartoniki z tym samym obrazkiem zostają odkryte, a ty grasz dalej.
spares: Zostaw zbędne pociągi w pudełku, a gra będzie krótsza
face_up: Wszystkie wagoniki odkryte, dla najmłodszych
classroom: Tablica w klasie, z dużymi napisami
shed: Pociągi w grze
play: Gramy!
resume: Wróć do gry
again: Jeszcze raz
new_game: Nowa gra
home: Pierwszy ekran
gallery: Więcej gier
mute: Wycisz
rules: Jak grać
close: Zamknij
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
  plain_wagon: Wagonik, {train}
  dot: kropka
  no_dots: bez kropek
  clock: zegar, mała wskazówka {short}, duża wskazówka {long}
  at: na {number}
  between: między {number} a {next}
sums:
  plus: plus
  minus: minus
  times: razy
  divided_by: podzielić przez
  equals: równa się
  less: to mniej niż
  more: to więcej niż
  open: otwieramy nawias
  close: zamykamy nawias
  blank: ile
  point: przecinek
  and: i
  fraction: "{top} przez {bottom}"
  fractions:
    1/2: jedna druga
    1/3: jedna trzecia
    2/3: dwie trzecie
    1/4: jedna czwarta
    3/4: trzy czwarte
seat:
  score: {one: "{whose}: {n} para", few: "{whose}: {n} pary", other: "{whose}: {n} par"}
  line: "{whose}, {laid} z {total}"
  track: "Dzień: pole {step} z {total}"
turn: Teraz gra {player}
tap: Dotknij, aby grać dalej.
winner: Wygrywa {player}!
winners: "Wygrywają razem: {players}!"
alone_in: {one: "Gotowe w {n} kolejce!", few: "Gotowe w {n} kolejkach!", other: "Gotowe w {n} kolejkach!"}
robot:
  wait: "{player} odkrywa kartonik"
  same-picture: "{player} ma ten sam obrazek"
  pair: "{player} znajduje parę!"
  attach: "{player} doczepia!"
  miss: "{player} nie trafia"
  step: "{player} odkrywa kartonik dodatkowy"
  win: Wygrywa {player}!
locomotive:
  aim: Zbierz cały pociąg, a potem znajdź dwa kartoniki dodatkowe.
  begin: Odkryj kartonik. Znajdziesz dwa z jednego pociągu?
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
pairs:
  aim: Odkryj dwa wagoniki. Wygrywa ten, kto znajdzie najwięcej par.
  begin: Odkryj wagonik. Znajdziesz ten, który do niego pasuje?
  why:
    wait: Który wagonik do niego pasuje?
    pair: Pasują do siebie. Odkrywaj dalej!
    miss: Te dwa do siebie nie pasowały.
    last_pair: Wszystkie pary znalezione!
together:
  aim: Każdy po kolei odkrywa jeden kartonik. Doczepcie wszystkie wagoniki, zanim zapadnie noc, a wygracie wszyscy.
  begin: Który wagonik jest następny?
  face_up:
    aim: Każdy po kolei wskazuje następny wagonik. Doczepcie wszystkie, a wygracie wszyscy.
    miss: Czeka na swoją kolej.
  won: Wygrywają wszyscy!
  lost: Dobranoc, pociągi!
  why:
    attach: Ten wagonik jest następny.
    miss: Ten wagonik będzie później.
    step: Robi się coraz później.
    all_whole: Wszystkie wagoniki doczepione. Odjazd!
    night: Przyszła noc. Spróbujemy jeszcze raz?
