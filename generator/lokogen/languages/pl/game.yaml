# Model-translated from en/game.yaml, which explains the keys.
name: polski
also: [polish]
code_page: cp1250
decimal_mark: ","
division_sign: ":"
accented: ""
plurals:
  one: {is: [1]}
  few: {last_digit: [2, 3, 4], unless: [12, 13, 14]}

colours:
  red: {name: czerwony, train: czerwony pociąg, also: [czerwona, czerwone]}
  yellow: {name: żółty, train: żółty pociąg, also: [żółta, żółte]}
  green: {name: zielony, train: zielony pociąg, also: [zielona, zielone]}
  blue: {name: niebieski, train: niebieski pociąg, also: [niebieska, niebieskie]}
  orange: {name: pomarańczowy, train: pomarańczowy pociąg, also: [pomarańczowa, pomarańczowe]}
  purple: {name: fioletowy, train: fioletowy pociąg, also: [fioletowa, fioletowe]}
  pink: {name: różowy, train: różowy pociąg, also: [różowa, różowe]}
  brown: {name: brązowy, train: brązowy pociąg, also: [brązowa, brązowe]}
  turquoise: {name: turkusowy, train: turkusowy pociąg, also: [turkusowa, turkusowe]}
  black: {name: czarny, train: czarny pociąg, also: [czarna, czarne]}
  grey: {name: szary, train: szary pociąg, also: [szara, szare]}
  lime: {name: limonkowy, train: limonkowy pociąg, also: [limonkowa, limonkowe]}
own_colour_train: pociąg „{name}”
symbols:
  heart: {name: serce, train: pociąg z sercem, also: [serduszko]}
  star: {name: gwiazda, train: pociąg z gwiazdą, also: [gwiazdka]}
  leaf: {name: liść, train: pociąg z liściem, also: [listek]}
  drop: {name: kropla, train: pociąg z kroplą, also: [kropelka]}
  sun: {name: słońce, train: pociąg ze słońcem, also: [słoneczko]}
  moon: {name: księżyc, train: pociąg z księżycem}
  flower: {name: kwiatek, train: pociąg z kwiatkiem, also: [kwiat]}
  square: {name: kwadrat, train: pociąg z kwadratem}
  diamond: {name: romb, train: pociąg z rombem}
  bolt: {name: piorun, train: pociąg z piorunem, also: [błyskawica]}
  cross: {name: krzyżyk, train: pociąg z krzyżykiem}
  triangle: {name: trójkąt, train: pociąg z trójkątem}
  circle: {name: kółko, train: pociąg z kółkiem, also: [koło]}
games:
  locomotive:
    name: lokomotywa
    title: Wyścig pociągów
    about: Kto pierwszy zbierze cały pociąg w jednym kolorze?
  pairs:
    name: pary
    title: Pary
    about: Znajdź dwa wagoniki, które do siebie pasują, np. obrazek i jego nazwę.
  together:
    name: razem
    title: Razem
    about: Od dwóch lat. Ułóżcie pociągi przed nocą, a wygrają wszyscy.

themes:
  plain: {name: zwykły}
  meadow: {name: łąka}
  winter: {name: zima}
  night: {name: noc}
  seaside: {name: morze}
  space: {name: kosmos}
  jungle: {name: dżungla}
  building-site: {name: budowa, also: [plac budowy]}
  castle: {name: zamek, also: [rycerze]}
  pirates: {name: piraci}
  birthday: {name: urodziny}
  autumn: {name: jesień}
  spring: {name: wiosna}
  school: {name: szkoła}
  halloween: {name: Halloween}
  underwater: {name: podwodny świat, also: [pod wodą, ocean]}

blank: [pusty, puste, pusta]

sheet:
  number: Arkusz {n} z {total}
  scale: Drukuj w skali 100% (rozmiar rzeczywisty)
  backs:
    duplex: Dwustronnie, obrót wzdłuż długiej krawędzi
    duplex-short: Dwustronnie, obrót wzdłuż krótkiej krawędzi
    separate: "Rewersy osobno: wydrukuj je na odwrocie albo doklej"
    fold: Zegnij na linii przerywanej, sklej i potnij
    none: "Bez rewersów: naklej na jednobarwny karton i potnij"
  back: Rewersy do arkusza {n}
  ruler: "{length} mm: zmierz przed cięciem"
  length: "{length} mm"
  size: "kartoniki {size} mm"
  bleed: "spad {bleed} mm"
  inks: {full: pełny kolor, low: mało tuszu, grey: szarości, outline: kontury}
  set: "komplet {number}"
  spare: zapasowy

goals:
  same: Znajdź dwa wagoniki, które wiozą to samo.
  word: Znajdź obrazek i jego nazwę.
  meaning: Znajdź dwa słowa, które znaczą to samo.
  letter: Znajdź obrazek i literę, od której zaczyna się jego nazwa.
  sound: Znajdź obrazek i głoskę, od której zaczyna się jego nazwa.
  sum: Znajdź działanie i jego wynik.

booklet:
  subtitle: Kolejowa gra pamięciowa
  players: dla {players} graczy
  age: od {n} lat
  one_player: dla 1 gracza
  about: około {n} min
  over: ponad {n} min
  few_minutes: kilka minut
  tiles: {one: "{n} kartonik", few: "{n} kartoniki", other: "{n} kartoników"}
  wagons: {one: "{n} wagonik", few: "{n} wagoniki", other: "{n} wagoników"}
  yours: "Zbierasz: {train}"
  any_two: Wystarczą dowolne dwa kartoniki dodatkowe.
  story:
    end: Koniec
    draw_next: Dokąd pociąg pojedzie teraz? Narysuj!
    draw_yourself: A teraz narysuj siebie w pociągu!
  box:
    title: Zawartość pudełka
    text: "Gra liczy {tiles}. Każdy pociąg ma lokomotywę i własne wagoniki."
    grey: Ta gra jest czarno-biała, więc gdy zasady mówią o kolorze, patrz na symbol i wzór.
    wagons: Na wagoniku widać jego kolor, numer i ładunek.
    outline: "Pokoloruj każdy pociąg inną kredką: kartoniki z tego samego pociągu poznasz po symbolu. Dopóki nie są pokolorowane, zamiast na kolor patrz na symbol."
    letters: "Na wagoniku widać jego kolor, literę i ładunek. Wagoniki jadą w tej kolejności."
    labels: "Na wagoniku widać jego kolor, napis i ładunek. Wagoniki jadą w tej kolejności."
    hidden: "Miejsce wagonika w pociągu poznasz po jego ładunku. Wagoniki jadą w tej kolejności."
    bonus:
      one: "{n} kartonik dodatkowy nie należy do żadnego pociągu. Bez kartoników dodatkowych nie da się wygrać."
      few: "{n} kartoniki dodatkowe nie należą do żadnego pociągu. Bez nich nie da się wygrać."
      other: "{n} kartoników dodatkowych nie należy do żadnego pociągu. Bez nich nie da się wygrać."
  set_up:
    title: Przygotowanie
    text: Rozłóżcie wszystkie kartoniki obrazkami do dołu i dobrze je wymieszajcie. Zaczyna najmłodszy gracz, a potem gracie zgodnie z ruchem wskazówek zegara. Nikt nie ma jeszcze koloru. Kto pierwszy zbierze cały pociąg?
  house_rule: "Nasza rada: gdy graczy jest mniej niż pociągów, zostawcie zbędne pociągi w pudełku. Gra będzie dużo krótsza."
  turn:
    title: Twoja kolej
    text: Odkryj jeden kartonik, tak żeby wszyscy go widzieli, a potem drugi. Nie przydadzą ci się? Zakryj je tam, gdzie leżały, i dobrze zapamiętaj! Teraz kolej na następnego gracza.
  pairs:
    title: Dwa w jednym kolorze
    text: Dwa kartoniki w jednym kolorze to para, bez względu na to, co wiozą. Pierwsza para wyznacza twój kolor, o ile nikt go jeszcze nie zajął. Odtąd zbierasz tylko ten kolor, a innym nie wolno go brać. Weź parę i odkryj dwa kolejne kartoniki!
  attaching:
    title: Doczepianie wagonika
    text: Czy odkryty wagonik w twoim kolorze ma jechać tuż przed którymś z twoich albo tuż za nim? W takim razie nie potrzebuje pary. Doczep go od razu i odkrywaj dalej!
  locomotive:
    title: Lokomotywa
    text: Gdy masz już swój kolor, lokomotywa nie potrzebuje ani pary, ani sąsiada. Weź ją od razu i odkrywaj dalej! Tuż za nią doczepisz pierwszy wagonik.
  flipping_on:
    title: Grasz dalej
    text: Ilekroć coś zabierasz, grasz dalej. Jeśli nic nie leży odkryte, na przykład po zabraniu pary, odkryj dwa kolejne kartoniki. Jeśli jeden został odkryty, dobierz do niego tylko jeden. Nie przydadzą ci się? Zakryj je. To koniec twojej kolejki.
  variant:
    title: "Wariant: ten sam obrazek"
    text: Na nowym kartoniku jest ten sam obrazek co na odkrytych? Zostaw go odkrytego i graj dalej. Do pary możesz wziąć każdy odkryty kartonik. Liczą się też lokomotywy z tym samym obrazkiem, ale kartoniki dodatkowe nigdy.
    offered: Przed grą ustalcie, czy gracie w ten wariant.
    "on": W tę grę gra się właśnie tak.
  winning:
    title: Kto wygrywa
    text: Gdy twój pociąg ma lokomotywę i wszystkie wagoniki, szukaj kartoników dodatkowych. Odkryj dwa w jednym ruchu, a wygrasz! Nie wolno ich brać wcześniej ani pojedynczo.
  reminder:
    title: W skrócie
    text: Po odkryciu kartonika czytaj od góry i zrób to, co mówi pierwsza pasująca zasada.
  outcomes:
    win: {short: Wygrywasz!, when: "Drugi kartonik dodatkowy, a twój pociąg jest już cały.", then: Wygrywasz!}
    pair: {short: Para!, when: "Dwa kartoniki w twoim kolorze albo w wolnym, jeśli jeszcze nie masz koloru.", then: Weź oba i odkrywaj dalej.}
    attach: {short: Doczep!, when: "Twoja lokomotywa albo twój wagonik, który sąsiaduje z tym, co już masz.", then: Doczep i odkrywaj dalej.}
    wait: {short: Zostaje odkryty, when: To jedyny odkryty kartonik., then: Zostaw go i odkrywaj dalej.}
    same-picture: {short: Ten sam obrazek, when: "W wariancie: ten sam obrazek co na odkrytych kartonikach.", then: Zostaw go i odkrywaj dalej.}
    miss: {short: Zakryj je, when: W każdym innym przypadku., then: Zakryj kartoniki. Następny gracz!}
  time:
    whole: "Czas gry dla {players} graczy: {minutes}."
    fewer: "Bez zbędnych pociągów: {minutes}."
  more: Inne zabawy
  credit: Zrobione w programie lokogen. Inspiracją są gra „Lokomotywa” wydawnictwa GRAiMY i wiersz Juliana Tuwima. Nie mamy związku z wydawcą. Obrazki z biblioteki Noto Emoji (Google, Apache-2.0), krój pisma Andika (SIL, OFL).
  short_credit: Zrobione w programie lokogen. Obrazki z biblioteki Noto Emoji (Google, Apache-2.0), krój pisma Andika (SIL, OFL).
  pairs_game:
    set_up:
      title: Przygotowanie
      text: Połóżcie wszystkie wagoniki obrazkami do dołu i dobrze je wymieszajcie. Jeśli starczy lokomotyw, niech każdy weźmie jedną na początek swojego pociągu. Kartoniki dodatkowe zostają w pudełku. Zaczyna najmłodszy gracz.
    turn:
      title: Twoja kolej
      text: Odkryj dwa wagoniki tak, aby wszyscy je widzieli. Kolory nie mają znaczenia. Zobacz, co wiozą, i powiedz to na głos. Czy pasują do siebie?
    winning:
      title: Kto wygrywa
      text: Gdy na stole nic już nie zostanie, połóżcie swoje pociągi obok siebie. Wygrywa ten, kto ma najdłuższy! Jeśli są równe, jest remis.
    alone:
      title: W pojedynkę
      text: Policz, w ilu kolejkach znajdziesz wszystkie pary. Czy następnym razem pójdzie ci szybciej?
    easier:
      title: Na początek
      text: Za pierwszym razem weźcie tylko kilka par i połóżcie je obrazkami do góry. Co do czego pasuje?
    answers:
      title: Rozwiązania
      text: Tak wyglądają wszystkie pary.
      framed: Wagoniki w jednej ramce można zamieniać, jeśli wiozą to samo albo tyle samo.
    brief: "Wymieszajcie same wagoniki, obrazkami do dołu. Odkryj dwa. Jeśli zajmują to samo miejsce w swoich pociągach, są parą: weź je i odkryj dwa kolejne. Wygrywa ten, kto ułoży najdłuższy pociąg."
    stand_in: Może też pasować wagonik, który pokazuje to samo albo tyle samo.
    outcomes:
      pair:
        short: Para!
        when: Pasują do siebie.
        then: Doczep je i odkrywaj dalej.
      miss:
        short: Zakryj je
        when: Nie pasują do siebie.
        then: Zakryj je. Następny gracz!
  together:
    start: Start
    youngest:
      title: Dla najmłodszych
      text: Z dwulatkiem grajcie wagonikami odwróconymi obrazkami do góry. Jedzie lokomotywa! Który wagonik doczepimy pierwszy? A który potem? Mówcie, co wiezie każdy z nich, i ułóżcie cały pociąg. Ciuch, ciuch!
    set_up:
      title: Zdążyć przed nocą
      text: Chcecie czegoś trudniejszego? Połóżcie lokomotywy obrazkami do góry. Wagoniki i dwa kartoniki dodatkowe zakryjcie i wymieszajcie. Wytnijcie pionek z ostatniej strony i ustawcie go strzałką na polu Start.
    turn:
      title: Twoja kolej
      text: Odkryj tylko jeden kartonik. Potem gra następna osoba. Wolno sobie pomagać!
    winning:
      title: Wygrywają wszyscy
      text: Udało się doczepić wszystkie wagoniki, zanim pionek dotarł do księżyca? Wygrywacie wszyscy! A jeśli wcześniej zapadła noc, pora spać. Rano spróbujecie jeszcze raz!
    track:
      title: Od świtu do nocy
      text: Każdy kartonik dodatkowy przesuwa pionek o jedno pole.
    marker:
      title: Pionek
      text: "Wytnijcie słońce wzdłuż przerywanej linii. Jego strzałka wskazuje wasze pole. Pionek jest duży, żeby nikt go nie połknął: nie zastępujcie go niczym mniejszym."
    few: {one: "Weźcie dwa pociągi, każdy z pierwszym wagonikiem.", few: "Weźcie dwa pociągi, każdy z {n} pierwszymi wagonikami.", other: "Weźcie dwa pociągi, każdy z {n} pierwszymi wagonikami."}
    brief: Lokomotywy leżą odkryte, a wagoniki i dwa kartoniki dodatkowe zakryte. Pionek wskazuje pole Start. Każdy po kolei odkrywa jeden kartonik. Wagonik, na który przyszła kolej, doczepcie, a każdy inny zakryjcie. Kartonik dodatkowy przesuwa pionek. Jeśli zdążycie przed nocą, wygrywacie wszyscy!
    outcomes:
      attach:
        short: Doczep go!
        when: Wagonik, na który właśnie przyszła kolej.
        then: Doczep go!
      miss:
        short: Jeszcze nie
        when: Każdy inny wagonik.
        then: Pokaż go wszystkim i zakryj.
      step:
        short: Czas płynie
        when: "Kartonik dodatkowy: robi się coraz później."
        then: Przesuń pionek i zakryj kartonik.

box:
  tray: Denko
  lid: Wieczko
  part: część {n} z {total}
  legend: "Najpierw natnij lekko zgięcia od kreski do kreski, potem wytnij, zegnij i wklej zakładki"
  size: na kartoniki {size} mm o grubości {thickness} mm
  card: "Wytnij po ramce, złóż przy kreskach, jeśli są, i trzymaj w pudełku"
  glue: klej
  join: tu przyklej następną część
bingo:
  name: Bingo
  caller: Dla prowadzącego

calibration:
  title: Arkusz testowy drukarki
  print: Wydrukuj ten arkusz dwustronnie w skali 100%, z obrotem wzdłuż długiej krawędzi.
  scale: "1. Skala: ta linijka musi mieć {length} mm. Jeśli nie ma, wyłącz dopasowanie do strony."
  margin: "2. Margines: spójrz na ramki przy brzegach. Twój margines to liczba przy najbardziej zewnętrznej ramce, która jest cała ze wszystkich czterech stron."
  turn_over: Teraz odwróć arkusz i przyłóż go do okna albo lampy.
  flip: "3. Obrót: w którym kółku prześwituje czarna kropka?"
  long_edge: "Tutaj: długa krawędź. Wszystko w porządku."
  short_edge: "Tutaj: krótka krawędź. Drukuj z obrotem wzdłuż długiej albo użyj backs: duplex-short."
  short_edge_studio: "Tutaj: krótka krawędź. Drukuj z obrotem wzdłuż długiej albo wybierz krótką krawędź w polu Rewersy."
  across: "4. Pierwsza liczba: która kreska leży na pionowej linii?"
  down: "5. Druga liczba: która kreska leży na poziomej linii?"
  save: "6. Zapisz margines i obie liczby, na przykład:"
  type: 6. W studiu otwórz {tab}, {section}. Margines wpisz w pole „{margin}”, pierwszą liczbę w „{right}”, a drugą w „{down}”.
