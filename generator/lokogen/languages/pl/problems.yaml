# Model-translated from en/problems.yaml, which explains the keys.
too-few-colours:
  message: talia ma tylko jeden kolor
  why: Każdy gracz zbiera własny pociąg, więc dwóch graczy potrzebuje dwóch kolorów.
  hint: Wpisz co najmniej dwa albo pomiń `colours`, a dostaniesz czerwony, żółty, zielony i niebieski.
  cases:
    none: {message: talia nie ma kolorów}
too-many-players:
  message: liczba graczy to {players}, więc potrzeba tyle samo kolorów ({players}), a talia ma ich {colours}
  why: Każdy gracz zbiera pociąg, którego nikt inny nie może brać.
  hint:
    one: Dodaj {n} kolor albo zmniejsz `players` do {colours}.
    few: Dodaj {n} kolory albo zmniejsz `players` do {colours}.
    other: Dodaj {n} kolorów albo zmniejsz `players` do {colours}.
  cases:
    past-limit: {hint: "Zmniejsz `players` do {colours}."}
    flag: {why: "", hint: "Podaj --players {colours} lub mniej."}
colour-twice:
  message: kolor „{colour}” jest też {where}
  why: Dwa pociągi w jednym kolorze łatwo byłoby pomylić.
  hint: Usuń jeden z nich albo zmień go na inny kolor.
ink-twice:
  message: kolory „{first}” i „{second}” mają ten sam odcień, {ink}
  why: Gracze nie odróżniliby tych dwóch pociągów.
  hint: Zmień `ink` w jednym z nich.
symbol-twice:
  message: "kolory „{first}” i „{second}” mają ten sam symbol: {symbol}"
  why: Symbolem kierują się daltoniści i wszyscy, którzy grają czarno-białym wydrukiem.
  hint: Zmień `symbol` w jednym z nich albo go pomiń, a kolor dostanie wolny symbol.
no-wagons:
  message: w talii nie ma wagonów
  why: Gracz zdobywa kolor, gdy znajdzie dwa kartoniki w tym kolorze.
  hint: "Wypisz ich obrazki: `wagons: [krowa, koń, świnia]`"
  cases:
    some-trains:
      message:
        one: pociąg „{trains:and}” nie ma wagonów
        few: pociągi {trains:and} nie mają wagonów
        other: pociągi {trains:and} nie mają wagonów
      hint: Dodaj wagony bez `colour`, a trafią do każdego pociągu.
two-locomotives:
  message: "pociąg „{colour}” ma dwie lokomotywy: druga jest {where}"
  why: Pociąg ma jedną lokomotywę, a wpis bez `colour` dotyczy każdego pociągu.
  hint: Usuń jedną albo daj każdej inny `colour`.
  cases:
    every-train: {message: "każdy pociąg ma dwie lokomotywy: druga jest {where}"}
number-twice:
  message: wagon {number} jest też {where}
  why: Każdy numer występuje w pociągu tylko raz.
  hint: Daj jednemu z nich inny numer albo dopisz mu `colour`, jeśli ma jechać tylko w jednym pociągu.
  cases:
    one-train:
      message: wagon {number} pociągu „{colour}” jest też {where}
      hint: Daj jednemu z nich inny numer.
    counted-on:
      why: Każdy numer występuje w pociągu tylko raz. Wagon bez `number` dostaje numer o jeden większy niż poprzedni.
wagon-gap:
  message: brakuje wagonu {first}
  why: Wagony doczepia się tylko do sąsiednich, więc nikt nie przeszedłby od numeru {before} do {after}.
  hint: Dodaj wagon z numerem {first} albo zmień tutaj {number} na {first}.
  cases:
    several:
      message: brakuje wagonów od {first} do {last}
      hint: Dodaj brakujące wagony albo zmień tutaj {number} na {first}.
    some-trains:
      message:
        one: pociąg „{trains:and}” nie ma wagonu {first}
        few: pociągi {trains:and} nie mają wagonu {first}
        other: pociągi {trains:and} nie mają wagonu {first}
    several-in-some-trains:
      message:
        one: pociąg „{trains:and}” nie ma wagonów od {first} do {last}
        few: pociągi {trains:and} nie mają wagonów od {first} do {last}
        other: pociągi {trains:and} nie mają wagonów od {first} do {last}
      hint: Dodaj brakujące wagony albo zmień tutaj {number} na {first}.
colour-not-in-deck:
  message: w talii nie ma koloru {typed:code}
  why: Ten kartonik nie należałby do żadnego pociągu.
  hint: "Do wyboru: {choices:or}. Możesz też dodać ten kolor do `colours`."
  cases:
    near: {hint: "Czy chodzi o `{near}`?"}
    no-colours: {hint: Dodaj go do `colours`.}
too-few-bonus:
  message: do wygranej potrzeba dwóch kartoników dodatkowych, a talia ma tylko jeden
  why: Gracz z całym pociągiem wygrywa, gdy odkryje oba w jednym ruchu.
  hint: Wpisz dwa albo pomiń `bonus`, a dostaniesz stację i semafor.
  cases:
    none: {message: "do wygranej potrzeba dwóch kartoników dodatkowych, a talia nie ma żadnego"}
    together:
      message: ta gra wymaga dwóch kartoników dodatkowych, a talia ma mniej
      why: To one przesuwają pionek ku nocy.
bonus-with-colour:
  message: kartonik dodatkowy nie może mieć koloru
  why: "Kartoniki dodatkowe nie należą do żadnego pociągu: szuka ich ten, kto pierwszy zbierze swój."
  hint: Usuń kolor albo przenieś ten kartonik do `wagons`.
variant-no-match:
  message: wariant „ten sam obrazek” jest włączony, ale żadne dwa kartoniki nie mają tego samego obrazka
  why: Ten wariant nigdy by nie zadziałał.
  hint: "Daj któremuś wagonowi ten sam obrazek w każdym pociągu albo ustaw `same_picture: false`."
variant-picture-twice:
  message: wagony {first} i {second} mają ten sam obrazek
  why: W wariancie „ten sam obrazek” każdy obrazek musi oznaczać jeden numer.
  hint: "Zmień jeden z obrazków lub jego `count` albo ustaw `same_picture: false`."
variant-bonus-picture:
  message: kartonik dodatkowy ma ten sam obrazek co wagon {number}
  why: W wariancie „ten sam obrazek” gracze uznaliby, że te kartoniki do siebie pasują.
  hint: "Daj jednemu z nich inny obrazek albo ustaw `same_picture: false`."
unequal-trains:
  message:
    one: "pociąg „{trains:and}” jest krótszy: ma {wagons}, a pociąg „{longest}” ma {most}"
    few: "pociągi {trains:and} są krótsze: każdy ma {wagons}, a pociąg „{longest}” ma {most}"
    other: "pociągi {trains:and} są krótsze: każdy ma {wagons}, a pociąg „{longest}” ma {most}"
  why: Kto zbiera krótszy pociąg, ten ma przewagę.
  hint: Daj każdemu pociągowi tyle samo wagonów, chyba że to fory dla najmłodszego gracza.
one-wagon:
  message: każdy pociąg ma tylko jeden wagon
  why: Pierwsza para to już cały taki pociąg, więc nie ma czego doczepiać.
  hint: Dodaj wagony. W nawiasach kwadratowych oddziel je przecinkami.
  cases:
    some-trains:
      message:
        one: pociąg „{trains:and}” ma tylko jeden wagon
        few: pociągi {trains:and} mają tylko po jednym wagonie
        other: pociągi {trains:and} mają tylko po jednym wagonie
not-from-one:
  message: numery zaczynają się od {number}
  why: Da się grać z wagonem {number} tuż za lokomotywą, ale dzieci będą tam szukać wagonu 1.
  hint: Ponumeruj wagony od 1. Aby pokazać na nich coś innego, użyj `label`.
  cases:
    some-trains:
      message:
        one: pociąg „{trains:and}” ma numery dopiero od {number}
        few: pociągi {trains:and} mają numery dopiero od {number}
        other: pociągi {trains:and} mają numery dopiero od {number}
label-twice:
  message: wagony {first} i {second} mają tę samą etykietę „{label}”
  why: Po etykiecie gracze poznają, gdzie doczepić wagon.
  hint: Daj każdemu wagonowi inną etykietę.
extra-bonus:
  message:
    one: talia ma {n} kartonik dodatkowy, a zwykle są dwa
    few: talia ma {n} kartoniki dodatkowe, a zwykle są dwa
    other: talia ma {n} kartoników dodatkowych, a zwykle są dwa
  why: Wygraną dają dowolne dwa, więc gra skończy się szybciej. Instrukcja o tym wspomni.
  hint: Do zwykłej gry zostaw dwa.
picture-twice:
  message: wagony {first} i {second} mają ten sam obrazek
  why: Dzieci zapamiętują wagon po obrazku, więc te dwa będą im się mylić. Nie da się też grać w wariancie „ten sam obrazek”.
  hint: Zmień jeden z obrazków lub jego `count`.
inks-alike:
  message: kolory „{first}” i „{second}” wyglądają podobnie
  why: Te dwa pociągi dałoby się odróżnić tylko po symbolach.
  hint: Rozjaśnij albo przyciemnij jeden z odcieni. Czerwony, żółty, zielony, niebieski, pomarańczowy i fioletowy są dobre dla każdego.
  cases:
    protan: {message: "kolory „{first}” i „{second}” wyglądają podobnie dla graczy, którzy mylą czerwień z zielenią (protanopia)"}
    deutan: {message: "kolory „{first}” i „{second}” wyglądają podobnie dla graczy, którzy mylą czerwień z zielenią (deuteranopia)"}
    tritan: {message: "kolory „{first}” i „{second}” wyglądają podobnie dla graczy, którzy słabo rozróżniają barwy niebieskie i żółte (tritanopia)"}
ink-too-pale:
  message: kolor „{colour}” jest tak blady, że znika na tle kartonika
  why: Gracze muszą widzieć kolor kartonika z drugiego końca stołu.
  hint: Wybierz ciemniejszy albo mocniejszy odcień.

caption-too-long:
  message: podpis „{text}” nie mieści się na kartoniku o boku {size} mm
  why: Nawet po podziale na wiersze musiałby być mniejszy niż {points} pkt.
  hint: Skróć go albo ustaw większe kartoniki w `tile_size`.
label-too-long:
  message: etykieta „{text}” nie mieści się na kartoniku o boku {size} mm
  why: Musiałaby być mniejsza niż {points} pkt.
  hint: Skróć ją albo ustaw większe kartoniki w `tile_size`.
text-does-not-fit:
  message: "tekst {typed:code} nie mieści się na kartoniku {size} mm"
  why: "Musiałby być mniejszy niż {points} pt."
  hint: "Skróć go albo wydrukuj większe kartoniki, używając `tile_size`."
caption-small:
  message: podpis „{text}” trzeba było zmniejszyć do {points:.1f} pkt
  why: Tak małe litery sprawią kłopot komuś, kto dopiero uczy się czytać.
  hint: Skróć go albo ustaw większe kartoniki w `tile_size`.
caption-left-out:
  message: nazwa obrazka „{text}” jest za długa na kartonik o boku {size} mm i została pominięta
  hint: 'Wpisz krótszy podpis w `caption` albo `caption: ""`, jeśli ma go nie być.'
letters-missing:
  message: "w czcionce brakuje znaków: {letters:list}"
  why: Zamiast takiego znaku wydrukowałby się pusty prostokąt.
  hint: "Wskaż czcionkę TrueType, która ma takie znaki, na przykład wierszem `font: fonts/own.ttf`."
  cases:
    emoji: {hint: "Usuń ten znak. Emoji można wstawić w `picture`, ale nie w tekście."}
script-unsupported:
  message: "w czcionce brakuje liter pisma: {script}"
  hint: "Wskaż czcionkę, która je ma, wierszem takim jak `font: fonts/own.ttf`."
font-unused:
  message: "żaden tekst nie potrzebuje czcionki `{name}`"
  why: "`font` służy tylko do liter, których nie ma wbudowana czcionka."
  hint: "Aby złożyć nią kartoniki, wpisz `caption_font` zamiast `font`."
caption-font-lacks:
  message: "w czcionce `{name}` brakuje liter {letters:list}"
  why: "Zostaną wydrukowane inną czcionką i nie będą pasować."
  hint: "Wybierz czcionkę z literami twojego języka."
font-missing:
  message: nie ma pliku czcionki `{name}`
  hint: Wskaż plik .ttf. Ścieżka zaczyna się od folderu, w którym jest plik talii.
font-unreadable:
  message: "`{name}` nie jest czcionką, którą da się umieścić w pliku PDF"
  why: "Musi mieć kontury i pozwalać na osadzanie."
  hint: "Użyj pliku .ttf, .otf lub .ttc; większość czcionek .woff ma też taką wersję."
  cases:
    damaged:
      message: "plik `{name}` jest uszkodzony: nie da się z niego narysować {letters:list}"
      why: ""
      hint: "Pobierz czcionkę jeszcze raz albo wybierz inną."
    too-large:
      message: "`{name}` przekracza limit {limit} MB"
      why: ""
      hint: Wybierz mniejszy plik czcionki.
picture-unknown:
  message: nie ma obrazka o nazwie `{name}`
  hint: "Poszukaj poleceniem `lokogen pictures SŁOWO` albo wskaż własny plik z obrazkiem. Aby wydrukować samo słowo, wpisz {{text: {name:quoted}}}."
  cases:
    near:
      hint: "Czy chodzi o {near:or-code}? Poszukaj poleceniem `lokogen pictures SŁOWO` albo wskaż własny plik z obrazkiem. Aby wydrukować samo słowo, wpisz {{text: {name:quoted}}}."
    as-text:
      hint: "Aby wydrukować to jako napis, wpisz {{text: {name:quoted}}}."
picture-ambiguous:
  message: nazwa `{name}` pasuje do kilku obrazków
  hint: Czy chodzi o {choices:or-code}?
picture-file-missing:
  message: nie ma pliku `{name}`
  hint: Sprawdź nazwę. Ścieżka zaczyna się od folderu, w którym jest plik talii.
  cases:
    near: {hint: "Czy chodzi o `{near}`?"}
picture-is-address:
  message: "`{name}` to adres internetowy, a nie plik"
  why: lokogen nigdy nie łączy się z internetem.
  hint: Zapisz obrazek obok pliku talii i wpisz tutaj nazwę jego pliku.
picture-is-folder:
  message: "`{name}` to folder, a nie obrazek"
  hint: Wskaż jeden plik z tego folderu. Talię z całego folderu zrobi polecenie `lokogen new --photos`.
picture-is-pdf:
  message: "`{name}` to dokument PDF, a nie obrazek"
  hint: Wyeksportuj stronę jako PNG lub SVG albo zrób jej zrzut ekranu.
picture-empty:
  message: plik `{name}` jest pusty
  hint: Skopiuj obrazek jeszcze raz. Jeśli jest w chmurze, najpierw go pobierz.
language-missing:
  message: "talia nie podaje swojego języka, a `{name}` odczytano jako słowo z tego języka: {language}"
  why: "Zasady zostaną wydrukowane po angielsku."
  hint: "Dodaj wiersz `language: {tag}`."
picture-damaged:
  message: plik `{name}` jest uszkodzony albo niepełny
  why: Tak się dzieje, gdy pobieranie albo kopiowanie zostanie przerwane.
  hint: Skopiuj obrazek jeszcze raz z miejsca, z którego pochodzi.
picture-format:
  message: plik `{name}` nie jest obrazkiem, który lokogen potrafi odczytać
  hint: Otwórz go i zapisz jako JPEG, PNG, WebP, GIF, HEIC lub SVG.
picture-unreadable:
  message: nie można otworzyć pliku `{name}` ({cause})
  hint: Sprawdź, czy otwiera się w przeglądarce zdjęć i czy nie blokuje go inny program.
picture-invisible:
  message: "na obrazku `{name}` nic nie widać: jest cały przezroczysty"
  hint: Wybierz inny obrazek albo wpisz `blank`, jeśli wagon ma być pusty.
picture-has-pages:
  message: "plik `{name}` ma więcej stron ({n}), a drukowana jest tylko pierwsza"
  hint: "Daj każdej stronie osobny wagonik, wpisując `page: 1`, `page: 2` i tak dalej."
picture-page-missing:
  message: "plik `{name}` nie ma strony {page}"
  hint: "Wpisz w `page` liczbę od 1 do {n} albo usuń ten klucz."
picture-too-large:
  message: plik `{name}` zajmuje {size} MB, a limit to {limit} MB
  hint: Zapisz mniejszą kopię jako JPEG lub PNG. Na kartonik w zupełności wystarczy 1000 pikseli szerokości.
picture-too-many-pixels:
  message: obrazek `{name}` ma {size} Mpx, a limit to {limit} Mpx
  hint: Zapisz mniejszą kopię. Na kartonik w zupełności wystarczy 1000 pikseli szerokości.
picture-out-of-memory:
  message: obrazek `{name}` jest za duży, żeby go rozpakować
  hint: Zapisz mniejszą kopię. Na kartonik w zupełności wystarczy 1000 pikseli szerokości.
picture-beyond-browser:
  message: "`{name}` to obraz {format}, którego ta przeglądarka nie otwiera"
  hint: "Zapisz go jako JPEG i dodaj ten plik."
  cases:
    large:
      message: "`{name}` jest za duży, by go rozpakować w przeglądarce"
picture-blurry:
  message: obrazek `{name}` jest za mały, żeby wyszedł ostro w druku
  why: Wydruk miałby {dpi} dpi (punktów na cal), a poniżej {least} obraz jest rozmyty.
  hint: "Użyj oryginału, jeśli go masz: komunikatory i strony internetowe zmniejszają obrazki."
theme-missing:
  message: "w folderze `{name}` nie ma motywu"
  why: "Motyw to folder z plikiem `theme.yaml`, szukany od folderu talii."
  hint: "Sprawdź nazwę albo zacznij motyw poleceniem `lokogen theme FOLDER`."
part-not-square:
  message: "obraz `{name}` nie jest kwadratowy"
  why: "Odpowiada całemu kartonikowi, więc zostanie przycięty lub pomniejszony."
  hint: "Nadaj mu kwadratową stronę i narysuj go tam, gdzie ma być na kartoniku."
part-hides-loads:
  message: "obraz `{name}` ma tyle szczegółów, że ładunki w nim giną"
  why: "lokogen rozjaśnia go za nimi, ale to może nie wystarczyć."
  hint: "Wybierz obraz, którego środek jest jasny i spokojny."
  cases:
    dark:
      message: "obraz `{name}` jest tak ciemny, że ładunki w nim giną"
    wagon:
      message: "obraz `{name}` zasłania dużą część ładunku"
      why: "Wagonik jest rysowany przed tym, co wiezie."
      hint: "Zostaw górną połowę strony pustą."
no-colouring-sheet:
  message: "na zdjęciu `{name}` nie widać pociągu do kolorowania"
  why: "Rozpoznaje się go po czterech czarnych kwadratach w rogach kartki."
  hint: "Sfotografuj całą kartkę jeszcze raz, płasko i w dobrym świetle. Dla własnego rysunku użyj `locomotive` lub `wagon`."
back-shows-drift:
  message: "rewers z jednym obrazkiem pokazuje, o ile przesuwa drukarka"
  why: "Jeśli różni się to między arkuszami, dziecko rozpozna kartoniki po rewersie."
  hint: "Drukuj z `backs: fold` albo użyj `picture`, aby mieć wzór."
svg-broken:
  message: nie można odczytać rysunku `{name}` (jest uszkodzony)
  hint: Zapisz go ponownie jako zwykły SVG albo wyeksportuj jako PNG.
  cases:
    xml: {message: "nie można odczytać rysunku `{name}` (jego XML ma błąd w wierszu {line})"}
    other-root: {message: "nie można odczytać rysunku `{name}` (zaczyna się od <{tag}>, a nie od <svg>)"}
    inner-damaged: {message: "nie można odczytać rysunku `{name}` (osadzony w nim obrazek jest uszkodzony)"}
    inner-format: {message: "nie można odczytać rysunku `{name}` (osadzony w nim obrazek to nie PNG, JPEG, GIF, WebP ani SVG)"}
svg-too-complex:
  message: rysunek `{name}` jest zbyt złożony, żeby go wydrukować
  hint: Wyeksportuj go jako PNG i wpisz tutaj nazwę nowego pliku.
svg-part-missing:
  message: "tekst „{typed}” z `{name}` nie zostanie wydrukowany"
  why: "Jest w ramce tekstowej, którą umie narysować niewiele programów."
  hint: "Zamień tekst na krzywe w programie graficznym albo wyeksportuj rysunek jako PNG."
  cases:
    colour:
      message: "kolor `{typed}` w `{name}` jest nieznany"
      why: "To, co nim pomalowano, będzie miało inny kolor."
      hint: "Wyeksportuj rysunek jako PNG."
    emoji:
      message: "emoji {typed} z `{name}` może wydrukować się jako pusty prostokąt"
      why: "Jest tam tekstem i potrzebuje czcionki."
      hint: "Wpisz samo emoji jako `picture` wagonu albo wyeksportuj rysunek jako PNG."
svg-links-outside:
  message: rysunek `{name}` pobiera część obrazu z `{link}`
  why: Plik SVG nie może sięgać do innych plików ani do internetu, więc tej części by zabrakło.
  hint: Przy zapisywaniu rysunku osadź w nim dołączone obrazy albo wyeksportuj go jako PNG.
svg-entity:
  message: rysunek `{name}` zawiera encję XML `{entity}`, której nie da się bezpiecznie rozwinąć
  why: Encje mogą czytać inne pliki albo rozrastać się, aż zapełnią pamięć.
  hint: Zapisz go ponownie jako zwykły SVG albo wyeksportuj jako PNG.

unknown-key:
  message: nieznany klucz {typed:code}
  hint: Tutaj możesz wpisać {choices:or}.
  cases:
    near: {hint: "Czy chodzi o `{near}`?"}
    belongs-at-top: {hint: "Klucz `{key}` powinien stać na początku wiersza, bez spacji przed nim."}
    belongs-in-item: {hint: "Klucz `{key}` powinien stać w elemencie listy `{parent}`."}
    belongs-under: {hint: "Klucz `{key}` powinien stać pod `{parent}:`, z wcięciem."}
key-twice:
  message: klucz `{key}` jest też w wierszu {line}
  why: Liczyłby się tylko jeden z nich.
  hint: Połącz je albo usuń jeden.
  cases:
    in-item: {hint: "Usuń jeden. Jeśli tutaj zaczyna się nowy element, postaw przed nim myślnik."}
bad-value:
  message: "{what} nie może mieć wartości {typed:code}"
  hint: "Do wyboru: {choices:or}."
  cases:
    near: {hint: "Czy chodzi o `{near}`?"}
    no-such-symbol: {message: "nie ma symbolu o nazwie {typed:code}"}
    no-such-theme: {message: "nie ma motywu o nazwie {typed:code}"}
    near-theme: {hint: "Czy chodzi o `{near}`? Dostępne motywy to {choices:and}."}
    no-such-setting: {message: "nie ma ustawienia wydruku o nazwie {typed:code}"}
    no-such-language: {message: "lokogen nie zna języka {typed:code}"}
    no-such-paper:
      message: nie ma formatu papieru o nazwie {typed:code}
      hint: "Do wyboru: {choices:or}. Możesz też podać szerokość i wysokość, na przykład 210x297 lub 8x10in."
    not-whole:
      message: "{what} musi być liczbą całkowitą, a nie {typed:code}"
      hint: Wpisz cyframi liczbę całkowitą od {least} do {most}.
    too-high:
      message: "{what} wynosi {typed:code}, a limit to {most}"
      hint: Wpisz cyframi liczbę całkowitą od {least} do {most}.
    too-low:
      message: "{what} wynosi {typed:code}, a musi wynosić co najmniej {least}"
      hint: Wpisz cyframi liczbę całkowitą od {least} do {most}.
    not-in-range:
      message: "{what}: potrzebna jest liczba od {least} do {most}, a nie {typed:code}"
      hint: "Wpisz ją cyframi, na przykład 1.5."
    not-a-time:
      message: "{typed:code} nie jest godziną"
      hint: "Wpisz godziny i minuty, od 0:00 do 24:00, na przykład 7:30."
    wagons-by-colour:
      message: "własne wagony pociągu wpisuje się w jego kolorze"
      hint: "Wpisz `{mended}`."
    not-memory:
      message: "{typed:code} to ani `all`, ani liczba kartoników"
      hint: Wpisz cyframi liczbę całkowitą od {least} do {most}.
    not-a-switch:
      message: "{typed:code} to ani true, ani false"
      hint: Wpisz `true` (tak) albo `false` (nie).
    not-players:
      message: "{typed:code} to nie jest liczba graczy"
      hint: Wpisz liczbę, na przykład 3, albo zakres, na przykład 2-4.
    one-player:
      message: do gry potrzeba co najmniej 2 graczy
      hint: Wpisz liczbę, na przykład 3, albo zakres, na przykład 2-4.
    not-an-ink:
      message: "{typed:code} to nie jest kod odcienia"
      hint: Zapisz go jako "#0b7a75", razem z cudzysłowem, albo jako rgb(11, 122, 117).
    not-a-length:
      message: "{what} musi być długością, a nie {typed:code}"
      hint: "Podaj milimetry, na przykład 45, albo dopisz jednostkę: 4.5 cm, 2 in."
    length-out-of-range:
      message: "{what} wynosi {length} mm, a musi wynosić od {least} do {most} mm"
      hint: Wybierz długość z tego zakresu.
    meant-centimetres:
      hint: Liczba bez jednostki oznacza milimetry. Jeśli chodzi o centymetry, dopisz `cm`.
    not-two-numbers:
      message: "{what} musi być parą liczb, a nie {typed:code}"
      hint: Wpisz na przykład {example}. W ułamkach stawiaj kropkę, a nie przecinek.
    not-a-percentage:
      message: "{what} przyjmuje procenty od 0 do 100, a nie {typed:code}"
      hint: "Podaj, jak daleko w prawo i w dół leży ten punkt: [50, 50] to środek."
    counted-too-high:
      message: numer tego wagonu przekroczyłby limit, czyli {most}
      hint: Zacznij od niższego numeru.
    two-numbers:
      message: ten wagon ma jednocześnie numery {first} i {second}
      hint: Usuń z niego `number`.
    not-a-window:
      message: "{typed:code} nie jest miejscem na okno"
      hint: "Podaj odległość od lewej, od góry i szerokość, w skali do 100, np. `[59, 30, 28]`; albo `none`."
unknown-colour:
  message: nie ma koloru o nazwie {typed:code}
  hint: 'Do wyboru: {choices:or}. Własny kolor musi mieć nazwę i odcień: {{name: {name}, ink: "{ink}"}}'
  cases:
    near:
      hint: 'Czy chodzi o `{near}`? Własny kolor musi mieć nazwę i odcień: {{name: {name}, ink: "{ink}"}}'
colour-without-name:
  message: ten kolor nie ma nazwy
  why: W instrukcji każdy pociąg nosi nazwę swojego koloru.
  hint: "Dodaj ją, na przykład `name: wiśniowy`."
needs-list:
  message: wartość `{key}` musi być listą
  hint: "Zacznij każdy element od myślnika w osobnym wierszu albo wpisz `{key}: [pierwszy, drugi]`."
  cases:
    one-line: {hint: "Wpisz {mended:code}."}
needs-keys:
  message: "`{key}` wymaga własnych kluczy, takich jak `{example}`"
  hint: "Każdą parę `klucz: wartość` wpisz w osobnym wierszu pod `{key}:`, z wcięciem i bez myślnika."
  cases:
    first-line:
      message: element z kluczami musi mieć klucz także w pierwszym wierszu
      hint: Wpisz {mended:code} albo, jeśli to kolor, `- name:`.
needs-one-value:
  message: "{what} przyjmuje jedną wartość, a nie listę"
  hint: Wpisz wartość zaraz po kluczu, a jeśli jest w niej dwukropek, ujmij ją w cudzysłów.
  cases:
    more-keys: {message: "{what} przyjmuje jedną wartość, a nie kolejne klucze"}
    in-brackets: {hint: "Jeśli nawiasy są częścią tekstu, wpisz {typed:quoted}."}
empty-item:
  message: ten element listy `{key}` jest pusty
  hint: Uzupełnij go albo usuń.
  cases:
    tile: {hint: "Uzupełnij go albo usuń. Jeśli kartonik ma być bez obrazka, wpisz `blank`."}
hash-in-text:
  message: tekst {typed:code} odczytano jako komentarz
  why: "Znak `#` po spacji zaczyna komentarz, który nie jest częścią talii."
  hint: "Aby zachować ten tekst, wpisz {whole:quoted}. Jeśli to komentarz, wstaw spację po `#`."
dash-indented:
  message: "{typed:code} ma za duże wcięcie"
  why: "Odczytano to jako dalszy ciąg poprzedniego wiersza, z którego wyszło {whole:quoted}."
  hint: "Ustaw myślnik dokładnie pod innymi myślnikami listy. Jeśli chodzi o taki tekst, ujmij go w cudzysłów."
ampersand-in-text:
  message: "{what} nie zawiera fragmentu {typed:code}, bo nie odczytano go jako tekstu"
  why: Znak `&` na początku wartości nadaje jej nazwę, dzięki której można ją powtórzyć.
  hint: Aby ten fragment się wydrukował, ujmij cały tekst w cudzysłów.
too-many-colours:
  message: liczba kolorów w talii to {count:,}, a limit to {limit}
  why: Większej liczby pociągów gracze by nie rozróżnili.
  hint: Usuń część z nich. Wystarczy jeden kolor na gracza.
too-many-tiles:
  message: pociąg ma za dużo wagonów (limit to {limit})
  hint: Usuń część z nich albo rozdziel je na kilka talii.
  cases:
    locomotives: {message: "lokomotyw jest więcej, niż może być pociągów (limit to {limit})"}
    bonus: {message: "talia ma za dużo kartoników dodatkowych (limit to {limit})"}
    table:
      hint: "Weź część, na przykład --rows 2-11. Od pięciu do dziesięciu to dobra gra."
    new-deck:
      message: liczba wagonów wyniosłaby {count}, a limit to {limit}
      hint: Wybierz najlepsze. Do dobrej gry wystarczy od pięciu do dziesięciu.
too-many-pictures:
  message: liczba obrazków na tym kartoniku to {count:,}, a limit to {limit}
  why: Przy większej liczbie byłyby za małe, żeby je rozpoznać.
  hint: Użyj mniej obrazków albo zmniejsz `count`.
two-loads:
  message: "ten kartonik ma zarówno `{first}`, jak i `{second}`"
  why: "Kartonik ma jeden ładunek: obrazki z ich `count` albo `text`, `dice`, `dots` lub `clock`."
  hint: "Usuń jedno z nich. Do słów pod obrazkiem służy `caption`."
text-too-long:
  message: "{what} ma za dużo znaków: {count:,}, a limit to {limit:,}"
  hint: Skróć ten tekst.
format-too-new:
  message: talia ma format {typed:code}, a ta wersja programu lokogen czyta formaty do {newest} włącznie
  hint: Zainstaluj nowszą wersję programu lokogen.
too-many-problems:
  message: przerwano czytanie, bo liczba błędów doszła do {limit}
  hint: Popraw je i sprawdź talię jeszcze raz.

deck-not-found:
  message: nie ma takiego pliku talii
  hint: Sprawdź nazwę i folder albo utwórz talię poleceniem `lokogen new`.
  cases:
    near: {hint: "Czy chodzi o {near}?"}
    to-copy: {hint: "Gotowe talie to: {decks:list}."}
no-edition:
  message: "talia `{name}` nie ma wydania w języku `{code}`"
  hint: "Wybierz {choices:or}."
  cases:
    own-deck:
      message: "wydania mają tylko talie dołączone do programu"
      hint: "Wpisz w talii `language: {code}`."
deck-is-folder:
  message: to jest folder, a nie plik talii
  hint: Wskaż sam plik talii, na przykład {example}.
deck-unreadable:
  message: "nie można otworzyć pliku talii: {cause}"
  hint: Sprawdź, czy masz prawo go czytać i czy nie blokuje go inny program.
deck-too-large:
  message: plik talii przekracza limit {limit} MB
  why: Talia to krótki tekst, w którym są tylko nazwy obrazków, a nie one same.
  hint: Sprawdź, czy to właściwy plik.
nested-too-deep:
  message: listy są zagnieżdżone za głęboko (limit poziomów to {limit})
  why: Talia potrzebuje najwyżej czterech poziomów.
  hint: Poszukaj nawiasów, które nie zostały zamknięte.
too-many-nodes:
  message: talia ma za dużo kluczy i wartości (limit to {limit:,})
  why: Każdy zapis `*nazwa` liczy się jak wszystko, co powtarza.
  hint: Skróć talię albo ogranicz powtórzenia.
not-text:
  message: to nie jest plik tekstowy
  hint: Sprawdź, czy to właściwy plik, i zapisz go jako zwykły tekst (w TextEdit zamienisz go na zwykły tekst w menu Format).
  cases:
    zip: {message: "to plik Worda, Excela albo zip, a nie zwykły tekst"}
    old-office: {message: "to plik Worda albo Excela, a nie zwykły tekst"}
    rtf: {message: "to dokument z formatowaniem (RTF), a nie zwykły tekst"}
    pdf: {message: "to plik PDF, a nie zwykły tekst"}
    picture: {message: "to obrazek, a nie zwykły tekst"}
    compressed: {message: "to plik skompresowany, a nie zwykły tekst"}
not-a-deck:
  message: plik nie zaczyna się od klucza, takiego jak `wagons:`
  hint: "Najmniejsza talia to jeden wiersz: `wagons: [krowa, koń, świnia, owca, kaczka]`"
  cases:
    empty: {message: talia jest pusta}
    table:
      hint: "Aby zrobić talię z listy słów, uruchom: lokogen new my.yaml --table \"{path}\""
second-document:
  message: tutaj zaczyna się druga talia
  why: Wiersz `---` kończy jedną talię i zaczyna następną, a w pliku może być tylko jedna.
  hint: Usuń `---` powyżej albo przenieś resztę do osobnego pliku.
encoding-assumed:
  message: plik nie jest zapisany w UTF-8, więc odczytano go jako {encoding}
  why: To typowe kodowanie dla języka tej talii ({language}). Jeśli plik ma inne, litery z ogonkami i kreskami wyjdą źle.
  hint: "Zapisz plik z kodowaniem UTF-8 (w Notatniku: Plik, Zapisz jako, Kodowanie)."
  cases:
    table:
      message: tabela nie jest zapisana w UTF-8, więc odczytano ją jako {encoding}
      why: ""
      hint: Jeśli litery wyjdą źle, podaj --language albo zapisz ją jako xlsx lub CSV UTF-8.
encoding-broken:
  message: nie można odczytać litery w tym miejscu
  why: Plik jest uszkodzony albo ma kodowanie, którego nie da się rozpoznać.
  hint: "Wpisz tę literę jeszcze raz. Zapisz plik z kodowaniem UTF-8 (w Notatniku: Plik, Zapisz jako, Kodowanie)."
control-character:
  message: w tym miejscu jest niewidoczny znak sterujący (U+{number:04X})
  why: Nie da się go wydrukować. Zwykle trafia do pliku razem z wklejonym tekstem.
  hint: Usuń tę część wiersza i wpisz ją jeszcze raz.
tab-indentation:
  message: wcięcie tego wiersza zrobiono tabulatorem
  why: W talii tabulator nie jest wcięciem, bo w różnych edytorach ma różną szerokość.
  hint: Zamień każdy tabulator na początku wiersza na dwie spacje.
bad-indentation:
  message: wcięcie tego wiersza nie pasuje do wierszy powyżej
  why: Spacje na początku wiersza pokazują, do czego on należy.
  hint: Ustaw myślniki jednej listy równo pod sobą, tak samo klucze jednego elementu. Sprawdź, czy w wierszu powyżej nie brakuje dwukropka.
  cases:
    dash-below:
      message: myślnik pod tym elementem nie stoi równo z jego myślnikiem
      why: Wiersz z większym wcięciem jest czytany jako dalszy ciąg tego samego elementu.
      hint: Ustaw myślniki jednej listy równo pod sobą.
missing-space:
  message: brakuje spacji po dwukropku
  hint: Wpisz {mended:code}.
  cases:
    dash: {message: brakuje spacji po myślniku}
missing-colon:
  message: w {typed:code} nie ma ani dwukropka po kluczu, ani myślnika na początku
  hint: "Ustawienie zapisz jako `klucz: wartość`, a element listy jako `- element`. Własną notatkę zacznij od `#`."
hash-starts-comment:
  message: "znak `#` zaczyna komentarz, więc nie odczytano {typed:code} ani reszty wiersza"
  hint: "Ujmij to w cudzysłów: {typed:quoted}"
colon-in-text:
  message: tekst z dwukropkiem trzeba ująć w cudzysłów
  why: Bez cudzysłowu słowa przed dwukropkiem są brane za kolejny klucz.
  hint: Wpisz {key} {typed:quoted} albo przenieś drugi klucz do nowego wiersza.
comma-in-braces:
  message: przecinek zakończył wartość klucza {key}
  why: Między {{ a }} przecinek zaczyna następny klucz.
  hint: "Ujmij ją w cudzysłów: {typed:quoted}"
  cases:
    no-key: {message: przecinek zakończył wartość}
    pictures: {hint: "Kilka obrazków wpisz w nawiasach kwadratowych: {mended:code}"}
text-needs-quotes:
  message: tekst, który zaczyna się od {sign}, trzeba ująć w cudzysłów
  why: Na początku wartości ten znak ma specjalne znaczenie.
  hint: Ujmij cały tekst w cudzysłów. Jeśli to element listy, wpisz go w osobnym wierszu.
backslash-in-quotes:
  message: ukośnik wsteczny w podwójnym cudzysłowie nie jest zwykłym znakiem
  why: Razem z następną literą oznacza tam znak specjalny.
  hint: "Użyj pojedynczego cudzysłowu: {typed:single-quoted}"
quote-not-closed:
  message: cudzysłów {quote} nie został zamknięty
  hint: Zakończ tekst tym samym prostym znakiem {quote}, od którego się zaczyna.
text-after-quote:
  message: po zamknięciu cudzysłowu tekst ciągnie się dalej
  why: Tekst, który zaczyna się cudzysłowem, kończy się na następnym takim samym znaku.
  hint: Wpisz {key}{typed:quoted}
  cases:
    in-brackets:
      hint: Oddziel elementy listy przecinkami, a tekst z cudzysłowem lub apostrofem ujmij w cudzysłów drugiego rodzaju.
bracket-not-closed:
  message: nawias `{opening}` nie został zamknięty
  hint: Dodaj `{closing}` po ostatnim elemencie.
bad-brackets:
  message: nie da się rozdzielić elementów w tych nawiasach
  hint: "Między elementami stawiaj po jednym przecinku, a w cudzysłów ujmij tekst, który zawiera któryś ze znaków , : ? [ ] {{ }}"
unknown-alias:
  message: zapis {alias:code} powtarza coś, co oznaczono jako {anchor:code}, ale wcześniej niczego tak nie oznaczono
  hint: Popraw nazwę. Jeśli gwiazdka jest częścią tekstu, ujmij go w cudzysłów.
bad-merge:
  message: zapis `<<` kopiuje klucze, a tutaj nie ma żadnych
  hint: "Wpisz `<<: *nazwa`, gdzie `&nazwa` oznacza element z kluczami."
bad-syntax:
  message: od tego miejsca nie da się zrozumieć wiersza
  hint: "W każdym wierszu wpisz jedną parę `klucz: wartość`, a tekst ze znakami interpunkcyjnymi ujmij w cudzysłów."

tile-too-large:
  message: kartonik o boku {size} mm nie mieści się na papierze {paper}; największy, który się zmieści, ma {largest} mm
  why: Kartonika nigdy się nie dzieli, a wokół niego musi być miejsce na znaczniki cięcia i margines.
  hint: Ustaw bok kartonika na {largest} lub mniej albo wybierz większy papier.
  cases:
    none-fits:
      message: kartonik o boku {size} mm nie mieści się na papierze {paper}
      hint: Wybierz większy papier albo zmniejsz margines lub spad.
back-too-pale:
  message: "kolor rewersu jest za jasny, by zasłonić przód"
  why: "Gracze widzieliby obrazki przez karton."
  hint: "Wybierz ciemniejszy kolor albo naklej kartoniki na grubą tekturę."
back-out-of-reach:
  message: "przesunięcie wypycha skrajne rewersy {short} mm poza zasięg drukarki"
  why: "Miałyby biały brzeg i gracze by je po nim poznawali."
  hint: "Ustaw rozmiar kartonika na {size} albo zmniejsz przesunięcie rewersów."
  cases:
    no-size: {hint: "Zmniejsz przesunięcie rewersów albo użyj `backs: fold`, które go nie potrzebuje."}
back-near-edge:
  message: "przesunięcie wypycha {short} mm wzoru wokół rewersów poza zasięg drukarki"
  why: "Jeśli drukarka przesunie wydruk, skrajne rewersy mogą mieć biały brzeg."
  hint: "Ustaw rozmiar kartonika na {size} albo zmniejsz przesunięcie rewersów."
  cases:
    no-size: {hint: "Zmniejsz przesunięcie rewersów albo użyj `backs: fold`, które go nie potrzebuje."}
no-such-tile:
  message: w talii nie ma kartonika ani pociągu `{typed}`
  why: "Jej kolory to: {colours:list}."
  hint: Wpisz `{colour}` (cały pociąg), `{colour}:{number}` (wagon), `{colour}:locomotive` albo `bonus`.
paper-too-small:
  message: arkusz testowy nie mieści się na papierze {paper}
  hint: Do kalibracji użyj papieru A5 lub większego.
image-too-large:
  message: szerokość każdego obrazka w pikselach wyniosłaby {pixels}, a limit to {limit}
  hint: Zmniejsz --dpi. Drukarnie proszą o 300.
printer-unreadable:
  message: "nie można odczytać ustawień drukarki z pliku {path}: {cause}"
  hint: Uruchom `lokogen printer --forget` i zapisz je jeszcze raz.
  cases:
    newer: {message: "nie można odczytać ustawień drukarki z pliku {path}: zapisała je nowsza wersja programu lokogen"}
    damaged: {message: "nie można odczytać ustawień drukarki z pliku {path}: plik jest uszkodzony"}
file-locked:
  message: "nie można zapisać {path}: plik jest otwarty w innym programie albo jest tylko do odczytu"
  why: Żaden plik nie został zmieniony.
  hint: Zamknij go w przeglądarce lub edytorze i spróbuj jeszcze raz.
disk-full:
  message: "nie można zapisać {path}: dysk jest pełny"
  why: Żaden plik nie został zmieniony.
  hint: Zwolnij trochę miejsca i spróbuj jeszcze raz.
cannot-write:
  message: "nie można zapisać {path}: {cause:lower}"
  why: Żaden plik nie został zmieniony.
  hint: Wybierz folder, w którym możesz zapisywać pliki.
  cases:
    in-the-way:
      message: "nie można zapisać {path}: w miejscu folderu jest plik albo na odwrót"
      hint: Wybierz inną nazwę albo przenieś to, co przeszkadza.
    studio: {why: "", hint: "Uruchom studio w folderze, w którym możesz zapisywać pliki."}
output-is-input:
  message: "plik {path} zostałby zastąpiony, a talia z niego powstaje"
  why: "Żaden plik nie został zmieniony."
  hint: "Zapisz w innym folderze albo pod inną nazwą."
output-not-ours:
  message: "plik {path} stoi na drodze, a nie zapisał go lokogen albo został potem zmieniony"
  why: "To może być Twoja praca, więc żaden plik nie został zmieniony."
  hint: "Przenieś go lub zmień jego nazwę, albo wybierz inne miejsce opcją `-o`."
unfit-name:
  message: "Windows nie pozwala nazwać pliku `{name}`"
  why: "Nazwa nie może zawierać znaków `< > : \" | ? *` ani być nazwą urządzenia, jak `con`, `aux` czy `nul`."
  hint: "Wybierz inną nazwę."
  cases:
    letters:
      message: "liter z `{name}` nie można tu użyć w nazwie pliku"
      why: "Ustawienia regionalne systemu ich nie znają."
      hint: "Ustaw `PYTHONUTF8=1` lub ustawienia regionalne z UTF-8, albo zmień nazwę pliku."
output-lost:
  message: "nie udało się wypisać komunikatów polecenia: {cause:lower}"
  why: Pliki, które utworzyło, są kompletne.
  hint: Skieruj komunikaty tam, gdzie jest miejsce, i uruchom polecenie jeszcze raz.
interrupted:
  message: budowanie zostało przerwane
  why: Wcześniejsze pliki są nienaruszone.
  hint: Uruchom polecenie jeszcze raz.
worker-stopped:
  message: "proces, który budował tę talię, zatrzymał się"
  why: "Mogło zabraknąć pamięci. Wcześniejsze pliki są całe."
  hint: "Zbuduj tę talię osobno."
output-clash:
  message: do folderu {folder} trafiają też pliki talii {deck}
  why: Pliki jednej talii zastąpiłyby pliki drugiej.
  hint: "Zbuduj talie po kolei, bez opcji `-o`, a każda dostanie własny folder."
which-printing:
  message: "ta gra powstała w kilku rozmiarach lub z kilkoma rewersami"
  why: "Nowy kartonik musi wyglądać tak jak te, które masz."
  hint: "Obejrzyj jeden ze swoich i dodaj jego opcję albo `--printing 0`, aby użyć obecnej talii:{printings:lines}"
  cases:
    unknown:
      message: "ta gra nie ma wydruku {number}"
record-unreadable:
  message: "plik {path} jest uszkodzony"
  why: "Mówi on, które pliki w tym folderze zapisał lokogen i jak wydrukowano grę."
  hint: "Usuń go albo wybierz inny folder opcją `-o`."
  cases:
    newer:
      message: "plik {path} zapisała nowsza wersja programu lokogen"
      hint: "Zaktualizuj lokogen albo wybierz inny folder opcją `-o`."
usage:
  message: polecenia użyto nieprawidłowo
  hint: Zobacz --help.
  cases:
    no-such-flag: {message: "nie ma opcji `{flag}`"}
    near: {hint: "Czy chodzi o {near:or-code}?"}
    missing: {message: "w poleceniu brakuje {name}"}
    bad-flag-value: {message: "brakuje wartości {name} albo nie da się jej użyć"}
    watch-with-json: {message: "ten tryb działa bez końca, więc nie można go łączyć z --json"}
    needs-table:
      message: "ta flaga działa tylko z --table"
    two-sources:
      message: "wybierz jedno: --photos, --drawings, --table albo plik zip"
    no-file-name: {message: "podaj nazwę pliku, na przykład my.yaml"}
    sheet-not-pdf: {message: "arkusz to plik PDF, więc zakończ jego nazwę na .pdf"}
    no-such-command:
      message: "nie ma polecenia `{name}`"
    out-of-range:
      message: "{name} przyjmuje liczbę całkowitą od {least} do {most}"

file-exists:
  message: ten plik już istnieje
  hint: Wybierz inną nazwę albo dodaj --force, aby go zastąpić.
  cases:
    no-deck:
      message: "{path} nie jest talią, więc nie zostanie zastąpiony"
      hint: "Aby zrobić talię z listy słów, uruchom: lokogen new my.yaml --table \"{path}\""
    theme:
      message: "plik {path} już istnieje"
      hint: "Wybierz inny folder dla nowego motywu."
folder-unreadable:
  message: "nie można otworzyć tego folderu: {cause}"
  hint: Wskaż folder, w którym są zdjęcia.
no-photos:
  message: w tym folderze nie ma zdjęć
  why: Podfoldery nie są przeszukiwane.
  hint: Wskaż folder z plikami JPEG, PNG, WebP, GIF, HEIC lub SVG.
table-unreadable:
  message: "nie można odczytać tabeli: jest uszkodzona albo nie jest skoroszytem"
  hint: Zapisz ją jako xlsx lub CSV.
  cases:
    old-excel: {message: "nie można odczytać tabeli: ma hasło albo nie jest skoroszytem"}
    cannot-open:
      message: "nie można odczytać tabeli, bo plik się nie otwiera: {cause}"
      hint: Sprawdź nazwę.
    too-large:
      message: "nie można odczytać tabeli: przekracza limit {limit} MB"
      hint: Zostaw w niej same słowa.
    unpacks-too-large:
      message: "nie można odczytać tabeli: po rozpakowaniu zajmuje ponad {limit} MB"
      hint: Zostaw w niej same słowa.
    too-many-sheets:
      message: "nie można odczytać tabeli: ma więcej arkuszy niż limit {limit}"
      hint: Skopiuj arkusz ze słowami do osobnego skoroszytu.
table-empty:
  message: w tabeli nie ma słów
  hint: Wpisz po jednym słowie w wierszu, pod nagłówkiem takim jak `word` lub `picture`.
table-renumbered:
  message: numery w tabeli nie idą po kolei, więc wagony ponumerowano od 1
  hint: Sprawdź ich kolejność w talii.
table-bad-count:
  message: "wiersz {row}: {cause}, więc przyjęto 1"
  hint: Wpisz cyframi liczbę całkowitą od 1 do {most}.
table-no-value:
  message: "wiersz {row}: formuła w kolumnie {column} nie ma wyniku, więc komórkę uznano za pustą"
  hint: "Otwórz plik w arkuszu kalkulacyjnym, popraw formułę, jeśli pokazuje błąd, i zapisz."
table-left-out:
  message: "część tabeli pominięto"
  hint: "Jeśli talia tego potrzebuje, dopisz to w niej."
  cases:
    columns:
      message: "te kolumny pominięto, od wiersza {row}: {names:list}"
      hint: "Aby wybrać kolumny, użyj --columns."
    sheets:
      message: "te arkusze pominięto: {names:list}"
      hint: "Aby wybrać arkusz, użyj --sheet."
    count:
      message: "wiersz {row}: powtórzyć można tylko obrazek, więc pominięto liczbę {text:code}"
    hidden-rows:
      message: "te wiersze są ukryte lub odfiltrowane, więc je pominięto: {rows:list}"
      hint: "Jeśli są potrzebne, odkryj je i zapisz skoroszyt."
    rows-above:
      message: "te wiersze są nad nagłówkiem, więc je pominięto: {rows:list}"
      hint: "Jeśli to wagony, użyj --no-header."
    rows-after:
      message: "tabela jest za duża, by odczytać ją całą, więc pominięto wiersze po {row}"
      hint: "Skopiuj potrzebne wiersze do nowego pliku."
    row:
      message: "wiersz {row} nie ma nic, co wagon mógłby wieźć, więc go pominięto"
    cell:
      message: "wiersz {row}: {text:code} uznano za pustą komórkę"
    pictures:
      message: "wiersz {row} ma kilka wklejonych obrazków; użyto tylko pierwszego"
    old-pictures:
      message: "obrazki ze starego pliku Excela pominięto"
      hint: "Zapisz go jako xlsx, aby je zachować."
    markup:
      message: "formatowanie, dźwięki i inne znaczniki pominięto, od wiersza {row}"
      hint: "Sprawdź podpisy w talii."
    asides:
      message: "te wiersze wyglądają na tytuły lub uwagi, więc je pominięto: {rows:list}"
      hint: "Jeśli to wagony, podaj wszystkie potrzebne wiersze opcją --rows."
    half:
      message: wiersz {row} ma tylko połowę pary, więc został pominięty
    cells:
      message: "te komórki pominięto: {cells:list}"
table-guessed:
  message: "tabelę można odczytać na dwa sposoby"
  hint: "Sprawdź ten wagon w talii."
  cases:
    header:
      message: "wiersz {row} wygląda na nagłówek, więc nie jest wagonem"
      hint: "Jeśli to wagon, użyj --no-header."
    one-list:
      message: "każde słowo w wierszu uznano za osobny wagon"
      hint: "Jeśli to obrazek i podpis, użyj --columns 1,2."
    open-quote:
      message: "wiersz {row} ma niezamknięty cudzysłów, więc kończy się wraz z linią"
    joined:
      message: "wiersz {row} ma więcej komórek niż nagłówek, więc ostatnie połączono w {text:code}"
    two-pictures:
      message: "wiersz {row}: {text:code} i {other:code} dają różne obrazki; użyto tego drugiego"
    side-by-side:
      message: "listy stojące obok siebie odczytano jedną po drugiej"
      hint: "Aby wybrać kolumny samodzielnie, użyj --columns."
    across:
      message: "lista biegnie w poziomie, więc każdą kolumnę odczytano jako wagon"
      hint: "Aby wybrać kolumny samodzielnie, użyj --columns."
    one-side:
      message: "wiersz {row}: obrazek znaleziono tylko po słowie {text:code} i może nie pasować do {other:code}"
    as-typed:
      message: "listy nie udało się z pewnością podzielić na kolumny, więc każda komórka jest wagonem, tak jak ją wpisano"
      hint: "Aby wybrać kolumny samodzielnie, użyj --columns."
    no-picture:
      message: "te słowa nie mają obrazka, więc zostaną wydrukowane jako tekst: {words:list}"
      hint: "Aby dodać obrazek, wybierz go w studiu albo podaj własny plik."
    no-answer:
      message: "wynik nie jest pewny, więc każde z tych działań tworzy parę z samym sobą:{sums:lines}"
      hint: "Wpisz wyniki w drugiej kolumnie albo w drugim pociągu."
table-choice:
  message: "w tabeli nie ma tego, o co prosi flaga"
  hint: "Zobacz --help."
  cases:
    sheet:
      message: "nie ma arkusza {name:code}"
      hint: "Do wyboru: {names:list}."
    column:
      message: "nie ma niepustej kolumny {name:code}"
      hint: "Do wyboru: {names:list}."
    no-rows:
      message: "w tych wierszach nie ma słów"
      hint: "Słowa są w wierszach od {first} do {last}."
    columns:
      message: "nie można zrozumieć tych kolumn"
      hint: "Napisz `2,3` lub `word=B,caption=C`, używając każdej z tych ról najwyżej raz: {roles:list}."
    rows:
      message: "nie można zrozumieć tych wierszy"
      hint: "Napisz `2-11`, `2-6,9` albo `10`, by wziąć pierwszych dziesięć."
port-taken:
  message: nie można użyć portu {port}
  why: Zajmuje go inny program albo jest zarezerwowany.
  hint: Pomiń --port, a lokogen sam wybierze wolny.
edit-unsafe:
  message: tej zmiany nie da się wprowadzić bez naruszenia reszty pliku
  why: Plik pozostał bez zmian.
  hint: Wprowadź ją w edytorze tekstu.
studio-bug:
  message: wystąpił błąd w samym programie lokogen ({error})
  why: To nie twoja wina. Szczegóły są w terminalu, w którym uruchomiono studio.
  hint: Odśwież stronę. Jeśli błąd się powtórzy, zgłoś go i dołącz te szczegóły.
parcel-too-large:
  message: plik zip przekroczyłby limit {limit} MB lub {files} plików
  why: Nikt nie mógłby go otworzyć.
  hint: Użyj mniejszej liczby zdjęć albo podziel grę na dwie.
parcel-unreadable:
  message: to nie jest gra spakowana przez lokogen albo pliku brakuje lub jest uszkodzony
  hint: Sprawdź nazwę albo poproś nadawcę o ponowne spakowanie gry w lokogen.
  cases:
    outside:
      message: gra wskazuje plik {name:code}, którego nie ma w jej pliku zip
    too-large:
      message: plik zip przekracza limit {limit} MB lub {files} plików
      hint: Poproś nadawcę o grę z mniejszą liczbą zdjęć albo z mniejszymi zdjęciami.
link-has-files:
  message: "link nie pomieści zdjęć, rysunków ani czcionek"
  hint: "Wyślij tę grę jako plik: do grania albo jako zip."
link-unreadable:
  message: "ten link jest niepełny"
  hint: "Poproś o niego jeszcze raz. Niektóre programy ucinają długie linki."
copy-unreadable:
  message: "w tym pliku zip nie ma gier albo jest on uszkodzony lub za duży"
  hint: "Wybierz zapisaną kopię albo zip folderu z taliami."
pairs-odd-trains:
  message: gra w pary wymaga parzystej liczby pociągów, a talia ma ich {count}
  why: Z każdego numeru zostałby jeden wagonik bez pary.
  hint: Dodaj lub usuń kolor albo pomiń `colours`, aby mieć dwa pociągi.
pairs-no-partner:
  message: "wagonika {number} brakuje w tych pociągach: {trains:and}"
  why: W grze w pary każdy pociąg musi mieć każdy numer, inaczej wagonik zostanie bez pary.
  hint: Dodaj mu parę albo usuń ten wagonik.
pairs-alike:
  message: wagoniki {first} i {second} wyglądają tak samo w jednym pociągu ({train})
  why: Każdy z nich byłby dobrą odpowiedzią, a jeden zostałby odrzucony.
  hint: Zmień albo usuń jeden z nich.
nothing-to-show:
  message: "wagonik {number} nie ma czego pokazać w pociągu z `shows: {shown}`"
  hint: Daj mu `picture`, `caption` albo `second_caption`, zależnie od tego, co pokazuje ten pociąg.
together-long-train:
  message: "pociąg jest za długi do tej gry (wagoniki: {count})"
  why: Grają w nią dwu- i trzylatki.
  hint: Zostaw najwyżej {most} wagoników.
goal-unused:
  message: cel gry nie zostanie wydrukowany
  why: Mówi on, co tworzy parę, a ta talia jest do innej gry.
  hint: Wybierz grę w pary albo usuń cel.
together-small-tiles:
  message: kartoniki o boku {size} mm są tak małe, że można je połknąć
  why: To gra dla dwu- i trzylatków, które wkładają rzeczy do buzi.
  hint: Powiększ kartoniki do co najmniej {least} mm.
together-too-hard:
  message: noc zwykle przychodzi, zanim pociągi są gotowe
  why: Symulowani gracze, którzy pamiętają trzy kartoniki, wygrywają {won:.0%} gier.
  hint: Użyj mniej pociągów albo mniej wagoników.
cannot-share:
  message: "nie można udostępnić gry: {cause}"
  hint: Połącz ten komputer z tą samą siecią Wi-Fi co tablet i spróbuj ponownie.
  cases:
    chosen:
      hint: LOKOGEN_SHARE_ADDRESS ma wartość `{address}`. Wpisz tam jeden z adresów tego komputera albo usuń tę zmienną.
    public:
      message: "w tej sieci nie można udostępnić gry"
      why: "Adres tego komputera, {address}, jest publiczny, jak w wielu sieciach uczelnianych. lokogen obsługuje tylko adresy prywatne, więc tablety zostałyby odrzucone."
      hint: "Połącz komputer i tablety z siecią domową albo z hotspotem telefonu i spróbuj ponownie."
too-few-for-bingo:
  message: "bingo {grid} wymaga różnych wagoników: potrzeba {needs}, a talia ma {has}"
  hint: Dodaj wagoniki.
  cases:
    smaller:
      hint: Dodaj wagoniki albo wybierz siatkę {smaller}.
cards-without-backs:
  message: "te karty nie mają nic na odwrocie: {names:list}"
  hint: Dodaj każdej z nich podpis.
nothing-for-cards:
  message: wszystkie wagoniki są puste, więc nie ma czego umieścić na kartach
  hint: Dodaj wagonikom obrazki lub słowa.
worksheet-unsuited:
  message: "z tej talii nie da się zrobić karty pracy {kind:code}"
  why: "{reason}"
  hint: Zmień talię albo wybierz inne karty. Jeśli nie wybierzesz żadnej, dostaniesz wszystkie, które do niej pasują.
no-room-for-cards:
  message: papier {paper} jest na to za mały
  hint: Wybierz większy papier albo mniejszy margines.
