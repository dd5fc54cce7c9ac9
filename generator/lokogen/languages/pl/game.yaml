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

booklet:
  subtitle: Kolejowa gra pamięciowa
  players: dla {players} graczy
  one_player: dla 1 gracza
  about: około {n} min
  over: ponad {n} min
  tiles: {one: "{n} kartonik", few: "{n} kartoniki", other: "{n} kartoników"}
  wagons: {one: "{n} wagonik", few: "{n} wagoniki", other: "{n} wagoników"}
  yours: "Zbierasz: {train}"
  any_two: Wystarczą dowolne dwa kartoniki dodatkowe.
  box:
    title: Co jest w pudełku
    text: Gra to {tiles}. Każdy pociąg ma lokomotywę i swoje wagoniki.
    grey: Ta gra jest czarno-biała, więc gdy zasady mówią o kolorze, patrz na symbol i wzór.
    wagons: Na wagoniku widać jego kolor, numer i ładunek.
    outline: "Pokoloruj każdy pociąg na inny kolor: symbol podpowie, które kartoniki do siebie należą. Do tego czasu tam, gdzie zasady mówią „kolor”, patrz na symbol."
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
  house_rule: "Zasada domowa: gdy graczy jest mniej niż pociągów, zostawcie zbędne pociągi w pudełku. Gra będzie dużo krótsza."
  turn:
    title: Twoja kolej
    text: Odkryj jeden kartonik, tak żeby wszyscy go widzieli, a potem drugi. Nie przydadzą ci się? Zakryj je tam, gdzie leżały, i dobrze zapamiętaj! Teraz kolej na następnego gracza.
  pairs:
    title: Pary
    text: Dwa kartoniki w jednym kolorze to para. Nieważne, które to wagoniki. Pierwsza para daje ci kolor, jeśli nikt go jeszcze nie ma. Odtąd zbierasz tylko ten kolor i nikt inny nie może go zbierać. Weź parę i odkrywaj dalej!
  attaching:
    title: Doczepianie wagonika
    text: Czy wagonik w twoim kolorze jedzie tuż przed albo tuż za którymś z tych, które już masz? Nie potrzebuje pary. Doczep go od razu i odkrywaj dalej!
  locomotive:
    title: Lokomotywa
    text: Gdy masz już kolor, twoja lokomotywa nie potrzebuje pary ani sąsiada. Weź ją, gdy tylko ją znajdziesz, i odkrywaj dalej! Pierwszy wagonik doczepia się zaraz za nią.
  flipping_on:
    title: Odkrywaj dalej
    text: Zawsze gdy coś zabierasz, odkrywasz następny kartonik. Ten, który leży odkryty, zostaje i czeka. Jeśli kolejny też ci się nie przyda, zakryj je. To koniec twojego ruchu.
  variant:
    title: "Wariant: ten sam obrazek"
    text: Czy nowy kartonik ma ten sam obrazek co odkryte? Wtedy też zostaje odkryty, a ty grasz dalej. Parę może utworzyć każdy odkryty kartonik. Lokomotywy z tym samym obrazkiem pasują do siebie, a kartoniki dodatkowe nigdy.
    offered: Przed grą ustalcie, czy tak gracie.
    "on": W tę grę gra się właśnie tak.
  winning:
    title: Wygrana
    text: Gdy twój pociąg ma lokomotywę i wszystkie wagoniki, szukaj kartoników dodatkowych. Odkryj dwa w jednym ruchu, a wygrasz! Nie wolno ich brać wcześniej ani pojedynczo.
  reminder:
    title: W skrócie
    text: Po każdym odkryciu decyduje pierwszy pasujący wiersz.
  outcomes:
    win: {short: Wygrywasz!, when: "Drugi kartonik dodatkowy, a twój pociąg jest już cały.", then: Wygrywasz!}
    pair: {short: Para!, when: "Dwa kartoniki w twoim kolorze albo w wolnym, jeśli jeszcze nie masz koloru.", then: Weź oba i odkrywaj dalej.}
    attach: {short: Doczep!, when: "Twoja lokomotywa albo twój wagonik, który sąsiaduje z tym, co już masz.", then: Doczep i odkrywaj dalej.}
    wait: {short: Zostaje odkryty, when: To jedyny odkryty kartonik., then: Zostaw go i odkrywaj dalej.}
    same-picture: {short: Ten sam obrazek, when: "W wariancie: ten sam obrazek co na odkrytych kartonikach.", then: Zostaw go i odkrywaj dalej.}
    miss: {short: Zakryj je, when: Wszystko inne., then: Zakryj kartoniki. Następny gracz!}
  time:
    whole: "Czas gry dla {players} graczy: {minutes}."
    fewer: "Bez zbędnych pociągów: {minutes}."
  more: Inne zabawy
  credit: Zrobione w programie lokogen. Inspiracją są gra „Lokomotywa” wydawnictwa GRAiMY i wiersz Juliana Tuwima. Nie mamy związku z wydawcą. Obrazki z biblioteki Noto Emoji (Google, Apache-2.0), krój pisma Andika (SIL, OFL).
  short_credit: Zrobione w lokogen. Obrazki z Noto Emoji (Google, Apache-2.0); font Andika (SIL, OFL).
  pairs_game:
    set_up:
      title: Przygotowanie
      text: Połóżcie wszystkie wagoniki obrazkami do dołu i dobrze je wymieszajcie. Jeśli starczy lokomotyw, weź jedną na początek swojego pociągu. Kartoniki dodatkowe zostają w pudełku. Zaczyna najmłodszy gracz.
    turn:
      title: Twoja kolej
      text: Odkryj dwa wagoniki tak, aby wszyscy je widzieli. Kolory nie mają znaczenia. Zobacz, co wiozą, i powiedz to na głos. Czy pasują do siebie?
    winning:
      title: Kto wygrywa
      text: Gdy stół jest pusty, połóżcie swoje pociągi obok siebie. Wygrywa najdłuższy! Równie długie pociągi wygrywają razem.
    alone:
      title: W pojedynkę
      text: Policz, ile kolejek potrzebujesz, aby znaleźć wszystkie pary. Czy następnym razem pójdzie szybciej?
    easier:
      title: Na początek
      text: Za pierwszym razem weźcie tylko kilka par i połóżcie je odkryte. Które pasują do siebie?
    answers:
      title: Rozwiązania
      text: Wagoniki, które stoją tu obok siebie, pasują do siebie.
      framed: W ramce wagoniki, które pokazują to samo albo tyle samo, mogą się nawzajem zastępować.
    brief: "Wymieszajcie same wagoniki, zakryte. Odkryj dwa. Jeśli zajmują to samo miejsce w swoich pociągach, są parą: weź je i odkrywaj dalej. Wygrywa najdłuższy pociąg."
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
      text: Dla dwulatka połóżcie wszystkie wagoniki obrazkami do góry. Jedzie lokomotywa! Który wagonik doczepimy za nią? A który potem? Mówcie, co wiezie każdy z nich, i ułóżcie cały pociąg. Ciuch, ciuch!
    set_up:
      title: Zdążyć przed nocą
      text: Gotowi na więcej? Połóżcie każdą lokomotywę odkrytą. Wymieszajcie zakryte wagoniki i dwa kartoniki dodatkowe. Wytnijcie pionek z tyłu tej książeczki i skierujcie go na pole Start.
    turn:
      title: Twoja kolej
      text: Odkryj tylko jeden kartonik. Potem gra następna osoba. Wolno sobie pomagać!
    winning:
      title: Wygrywają wszyscy
      text: Czy wszystkie wagoniki są doczepione, zanim pionek dojdzie do księżyca? Wygrywacie wszyscy! Jeśli noc przyjdzie pierwsza, pora spać. Spróbujcie znów rano!
    track:
      title: Od świtu do nocy
      text: Każdy kartonik dodatkowy przesuwa pionek o jedno pole.
    marker:
      title: Pionek
      text: "Wytnijcie słońce po przerywanej linii. Strzałka wskazuje wasze pole. Jest duże, aby nikt go nie połknął: nie używajcie niczego mniejszego."
    few: {one: "Weźcie dwa pociągi, każdy z pierwszym wagonikiem.", few: "Weźcie dwa pociągi, każdy z {n} pierwszymi wagonikami.", other: "Weźcie dwa pociągi, każdy z {n} pierwszymi wagonikami."}
    brief: Lokomotywy leżą odkryte, a wagoniki i dwa kartoniki dodatkowe zakryte. Pionek wskazuje pole Start. Po kolei odkrywajcie jeden kartonik. Wagonik, który jest następny, doczepcie, a wszystko inne zakryjcie. Kartonik dodatkowy przesuwa pionek. Zdążycie przed księżycem? Wygrywacie wszyscy!
    outcomes:
      attach:
        short: Doczep go!
        when: Wagonik, który jest następny w swoim pociągu.
        then: Doczep go!
      miss:
        short: Jeszcze nie
        when: Każdy inny wagonik.
        then: Pokaż go wszystkim i zakryj.
      step:
        short: Dzień mija
        when: "Kartonik dodatkowy: dzień mija."
        then: Przesuń pionek i zakryj kartonik.

box:
  tray: Denko
  lid: Wieczko
  part: część {n} z {total}
  legend: Tnij po liniach ciągłych, zginaj po przerywanych, zakładki wklej do środka
  size: na kartoniki {size} mm o grubości {thickness} mm
  card: "Wytnij po ramce, złóż od kreski do kreski i trzymaj w pudełku"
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
