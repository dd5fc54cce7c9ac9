# Model-translated from en/game.yaml, which explains the keys.
name: Deutsch
also: [german]
code_page: cp1252
decimal_mark: ","
division_sign: ":"
accented: ""
plurals:
  one: {is: [1]}

colours:
  red: {name: rot, train: der rote Zug}
  yellow: {name: gelb, train: der gelbe Zug}
  green: {name: grün, train: der grüne Zug}
  blue: {name: blau, train: der blaue Zug}
  orange: {name: orange, train: der orange Zug}
  purple: {name: lila, train: der lila Zug, also: [violett]}
  pink: {name: rosa, train: der rosa Zug}
  brown: {name: braun, train: der braune Zug}
  turquoise: {name: türkis, train: der türkise Zug}
  black: {name: schwarz, train: der schwarze Zug}
  grey: {name: grau, train: der graue Zug}
  lime: {name: hellgrün, train: der hellgrüne Zug}
own_colour_train: der Zug „{name}“
symbols:
  heart: {name: Herz, train: der Herz-Zug}
  star: {name: Stern, train: der Stern-Zug}
  leaf: {name: Blatt, train: der Blatt-Zug}
  drop: {name: Tropfen, train: der Tropfen-Zug}
  sun: {name: Sonne, train: der Sonnen-Zug}
  moon: {name: Mond, train: der Mond-Zug}
  flower: {name: Blume, train: der Blumen-Zug}
  square: {name: Quadrat, train: der Quadrat-Zug}
  diamond: {name: Raute, train: der Rauten-Zug}
  bolt: {name: Blitz, train: der Blitz-Zug}
  cross: {name: Kreuz, train: der Kreuz-Zug}
  triangle: {name: Dreieck, train: der Dreieck-Zug}
  circle: {name: Kreis, train: der Kreis-Zug}
games:
  locomotive:
    name: Lokomotive
    title: Das Zugrennen
    about: Wer sammelt zuerst einen ganzen Zug einer Farbe?
  pairs:
    name: Paare
    title: Paare
    about: Finde zwei Wagen, die zusammengehören, etwa ein Bild und sein Wort.
  together:
    name: gemeinsam
    title: Gemeinsam
    about: Ab zwei Jahren. Baut die Züge, bevor es Nacht wird, und alle gewinnen.

themes:
  plain: {name: schlicht}
  meadow: {name: Wiese}
  winter: {name: Winter}
  night: {name: Nacht}
  seaside: {name: Meer}
  space: {name: Weltraum, also: [Weltall]}
  jungle: {name: Dschungel}
  building-site: {name: Baustelle}
  castle: {name: Burg, also: [Ritter]}
  pirates: {name: Piraten}
  birthday: {name: Geburtstag}
  autumn: {name: Herbst}
  spring: {name: Frühling}
  school: {name: Schule}
  halloween: {name: Halloween}
  underwater: {name: Unterwasserwelt, also: [unter Wasser, Ozean]}

blank: [leer]

sheet:
  number: Bogen {n} von {total}
  scale: Mit 100 % drucken (tatsächliche Größe)
  backs:
    duplex: Beidseitig, an der langen Kante wenden
    duplex-short: Beidseitig, an der kurzen Kante wenden
    separate: "Rückseiten einzeln: hinten aufdrucken oder aufkleben"
    fold: An der Strichlinie falten, kleben, schneiden
    none: "Ohne Rückseiten: auf einfarbigen Karton kleben, dann schneiden"
  back: Rückseiten für Bogen {n}
  ruler: "{length} mm: erst nachmessen"
  length: "{length} mm"
  size: "Kärtchen {size} mm"
  bleed: "Beschnitt {bleed} mm"
  inks: {full: volle Farbe, low: wenig Tinte, grey: Graustufen, outline: Umrisse}
  set: "Satz {number}"
  spare: Ersatz

goals:
  same: Finde zwei Wagen, die das Gleiche zeigen.
  word: Finde ein Bild und sein Wort.
  meaning: Finde zwei Wörter, die dasselbe bedeuten.
  letter: Finde ein Bild und seinen Anfangsbuchstaben.
  sound: Finde ein Bild und seinen Anlaut.
  sum: Finde eine Aufgabe und ihr Ergebnis.

booklet:
  subtitle: Ein Eisenbahn-Merkspiel
  players: "{players} Spieler"
  age: ab {n} Jahren
  one_player: 1 Spieler
  about: etwa {n} Min.
  over: über {n} Min.
  few_minutes: wenige Min.
  tiles: {one: "{n} Kärtchen", other: "{n} Kärtchen"}
  wagons: {one: "{n} Wagen", other: "{n} Wagen"}
  yours: Dir gehört {train}
  any_two: Zwei beliebige Bonuskärtchen genügen.
  story:
    end: Ende
    draw_next: Wohin fährt der Zug als Nächstes? Male es hier!
    draw_yourself: Und jetzt male dich selbst im Zug!
  box:
    title: Das ist in der Schachtel
    text: Zum Spiel gehören {tiles}. Jeder Zug hat eine Lok und seine eigenen Wagen.
    grey: Dieses Spiel ist grau gedruckt. Wo in den Regeln „Farbe“ steht, achtet auf Symbol und Muster.
    wagons: Ein Wagen zeigt seine Farbe, seine Nummer und seine Ladung.
    outline: "Male jeden Zug in einer eigenen Farbe an: Das Symbol zeigt, welche Kärtchen zusammengehören. Bis dahin gilt das Symbol, wo die Regeln „Farbe“ sagen."
    letters: "Ein Wagen zeigt seine Farbe, seinen Buchstaben und seine Ladung. Die Wagen fahren in dieser Reihenfolge."
    labels: "Ein Wagen zeigt seine Farbe, sein Schild und seine Ladung. Die Wagen fahren in dieser Reihenfolge."
    hidden: "An seiner Ladung erkennst du, wo ein Wagen im Zug fährt. Die Wagen fahren in dieser Reihenfolge."
    bonus:
      one: "{n} Bonuskärtchen gehört zu keinem Zug. Zum Gewinnen braucht ihr Bonuskärtchen."
      other: "{n} Bonuskärtchen gehören zu keinem Zug. Ihr braucht sie zum Gewinnen."
  set_up:
    title: Vorbereitung
    text: Legt alle Kärtchen verdeckt hin und mischt sie gut. Das jüngste Kind beginnt, dann geht es im Uhrzeigersinn weiter. Noch hat niemand eine Farbe. Wer sammelt zuerst einen ganzen Zug?
  house_rule: "Hausregel: Gibt es weniger Spieler als Züge, lasst die übrigen Züge in der Schachtel. So geht das Spiel viel schneller."
  turn:
    title: Du bist dran
    text: Decke ein Kärtchen auf, sodass alle es sehen, und dann noch eins. Du kannst sie nicht brauchen? Drehe sie an ihrem Platz wieder um und merke sie dir! Jetzt ist das nächste Kind dran.
  pairs:
    title: Zwei von einer Farbe
    text: Zwei Kärtchen einer Farbe sind ein Paar, egal welche Wagen es sind. Dein erstes Paar bestimmt deine Farbe, wenn sie noch frei ist. Von nun an sammelst du nur diese Farbe, und sie gehört dir allein. Nimm dein Paar und decke zwei neue Kärtchen auf!
  attaching:
    title: Einen Wagen anhängen
    text: Gehört ein Wagen deiner Farbe direkt vor oder hinter einen, den du schon hast? Dann braucht er kein Paar. Hänge ihn gleich an und decke weiter auf!
  locomotive:
    title: Die Lok
    text: Sobald du eine Farbe hast, braucht deine Lok kein Paar und keinen Nachbarn. Nimm sie, wenn du sie findest, und decke weiter auf! Der erste Wagen kommt gleich dahinter.
  flipping_on:
    title: Weiter aufdecken
    text: Immer wenn du etwas nimmst, bleibst du dran. Liegt nichts mehr offen, etwa nach einem Paar, deckst du zwei neue Kärtchen auf. Liegt noch eins offen, deckst du nur eins dazu auf. Du kannst sie nicht brauchen? Drehe sie wieder um. Das nächste Kind ist dran.
  variant:
    title: "Variante: das gleiche Bild"
    text: Zeigt dein neues Kärtchen das gleiche Bild wie die offenen? Dann bleibt es auch offen, und du machst weiter. Jedes offene Kärtchen kann ein Paar bilden. Loks mit gleichem Bild passen zusammen, Bonuskärtchen nie.
    offered: Macht vorher aus, ob ihr so spielt.
    "on": Dieses Spiel wird so gespielt.
  winning:
    title: Wer gewinnt
    text: Hat dein Zug seine Lok und alle Wagen, suche die Bonuskärtchen. Decke zwei davon auf, solange du dran bist, und du gewinnst! Niemand darf sie früher oder einzeln nehmen.
  reminder:
    title: Auf einen Blick
    text: Nach jedem Aufdecken gilt die erste Zeile, die passt.
  outcomes:
    win: {short: Gewonnen!, when: "Ein zweites Bonuskärtchen, und dein Zug ist komplett.", then: Du gewinnst!}
    pair: {short: Ein Paar!, when: "Zwei Kärtchen deiner Farbe, oder einer freien, wenn du noch keine hast.", then: Beide nehmen und weitermachen.}
    attach: {short: Anhängen!, when: "Deine Lok, oder dein Wagen, der neben eines deiner Kärtchen gehört.", then: Nehmen und weitermachen.}
    wait: {short: Bleibt offen, when: Es ist das einzige offene Kärtchen., then: Offen lassen und weitermachen.}
    same-picture: {short: Gleiches Bild, when: "In der Variante: das gleiche Bild wie auf den offenen Kärtchen.", then: Offen lassen und weitermachen.}
    miss: {short: Wieder umdrehen, when: Alles andere., then: Umdrehen. Das nächste Kind ist dran!}
  time:
    whole: "Spieldauer für {players} Spieler: {minutes}"
    fewer: "Ohne die übrigen Züge: {minutes}"
  more: So könnt ihr auch spielen
  credit: Erstellt mit lokogen. Angeregt vom Spiel „Lokomotywa“ des Verlags GRAiMY und von Julian Tuwims Gedicht. Ohne Verbindung zum Verlag. Bilder der Bibliothek aus Noto Emoji (Google, Apache-2.0), Schrift Andika (SIL, OFL).
  short_credit: Gemacht mit lokogen. Bilder aus Noto Emoji (Google, Apache-2.0); Schrift Andika (SIL, OFL).
  pairs_game:
    set_up:
      title: Vorbereitung
      text: Legt alle Wagen verdeckt hin und mischt sie gut. Solange die Loks reichen, nimmt sich jedes Kind eine für seine Reihe. Die Bonuskärtchen bleiben in der Schachtel. Das jüngste Kind beginnt.
    turn:
      title: Du bist dran
      text: Decke zwei Wagen auf, sodass alle sie sehen. Ihre Farben sind egal. Schau, was sie geladen haben, und sag es laut. Gehören sie zusammen?
    winning:
      title: Wer gewinnt
      text: Ist der Tisch leer, legt eure Reihen nebeneinander. Die längste gewinnt! Gleich lange Reihen gewinnen gemeinsam.
    alone:
      title: Allein spielen
      text: Zähle, wie oft du dran bist, bis du alle Paare hast. Schaffst du es nächstes Mal schneller?
    easier:
      title: Zum Üben
      text: Nehmt beim ersten Mal nur wenige Paare und legt sie offen hin. Welche gehören zusammen?
    answers:
      title: Die Lösungen
      text: Wagen, die hier nebeneinanderstehen, gehören zusammen.
      framed: In einem Rahmen können Wagen, die dasselbe oder gleich viel zeigen, einander ersetzen.
    brief: "Mischt nur die Wagen, verdeckt. Decke zwei auf. Haben sie denselben Platz in ihren Zügen, sind sie ein Paar: Nimm sie und mach weiter. Die längste Reihe gewinnt."
    stand_in: Auch ein Wagen, der dasselbe oder gleich viel zeigt, kann passen.
    outcomes:
      pair:
        short: Ein Paar!
        when: Sie gehören zusammen.
        then: Anhängen und weitermachen.
      miss:
        short: Wieder umdrehen
        when: Sie gehören nicht zusammen.
        then: Umdrehen. Das nächste Kind!
  together:
    start: Start
    youngest:
      title: Für die Kleinsten
      text: Mit Zweijährigen legt ihr alle Wagen offen hin. Da kommt die Lok! Welcher Wagen gehört dahinter? Und welcher kommt dann? Erzählt, was jeder geladen hat, und baut den ganzen Zug. Tuff, tuff!
    set_up:
      title: Heim, bevor es Nacht wird
      text: Darf es etwas schwerer sein? Legt die Loks offen hin. Mischt die Wagen und zwei Bonuskärtchen verdeckt. Schneidet den Zeiger auf der letzten Seite aus und legt ihn mit dem Pfeil an den Start.
    turn:
      title: Du bist dran
      text: Decke nur ein Kärtchen auf. Dann ist das nächste Kind dran. Ihr dürft euch helfen!
    winning:
      title: Alle gewinnen
      text: Sind alle Wagen angehängt, bevor der Zeiger den Mond erreicht? Dann habt ihr alle gewonnen! Kommt die Nacht zuerst, ist Schlafenszeit. Versucht es am Morgen wieder!
    track:
      title: Vom Morgen bis zur Nacht
      text: Bei jedem Bonuskärtchen rückt der Zeiger ein Feld vor.
    marker:
      title: Der Zeiger
      text: "Schneidet die Sonne an der gestrichelten Linie aus. Ihr Pfeil zeigt auf euer Feld. Sie ist groß, damit niemand sie verschluckt: Nehmt nichts Kleineres."
    few: {one: "Nehmt zwei Züge, jeden mit seinem ersten Wagen.", other: "Nehmt zwei Züge, jeden mit seinen ersten {n} Wagen."}
    brief: Die Loks liegen offen, die Wagen und zwei Bonuskärtchen verdeckt. Der Zeiger steht auf Start. Deckt reihum ein Kärtchen auf. Ist der Wagen an der Reihe, hängt ihr ihn an. Alles andere dreht ihr wieder um. Bei einem Bonuskärtchen rückt der Zeiger vor. Seid ihr fertig, bevor es Nacht wird, gewinnen alle!
    outcomes:
      attach:
        short: Anhängen!
        when: Der Wagen, der in seinem Zug an der Reihe ist.
        then: Häng ihn an!
      miss:
        short: Noch nicht
        when: Jeder andere Wagen.
        then: Allen zeigen und wieder umdrehen.
      step:
        short: Der Tag vergeht
        when: "Ein Bonuskärtchen: Der Tag vergeht."
        then: Zeiger vorrücken, Kärtchen umdrehen.

box:
  tray: Boden
  lid: Deckel
  part: Teil {n} von {total}
  legend: "Erst von Strich zu Strich anritzen, dann ausschneiden, falten, Laschen innen ankleben"
  size: für Kärtchen von {size} mm, {thickness} mm dick
  card: "Am Rahmen ausschneiden, falls markiert falten und in die Schachtel legen"
  glue: kleben
  join: hier das nächste Teil ankleben
bingo:
  name: Bingo
  caller: Zum Aufrufen

calibration:
  title: Drucker-Testblatt
  print: Dieses Blatt mit 100 % beidseitig drucken, an der langen Kante gewendet.
  scale: "1. Maßstab: Das Lineal muss {length} mm lang sein. Sonst „an Seite anpassen“ ausschalten."
  margin: "2. Rand: Sieh dir die Rahmen an den Kanten an. Dein Rand ist die Zahl des äußersten Rahmens, der auf allen vier Seiten vollständig ist."
  turn_over: Drehe das Blatt jetzt um und halte es ans Fenster oder vor eine Lampe.
  flip: "3. Wenden: In welchem Ring scheint der schwarze Punkt durch?"
  long_edge: "Hier: die lange Kante. Alles in Ordnung."
  short_edge: "Hier: die kurze Kante. Wähle beim Drucken die lange Kante oder nimm backs: duplex-short."
  short_edge_studio: "Hier: die kurze Kante. Wähle beim Drucken die lange Kante oder unter Rückseiten die kurze."
  across: "4. Erste Zahl: Welcher Strich liegt auf der senkrechten Linie?"
  down: "5. Zweite Zahl: Welcher Strich liegt auf der waagerechten Linie?"
  save: "6. Speichere den Rand und die beiden Zahlen, zum Beispiel:"
  type: 6. Öffne im Studio {tab}, {section}. Trage den Rand bei „{margin}“ ein, die erste Zahl bei „{right}“ und die zweite bei „{down}“.
