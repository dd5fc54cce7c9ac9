# Model-translated from en/studio.yaml, which explains the keys.

page_language: Język tej strony
home: Wszystkie gry
status.saved: Zapisano w {file}
status.saving: Zapisuję…
status.unsaved: Nie wszystko zapisane
status.offline: Studio nie działa
status.gone: Plik zniknął
status.unreadable: Nie da się odczytać pliku
trouble: {one: "{n} problem", few: "{n} problemy", other: "{n} problemów"}
undo: Cofnij
redo: Ponów
undo.this: Cofnij to
undo.all: Cofnij mimo to
redo.all: Ponów mimo to
quit: Zakończ
quit.unsaved: "Coś, co wpisano, nie jest zapisane. Zakończyć mimo to?"
farewell: Studio jest zamknięte
farewell.about: Możesz zamknąć tę kartę. Twoje gry będą tu czekać.
build: Zrób PDF-y

start: Co powiezie twój pociąg?
start.about: Wybierz, co masz, a dostaniesz całą grę pamięciową do wydruku.
start.photos: Zdjęcia
start.photos.about: Rodzina, koledzy, zwierzaki. Wystarczy od pięciu do dziesięciu.
start.drawings: Rysunki
start.drawings.about: Zrób każdemu zdjęcie. Kartka sama zniknie.
start.words: Lista słów
start.words.about: Wpisz je lub wklej, a obrazki się znajdą.
start.gallery: Gotowa gra
start.gallery.about: Zwierzęta, dinozaury, litery, rachunki i inne.
start.nothing: Zacznij od zwykłego pociągu
start.zip: Otwórz przysłaną grę…
words.how: Jedno słowo w wierszu. Słowo bez obrazka zostanie wydrukowane dużymi literami.
words.example: "jabłko\nbanan\nmarchewka"
words.go: Zrób grę
list.read: "Lista tak, jak ją odczytano"
list.role: "Co zawiera kolumna {n}"
list.language: "Język kolumny {n}"
list.unused: "pominięta"
list.other: "Inny lub żaden"
list.loads: "Co wiozą wagoniki"
list.loads.pictures: "Obrazki"
list.loads.words: "Same słowa"
list.loads.names: "Imiona"
list.note.names: "To wygląda na imiona, więc będą wydrukowane jako tekst."
list.note.all_text: "Słowa będą wydrukowane dużymi literami, bez obrazków."
list.note.pairs: "Z tych dwóch kolumn można też zrobić grę w pary."
list.note.dealt: "Lista jest rozdzielona między pociągi."
list.note.could_deal: "To długi pociąg jak dla małych dzieci. Po zrobieniu gry możesz rozdzielić wagoniki."
gift: "Prezent urodzinowy"
gift.name: "Imię dziecka"
gift.age: "Wiek"
gift.about: "Do trzech lat wszyscy grają razem, a pociągi są krótkie. Od czterech lat gra jest wyścigiem. Zdjęcie dziecka trafia na wieczko."
gift.photos: "Wybierz zdjęcia…"
gift.chosen: "Wybrane zdjęcia: {n}"
gift.plain: "Tylko gotowa gra"
beginning: Ładuję wagony…
own: Twoje gry
own.folder: Są w folderze {folder}
gallery: Gotowe gry
gallery.about: Dostaniesz własną kopię, w której zmienisz każdy obrazek i każde słowo.
age: Od {age} lat
no_deck: W tym folderze nie ma gry {name}.

view: Co pokazać
view.trains: Pociągi
view.play: Zagraj
view.sheets: Arkusze
view.booklet: Instrukcja
view.lid: "Pudełko"
view.colours: Kolory
hint.trains: Kliknij kartonik, aby go zmienić. Upuść zdjęcie na kartonik albo obok pociągów, aby dodać wagon.
deal: Rozdziel wagoniki
deal.about: Te pociągi są długie. Każdy może dostać część listy.
hint.play: Wypróbuj grę przed drukiem. Aby zagrać na iPadzie, innym tablecie lub telefonie, udostępnij ją.
hint.sheets: Kartoniki tak, jak się wydrukują. Kliknij stronę, aby ją powiększyć.
hint.booklet: Zasady pokazane na twoich kartonikach.
hint.lid: "Wieczko pudełka. Dziecko ze zdjęcia prowadzi też każdy pociąg."
lid.photo: "Zdjęcie na wieczku"
hint.colours: Gdy dwa kolory wyglądają podobnie, pociągi wciąż różnią się symbolami.
blocked: Popraw błędy poniżej, aby to zobaczyć.
drawing: Chwileczkę…
play.save: Zapisz jako plik
sharing: Udostępnij na tablet
sharing.how: Na tablecie lub telefonie w tej samej sieci Wi-Fi skieruj aparat na ten kod.
sharing.code: Kod QR z adresem gry
sharing.until: Każdy w tej sieci, kto zna adres, może zobaczyć kartoniki, dopóki nie zamkniesz tego okna. Otwarta już gra działa dalej.
sharing.firewall: "Jeśli tablet nie może otworzyć gry, może przeszkadzać zapora. Jeśli na jej pytanie wybrano Anuluj, zezwól w ustawieniach zapory na program lokogen lub Python."
sharing.stop: Zakończ udostępnianie
vision: Pokaż kartoniki jako
vision.deutan: Ślepota na zieleń (deuteranopia)
vision.protan: Ślepota na czerwień (protanopia)
vision.tritan: Ślepota na błękit (tritanopia)
vision.grey: Czarno-biały
time: Około {minutes} min dla {players} graczy
time.over: Ponad {minutes} min dla {players} graczy
time.basis: Szacunek z symulacji, w której gracze pamiętają {memory} kartoników i odkrywają jeden co {seconds_a_flip} sekund.
sheets: {one: "{n} arkusz {paper}", few: "{n} arkusze {paper}", other: "{n} arkuszy {paper}"}
page: Strona {n}
bonus: Kartoniki dodatkowe
add.wagon: Dodaj wagon
add.bonus: Dodaj kartonik dodatkowy

panel: Co zmienić
panel.tile: Kartonik
panel.game: Gra
panel.print: Druk
tile.wagon: Wagon {n}
tile.locomotive: Lokomotywa
tile.bonus: Kartonik dodatkowy
this_train: Tylko w tym pociągu ({colour})
share: Zrób taki sam jak w innych pociągach
move: Przesuń
earlier: Przesuń w stronę lokomotywy
later: Przesuń w stronę końca
remove: Usuń
caption: Podpis
caption.reset: Użyj nazwy obrazka
second_caption: Drugi podpis
count: Ile sztuk
fewer: o jeden mniej
more: o jeden więcej
label: Numer lub litera
load: Co jest na kartoniku
load.picture: Obrazek
load.text: Tekst
load.dice: Kostki
load.dots: Kropki
load.clock: Zegar
crop: Co pokazać ze zdjęcia
crop.keys: Drukowany fragment. Strzałki go przesuwają, plus i minus zmieniają powiększenie.
zoom: Powiększenie
turn: Obróć
fit.crop: Fragment
fit.whole: Całość
fit.paper: Na białej kartce
fit.plainer: "Obrazek zostaje taki jak tutaj, żeby nie zginęła żadna jego część."
fit.cutout: Bez kartki
search: Szukaj obrazka
search.sound: "Czego szukać"
search.sound.word: "tego słowa"
search.sound.start: "tej głoski na początku"
search.sound.middle: "tej głoski w środku"
search.sound.end: "tej głoski na końcu"
nothing: Nic się tak nie nazywa. Spróbuj prostszego słowa albo zdjęcia.
photo: Twoje zdjęcie…
blank: Pusty
usual_driver: Zwykły maszynista
beside: Dodaj obok obecnego obrazka

topic: Temat
topic.farm: Wieś i dom
topic.wild: Dzikie zwierzęta
topic.birds: Ptaki
topic.water: Zwierzęta wodne
topic.little: Małe stworzenia
topic.life: Cykle życia
topic.animal: Pyszczki
topic.fruit: Owoce i warzywa
topic.food: Jedzenie i picie
topic.railway: Kolej
topic.vehicles: Pojazdy
topic.toys: Zabawki
topic.sport: Sport
topic.music: Muzyka
topic.school: Szkoła
topic.home: Dom
topic.clothes: Ubrania
topic.body: Ciało
topic.nature: Przyroda
topic.trees: Drzewa i las
topic.flowers: Kwiaty
topic.garden: Ogród i pole
topic.places: Miejsca
topic.family: Rodzina i zawody
topic.fairy: Baśnie
topic.holidays: Święta
topic.shapes: Kształty
topic.actions: Czynności
topic.feelings: Uczucia
topic.numbers: Liczby
topic.colours: Kolory

title: Tytuł
game: W co się gra
theme: Krajobraz
parts: "Własny pociąg i tło"
parts.about: "Upuść zdjęcie albo rysunek na wybraną część. Pociąg do pokolorowania wydrukujesz w zakładce Druk."
part.scenery: "Tło za pociągiem"
part.locomotive: "Lokomotywa"
part.wagon: "Wagon"
part.coloured: "Zdjęcie pokolorowanego pociągu"
part.cover: "Tło okładki i wieczka"
art: "Obraz na cały kartonik…"
trains: Pociągi
trains.add: Dodaj pociąg
train.ink: Kolor
train.name: Nazwa pociągu
train.symbol: Symbol
train.shows: Pokazuje
shows.both: Obrazek i podpis
shows.picture: Obrazek
shows.word: Słowo
shows.second-word: Drugie słowo lub tłumaczenie
shows.first-letter: Pierwszą literę
shows.first-sound: "Pierwszą głoskę"
letters: "Pierwsze litery i głoski"
letters.both: "wielkie i małe: Aa"
letters.small: "małe: a"
letters.capital: "wielkie: A"
train.remove: Usuń ten pociąg
numbers.hide: Ukryj numery wagonów
own_wagons: Pociągi z własnymi wagonami
own_wagons.about: Zaznaczony pociąg zmienia się osobno. Po odznaczeniu znów ma takie wagony jak pozostałe.
back: Rewers kartoników
back.text: Krótkie słowo
usual: Jak zwykle
reset: przywróć zwykłe ustawienie
words: Dedykacja, języki i czcionki
dedication: Dedykacja na okładce i wieczku
author: "Autor"
story: "Początek opowieści"
verse: "Jego fragment opowieści"
highlight: Wyróżnione litery
language: Język gry
second_language: Drugi język
caption_language: "Język podpisów"
same_language: "Ten sam"
none: Brak
caption_font: Czcionka na kartonikach
font: Czcionka dla innych alfabetów
font.choose: Plik czcionki…
rules: Zasady
rules.players: Liczba graczy
rules.goal: "Co tworzy parę"
rules.same_picture: Ten sam obrazek
variant.offer: Do wyboru
variant.on: Zawsze
variant.off: Nigdy

print.paper: Papier
print.tile_size: Bok kartonika (mm)
print.backs: Rewersy
backs.duplex: Dwustronnie, długa krawędź
backs.duplex-short: Dwustronnie, krótka krawędź
backs.separate: Jednostronnie, rewersy osobno
backs.fold: Jednostronnie, złóż i sklej
backs.none: Jednostronnie, bez rewersów
print.ink: Tusz
ink.full: Pełny kolor
ink.low: Oszczędnie
ink.grey: Czarno-biały
ink.outline: Kontury do kolorowania
printer: Ustaw drukarkę
printer.about: Jeśli rewersy nie trafiają w kartoniki, wydrukuj arkusz testowy. Odczytasz z niego margines i dwie liczby do wpisania tutaj. Zostają na tym komputerze, dla wszystkich gier.
printer.test: Zrób arkusz testowy
print.margin: Margines (mm)
print.bleed: Spad (mm)
offset.right: Rewersy w prawo (mm)
offset.down: Rewersy w dół (mm)
printer.remember: Używaj tego papieru we wszystkich grach
printer.remembered: Papier jest zapamiętany.
printer.overruled: Ta gra ma własne ustawienia drukarki, które są ważniejsze od ustawień twojej drukarki.
printer.own.margin: Margines (mm)
printer.own.back_offset: Przesunięcie rewersów (mm)
printer.follow: Usuń je z gry
box.about: Pudełko jest wśród PDF-ów. Jeśli nakleisz kartoniki na grubą tekturę, musi być głębsze.
option.thickness: Grubość gotowego kartonika (mm)
box.make: Zrób grę z tym pudełkiem
sets: Komplety dla klasy
sets.about: Każdy komplet ma inny rewers, więc łatwo rozdzielić pomieszane kartoniki.
option.sets: Ile kompletów
sets.make: Zrób komplety
reprint: Dodrukuj zgubione kartoniki
reprint.about: "Kliknij te, które się zgubiły."
option.set: Jaki mają rewers?
set: Komplet {n}
sets.count: {one: "{n} komplet", few: "{n} komplety", other: "{n} kompletów"}
reprint.make: Zrób z nich arkusz
reprint.now: "Tak jak gra wygląda teraz: {words}"
exports: Inne pliki
classroom: Karty pracy, bingo, fiszki i ściana
export.bingo: Bingo
export.bingo.about: "Plansza dla każdego dziecka i arkusz prowadzącego"
export.flashcards: Fiszki
export.flashcards.about: Duży obrazek i jego słowo
export.wall: Pociąg na ścianę
export.wall.about: Każdy wagonik na osobnej stronie
export.worksheets: "Karty pracy"
export.worksheets.about: "Do łączenia, pisania po śladzie, kolorowania i wycinania, z odpowiedziami"
export.colouring: "Pociąg do pokolorowania"
export.colouring.about: "Jego zdjęcie stanie się lokomotywą i wagonem w grze"
option.cards: Ile plansz
option.grid: Siatka
option.shows: Na planszach
option.shows.both: obrazek i słowo
option.shows.picture: obrazek
option.shows.word: słowo
option.per_sheet: Fiszek na arkuszu
option.words: Słowo jest
option.words.back: na odwrocie
option.words.front: pod obrazkiem
option.kinds: "Które karty"
option.kinds.mat: "plansza ze słowami"
option.kinds.join: "połącz linią"
option.kinds.trace: "pisz po śladzie"
option.kinds.colour: "pokoloruj pociąg"
option.kinds.first-sound: "wpisz pierwszą głoskę"
option.kinds.order: "wytnij i ułóż po kolei"
export.play: Gra na ekran
export.play.about: Jeden plik, play.html, na komputer lub Androida
export.deck: Przekaż grę komuś
export.deck.about: Jeden plik zip do otwarcia w lokogen. Bez twoich notatek oraz bez nazw, dat i miejsc zdjęć
option.photos: Zdjęcia w pliku zip
option.photos.shown: tylko to, co widać na kartonikach
option.photos.whole: całe, nieprzycięte
export.pdf: Dla drukarni
export.pdf.about: PDF-y z jednym kartonikiem na stronie
export.png: Obrazki kartoników
export.png.about: Plik PNG dla każdego
export.cut: Dla plotera tnącego
export.cut.about: Linie cięcia
export.tts: Dla Tabletop Simulator
export.tts.about: Zapisany obiekt, do użycia na tym komputerze
option.corners: Zaokrąglenie rogów obrazków i cięć (mm)

making: Robię pliki
making.photos: Czekam na twoje zdjęcia…
done: Pliki są gotowe
done.game: Twoja gra jest gotowa
not_done: Najpierw to popraw
file.tiles: Kartoniki
file.tiles.about: Wydrukuj na kartonie i wytnij
file.rules: Zasady
file.rules.about: Do czytania na ekranie
file.rules_print: Książeczka
file.rules_print.about: Dwustronnie, krótka krawędź; złóż
file.box: Pudełko
file.box.about: Wytnij, złóż i sklej
file.rules_card: Ściągawka z zasad
file.rules_card.about: Wytnij i trzymaj w pudełku
folder: Pliki są też w folderze {folder}
close: Zamknij

news: Powiadomienia
uploading: Dodaję plik {at} z {count}…
upload.too_large: Plik {name} przekracza limit {limit} MB. Zapisz mniejszą kopię.
upload.failed: Nie udało się dodać {name}. Sprawdź, czy to plik, a nie folder, i spróbuj ponownie.
gone: Plik {file} został usunięty lub przeniesiony, więc nic się nie zapisze.
gone.restore: Przywróć plik
broken: Pliku nie da się teraz odczytać, więc zostaje bez zmian. Popraw go w edytorze, a pociągi wrócą.
broken.restore: Wróć do ostatniej dobrej wersji
versions: "Wcześniejsze wersje"
versions.about: "Każdy stan tej gry jest zachowywany. Gdy przywrócisz któryś, obecny zostanie na tej liście."
versions.now: "Obecna wersja"
versions.bring_back: "Przywróć"
versions.unreadable: "Tej wersji nie da się odczytać, więc nie ma obrazka."
versions.more: "Pokaż starsze"
saved_outside: "Inny program zapisał {file} o {time}."
trains.paired: "W tę grę gra się dwoma pociągami, więc pozostałe zostały usunięte."
own_wagon_gone: Inny pociąg ({colour}) miał w tym miejscu własny wagon, który też zniknął.
own_wagons.gone: "Ten pociąg ({colour}) ma znów te same wagony co inne. Jego własne zniknęły: {n}."
train.gone: Usunięto pociąg ({colour}).
train.gone.own: "Usunięto pociąg ({colour}) razem z kartonikami, które miał tylko on: {n}."
set_apart: "Ten pociąg ({colour}) ma teraz własne wagony, więc zmiany w innych go nie obejmą. Aby to odwrócić, zobacz: Gra, Pociągi z własnymi wagonami."

problems: Problemy
has_problem: Ma problem
line: Wiersz {n}
show: Pokaż
quotes: „{text}”
unsaved: „{mine}” nie jest zapisane.
unsaved.drop: Zrezygnuj
clash: W tym samym czasie zmieniono to w innym oknie. Którą wersję wybierasz?
clash.mine: "Moja: „{mine}”"
clash.theirs: "Tamta: „{theirs}”"
refused.nonsense: Nie udało się. Talia jest bez zmian.
refused.offline: Studio nie działa, więc nic więcej się nie zapisze. Uruchom je ponownie i pracuj dalej na stronie, którą otworzy.
refused.unreadable: Nic nie da się zmienić, dopóki pliku nie można odczytać.
refused.gone: Tego nie ma już w grze. Przycisk Cofnij może to przywrócić.
refused.clash: Przed chwilą zmieniono to w innym oknie, więc nic się nie stało. Sprawdź i spróbuj ponownie.
refused.undo_all: Gra została od tego czasu zmieniona w innej karcie lub w innym programie. Cofnięcie usunie także tamte zmiany, a ponowienie je przywróci.
refused.redo_all: Gra została od tego czasu zmieniona w innej karcie lub w innym programie. Ponowienie usunie tamte zmiany, a cofnięcie je przywróci.
refused.no_name: Pociąg musi mieć nazwę, bo używa jej instrukcja.
refused.name_taken: Inny pociąg nazywa się „{name}”. Wybierz inną nazwę albo najpierw zmień tamtą.
refused.name_is_colour: „{name}” to nazwa koloru i wydrukuje się jako „{colour}”. Wpisz to słowo albo dodaj coś do nazwy, na przykład inicjał.

mend.same_name: dwa pociągi mają tę samą nazwę
mend.trains: Dodaj pociąg w zakładce Gra.
mend.even: Dodaj lub usuń pociąg w zakładce Gra.
mend.show: Daj mu obrazek lub podpis, wybierz drugi język albo zmień to, co pokazuje jego pociąg.
mend.players: Dodaj pociąg albo zmniejsz liczbę graczy.
mend.differ: Daj każdemu pociągowi własną nazwę, kolor i symbol.
mend.wagons: Dodaj wagony przyciskiem + za pociągiem.
mend.bonus: Dodaj go przyciskiem + pod pociągami.
mend.variant: "Zmień obrazek albo wyłącz ten wariant: Gra, Zasady."
mend.shorten: Skróć tekst albo wybierz większe kartoniki w zakładce Druk.
mend.caption: Wpisz krótszy podpis.
mend.letters: Usuń to. Dla liter innego alfabetu wybierz w zakładce Gra czcionkę, która je ma.
mend.font: Wybierz inną czcionkę albo wróć do zwykłej.
mend.picture: Wybierz inny obrazek albo zdjęcie.
mend.fewer: Użyj mniej obrazków.
mend.printer: W zakładce Druk ustaw drukarkę jeszcze raz.
mend.offset: Przesuń rewersy mniej albo wybierz mniejsze kartoniki.
mend.words: Dobra gra ma od pięciu do dziesięciu wagonów.
mend.table: Przejrzyj wagony i popraw te, które się nie zgadzają.
mend.in_the_way: Odnośniki powyżej działają. Aby pliki zapisały się też w folderze, przenieś tamten plik lub zmień jego nazwę.
