# Model-translated from en/studio.yaml, which explains the keys.
page_language: Język tej strony
trouble: {one: '{n} problem', few: '{n} problemy', other: '{n} problemów'}
undo: Cofnij
redo: Ponów
build: Zrób PDF-y
building: Robię…
close: Zamknij
saved: Zapisano w {file}
time: Około {minutes} min dla {players} graczy
time.over: Ponad {minutes} min dla {players} graczy
time.basis: Szacunek z symulacji, w której gracze pamiętają {memory} kartoników i odkrywają jeden co {seconds_a_flip} sekund.
sheets: {one: '{n} arkusz {paper}', few: '{n} arkusze {paper}', other: '{n} arkuszy {paper}'}
gallery.title: Wybierz pociąg na początek
gallery.text: Dostaniesz własną kopię, w której zmienisz każdy obrazek i każde słowo.
gallery.new: Nowy pociąg
gallery.own: 'Twoja talia: {name}'
view.trains: Pociągi
view.sheets: Arkusze
view.booklet: Instrukcja
view.blind: Daltonizm
view.grey: Szarości
hint.trains: Kliknij kartonik, aby go zmienić. Upuść zdjęcie na kartonik albo obok pociągów, aby dodać wagon.
hint.sheets: Strony pliku tiles.pdf.
hint.booklet: Zasady pokazane na twoich kartonikach.
hint.blind: Gdy dwa kolory wyglądają podobnie, pociągi wciąż różnią się symbolami.
hint.grey: Tak wyglądają kartoniki, gdy ustawisz tusz na czarno-biały.
hint.blocked: Popraw te błędy, aby zobaczyć strony.
hint.broken: Pliku nie da się teraz odczytać, więc zostaje bez zmian. Popraw go w edytorze, a pociągi wrócą.
vision: Rodzaj daltonizmu
vision.deutan: Na zieleń (deuteranopia)
vision.protan: Na czerwień (protanopia)
vision.tritan: Na błękit (tritanopia)
page: Strona {n}
line: Wiersz {n}
show: Pokaż
panel.tile: Kartonik
panel.game: Gra
panel.print: Druk
tile.wagon: Wagon {n}
tile.locomotive: Lokomotywa
tile.bonus: Kartonik dodatkowy
add.wagon: Dodaj wagon
add.bonus: Dodaj kartonik dodatkowy
this_train: Tylko w tym pociągu ({colour})
earlier: Przesuń w stronę lokomotywy
later: Przesuń w stronę końca
remove: Usuń
caption: Podpis
count: Ile sztuk
label: Zamiast numeru
focus: Przeciągnij kółko na to, co ma być widać
focus.keys: 'Środek kadru: przesuwaj strzałkami'
zoom: "Powiększenie"
turn: "Obróć"
fit: "Pokaż"
fit.crop: "Fragment na całe okno"
fit.whole: "Całe zdjęcie"
fit.cutout: "Sam rysunek, bez kartki"
picture: Obrazek
search: Szukaj w języku talii
photo: Własne zdjęcie…
blank: Pusty, do rysowania
beside: Dodaj obok obecnego obrazka
nothing: Nic się tak nie nazywa. Spróbuj prostszego słowa albo zdjęcia.
too_large: Plik {name} przekracza limit 100 MB. Zapisz mniejszą kopię.
title: Tytuł
theme: Krajobraz
language: Język gry
colours: Pociągi, po jednym dla gracza
colours.add: Dodaj pociąg
colour.ink: Kolor
colour.name: Nazwa koloru
colour.symbol: Symbol
colour.remove: Usuń ten pociąg
players: Liczba graczy
variant: Ten sam obrazek
variant.offer: Do wyboru
variant.on: Zawsze
variant.off: Nigdy
paper: Papier
tile_size: Bok kartonika (mm)
backs: Rewersy
backs.duplex: Dwustronnie, długa krawędź
backs.duplex-short: Dwustronnie, krótka krawędź
backs.separate: Jednostronnie, rewersy osobno
backs.fold: Jednostronnie, złóż i sklej
backs.none: Jednostronnie, bez rewersów
ink: Tusz
ink.full: Pełny kolor
ink.low: Oszczędnie
ink.grey: Czarno-biały
ink.outline: "Kontury do kolorowania"
margin: Margines (mm)
bleed: Spad (mm)
back_offset: Przesuń rewersy w prawo, w dół (mm)
conflict.title: Talia zmieniła się gdzie indziej
conflict.text: Edytor albo inna karta zapisały ją w czasie twojej pracy. Twoja ostatnia zmiana nie została zapisana.
conflict.theirs: Porzuć moją zmianę
conflict.both: Nanieś ją na nową wersję
done.title: Twoja gra jest gotowa
file.tiles: Kartoniki
file.tiles.about: Wydrukuj na kartonie i wytnij
file.rules: Zasady
file.rules.about: Do czytania na ekranie
file.rules_print: Książeczka
file.rules_print.about: Dwustronnie, krótka krawędź; złóż
file.box: Pudełko
file.box.about: Na kartoniki do 0,5 mm grubości
file.rules_card: "Ściągawka z zasad"
file.rules_card.about: "Złóż i trzymaj w pudełku"
advice: Kartoniki to {sheets}. Drukuj w skali 100%, bez dopasowania do strony. {backs}.
folder: Pliki są też w folderze {folder}
refused: Nie udało się. Talia jest bez zmian.
offline: Studio nie działa. Uruchom je ponownie poleceniem „lokogen studio”. Zapisane zmiany są w pliku talii.
