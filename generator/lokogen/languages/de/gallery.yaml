# Model-translated from en/gallery.yaml, which explains the keys.
first-words:
  title: Meine ersten Wörter
  about: Zwei kurze Züge mit Dingen, die schon die Kleinsten kennen.
  words:
    Choo choo!: Tuff, tuff!
little-train:
  title: Mein erster Zug
  about: Ein Zug mit drei großen Wagen, zum gemeinsamen Bauen.
picnic:
  title: Wir fahren zum Picknick
  about: Zwei Züge mit Obst zum Zählen, und alle gewinnen.
farm:
  title: Auf dem Bauernhof
  about: Zwei kurze Züge mit Tierlauten.
  words:
    moo!: muh!
    baa!: mäh!
    oink!: grunz!
    quack!: quak, quak!
bedtime:
  title: Der Gute-Nacht-Zug
  about: Ein kurzes, ruhiges Spiel von der Badewanne bis ins Bett.
  story: Wenn die Sonne untergeht, zündet die Eule die Laterne am Nachtzug an. „Huhu! Alles einsteigen ins Traumland!“
  verses:
    - Der erste Halt ist die Badewanne. Plitsch, platsch! Sogar die Zehen werden sauber.
    - Dann kommt die Zahnbürste. Hin und her und rundherum.
    - Jetzt ein Buch. Nur eine Geschichte. Na gut, vielleicht zwei.
    - Wer gähnt denn da? Das ist der Teddy. Er möchte kuscheln.
    - "Endstation ist dein warmes Bett. Die Räder flüstern: schsch, schsch. Gute Nacht."
birthday:
  title: Der Geburtstagszug
  about: Ein Fest für vier, mit einer Widmung auf dem Deckel.
  story: Tuut, tuut! Was kommt denn da um die Kurve? Der Geburtstagszug! Er fährt nur einmal im Jahr, und heute kommt er zu dir.
  verses:
    - Er bringt eine große Torte. Hol tief Luft und wünsch dir was!
    - Er bringt zwei Geschenke. Eins klappert, eins raschelt. Was mag das sein?
    - Er bringt drei Luftballons. Gut festhalten, sonst fliegt der Wagen davon!
    - Und er bringt vier Cupcakes, für dich und deine Gäste. Alles Gute!
  words:
    Happy birthday, with lots of love!: Alles Liebe zum Geburtstag!
building-site:
  title: Auf der Baustelle
  about: Sechs große Maschinen machen sich der Reihe nach an die Arbeit.
  words:
    crane: Kran
feelings:
  title: Wie fühlst du dich?
  about: Sechs Gesichter zum Benennen und Nachmachen.
  words:
    happy: fröhlich
    sad: traurig
    angry: wütend
    scared: ängstlich
    surprised: überrascht
    tired: müde
shapes:
  title: Der Formenzug
  about: Sechs Formen, vom Kreis bis zum Sechseck.
  words:
    circle: Kreis
seaside:
  title: Am Meer
  about: Meerestiere und Strandspielzeug in Urlaubsfarben.
  words:
    coral: Koralle
    navy: Marine
    sand: Sand
    fish: Fische
    beach toys: Spielzeug
autumn:
  title: Der Herbstzug
  about: Schätze vom Herbstspaziergang, und wer sie sammelt.
spring:
  title: Der Frühlingszug
  about: Die ersten Blumen, Tierkinder und ein Osterei.
draw-your-own:
  title: Mein eigener Zug
  about: Leere Waggons zum Selbermalen.
halloween:
  title: Die kleine Geisterbahn
  about: Ein fröhliches Gespenst zieht Kürbisse voller Überraschungen.
underwater:
  title: Der Wal-Express
  about: Ein Wal zieht Muscheln voller Meerestiere.
castle:
  title: Auf zur Ritterburg!
  about: Der ganze Hofstaat fährt mit, und ganz hinten der Drache.
pirates:
  title: Auf Schatzsuche
  about: Folge der Karte zur Insel und grab den Schatz aus.
  story: „Ahoi!“, rief der Kapitän. „Irgendwo liegt ein Schatz, und dieser Zug wird ihn finden. Wer kommt mit?“
  verses:
    - In einem alten Stiefel steckte eine Karte. Darauf war ein großes Kreuz.
    - Sie setzten die Segel auf ihrem Piratenschiff. Hau ruck, und los!
    - Da kam ein Hai mit furchtbar vielen Zähnen. Aber er wollte nur lächeln.
    - „Land in Sicht!“ Da lag eine Insel, genau wie auf der Karte.
    - „Hier graben!“, krächzte der Papagei, der nie etwas für sich behalten konnte.
    - Her mit der Schaufel! Schipp, schipp, schipp … klonk! Was war wohl in der Truhe?
  words:
    Ahoy!: Ahoi!
space:
  title: Der Sternenexpress
  about: Eine Reise von der Erde zu den Sternen.
  words:
    Moon: Mond
    Saturn: Saturn
    telescope: Teleskop
christmas:
  title: Der Weihnachtszug
  about: Der Weihnachtsmann fährt Geschenke durch den Schnee.
  words:
    Ho ho ho!: Ho, ho, ho!
    reindeer: Rentier
zoo:
  title: Ab in den Zoo!
  about: Acht Waggons voller Tiere, und jeder Zug hat seinen eigenen Lokführer.
  words:
    Tilly: Tilda
    Freddie: Fritz
    Pip: Paula
    Foxy: Felix
dinosaurs:
  title: Der Dino-Express
  about: Lange Namen zum Lernen, vom Ei bis zum T-Rex.
  words:
    diplodocus: Diplodocus
life-cycle:
  title: Vom Laich zum Frosch
  about: "Ein Lebenszyklus: Jeder Wagen ist der nächste Schritt."
counting:
  title: Wir zählen bis zehn
  about: Jeder Waggon hat so viele Dinge geladen, wie seine Zahl sagt.
  words:
    one: eins
    two: zwei
    three: drei
    four: vier
    five: fünf
    six: sechs
    seven: sieben
    eight: acht
    nine: neun
    ten: zehn
locomotive:
  title: Die Lokomotive
  about: Das klassische Spiel, beladen wie in Julian Tuwims Gedicht.
  story: Eines Morgens wachte eine kleine Lok auf und streckte ihre Räder. „Heute ist Jahrmarkt am Meer“, schnaufte sie, „und ich nehme alle mit, die wollen!“
  verses:
    - Zuerst kamen zwei Kühe. „Muh! Ist noch ein Fensterplatz frei?“
    - Dann kamen zwei Pferde. Endlich zog einmal jemand anderes den Wagen!
    - Hungrige Männer stiegen ein. „Gibt es bald Mittagessen?“ Es war sieben Uhr früh.
    - Darum fuhren gleich dahinter die Bananen. Haltet euch gut fest, Bananen!
    - "Sechs Flügel rollten herein. In jeder Kurve sangen sie: pling, plang, plong!"
    - Auch die alte Kanone wollte mit. Sie versprach, nur Konfetti zu schießen.
    - Die Tische waren fürs Picknick. Und die Schränke? Für die Sonntagshüte!
    - „Bauch einziehen!“, brummte der Bär zum Elefanten. „Tunnel!“, riefen die Giraffen und duckten sich.
    - Zwei Schweine kamen angerannt, direkt aus der Pfütze. „Wartet auf uns!“
    - Zuletzt kamen die Truhen voller Überraschungen. Tuut, tuut! Und ab ging es ans Meer.
  words:
    grand pianos: Flügel
    tables and wardrobes: Tische und Schränke
    elephant, bear and giraffes: Elefant, Bär und Giraffen
    trunks and crates: Truhen und Kisten
rhymes:
  file: rhymes.yaml
  about: "Paare: Finde zwei Bilder, deren Namen sich reimen."
first-letters:
  title: Womit fängt es an?
  about: "Paare: Jedes Bild findet seinen Anfangsbuchstaben."
  goal: Finde ein Bild und seinen Anfangsbuchstaben.
picture-words:
  title: Ich kann lesen!
  about: "Paare: Jedes Bild findet sein Wort."
  goal: Finde ein Bild und sein Wort.
school:
  title: Ab in die Schule
  about: Was alles in den Schulranzen gehört.
week:
  title: Die Wochentage
  about: Von Montag bis Sonntag ist jeden Tag etwas los.
  words:
    Monday: Montag
    Tuesday: Dienstag
    Wednesday: Mittwoch
    Thursday: Donnerstag
    Friday: Freitag
    Saturday: Samstag
    Sunday: Sonntag
    off to school: ab zur Schule
    we paint: wir malen
    we play: wir kicken
    we make music: wir trommeln
    we bake: wir backen
    we ride: wir radeln
    we visit: bei Oma und Opa
alphabet:
  file: alphabet.yaml
  about: Ein Waggon für jeden Buchstaben, auch für Ä, Ö, Ü und ß.
months:
  title: Durch das ganze Jahr
  about: Von Januar bis Dezember, mit einem Bild für jeden Monat.
  words:
    January: Januar
    February: Februar
    March: März
    April: April
    May: Mai
    June: Juni
    July: Juli
    August: August
    September: September
    October: Oktober
    November: November
    December: Dezember
sums-and-dots:
  title: Wie viel ist das?
  about: "Paare: Jede Aufgabe findet ihr Ergebnis in Punkten."
  goal: Finde eine Aufgabe und ihr Ergebnis in Punkten.
sums:
  title: Rechnen bis zehn
  about: Das Ergebnis verrät, wohin der Waggon gehört.
clocks:
  title: Wie spät ist es?
  about: Bring volle und halbe Stunden in die richtige Reihenfolge.
  words:
    one o’clock: ein Uhr
    half past one: halb zwei
    two o’clock: zwei Uhr
    half past two: halb drei
    three o’clock: drei Uhr
    half past three: halb vier
