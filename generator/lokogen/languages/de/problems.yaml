# Model-translated from en/problems.yaml, which explains the keys.

too-few-colours:
  message: das Spiel hat nur eine Farbe
  why: Jeder Spieler sammelt einen eigenen Zug, also brauchen zwei Spieler zwei Farben.
  hint: Nenne mindestens zwei oder lass `colours` weg, dann gibt es Rot, Gelb, Grün und Blau.
  cases:
    none:
      message: das Spiel hat keine Farben
too-many-players:
  message: "{players} Spieler brauchen {players} Farben, das Spiel hat aber nur {colours}"
  why: Jeder Spieler sammelt einen Zug, den niemand sonst nehmen darf.
  hint:
    one: Füge {n} Farbe hinzu oder senke `players` auf {colours}.
    other: Füge {n} Farben hinzu oder senke `players` auf {colours}.
  cases:
    past-limit:
      hint: Senke `players` auf {colours}.
    flag:
      why: ""
      hint: Nimm --players {colours} oder weniger.
colour-twice:
  message: die Farbe {colour} steht auch {where}
  why: Zwei Züge in derselben Farbe würde man verwechseln.
  hint: Entferne einen der beiden oder gib ihm eine andere Farbe.
ink-twice:
  message: "{first} und {second} haben denselben Farbton: {ink}"
  why: Die Spieler könnten die beiden Züge nicht unterscheiden.
  hint: Gib einem der beiden mit `ink` einen anderen Farbton.
symbol-twice:
  message: "{first} und {second} haben dasselbe Symbol: {symbol}"
  why: Wer farbenblind ist oder mit einem grauen Ausdruck spielt, richtet sich nach dem Symbol.
  hint: Gib einem der Züge ein anderes `symbol` oder lass die Angabe weg, dann bekommt er ein freies.
no-wagons:
  message: das Spiel hat keine Wagen
  why: Eine Farbe bekommt man, indem man zwei ihrer Kärtchen findet.
  hint: "Zähle die Bilder der Wagen auf: `wagons: [Kuh, Pferd, Schwein]`"
  cases:
    some-trains:
      message:
        one: der Zug der Farbe {trains:and} hat keine Wagen
        other: die Züge der Farben {trains:and} haben keine Wagen
      hint: Füge Wagen ohne `colour` hinzu; sie gelten für jeden Zug.
two-locomotives:
  message: "der Zug der Farbe {colour} hat zwei Loks: Die andere steht {where}"
  why: Ein Zug hat nur eine Lok, und ein Eintrag ohne `colour` gilt für jeden Zug.
  hint: Entferne eine oder gib jeder mit `colour` eine eigene Farbe.
  cases:
    every-train:
      message: "jeder Zug hat zwei Loks: Die andere steht {where}"
number-twice:
  message: Wagen {number} steht auch {where}
  why: In einem Zug kommt jede Nummer nur einmal vor.
  hint: Gib einem der beiden eine andere Nummer, oder mit `colour` eine Farbe, wenn er nur zu einem Zug gehören soll.
  cases:
    one-train:
      message: Wagen {number} des Zuges der Farbe {colour} steht auch {where}
      hint: Gib einem der beiden eine andere Nummer.
    counted-on:
      why: In einem Zug kommt jede Nummer nur einmal vor. Ein Wagen ohne `number` folgt auf den Wagen davor.
wagon-gap:
  message: Wagen {first} fehlt
  why: Wagen lassen sich nur an ihre Nachbarn anhängen, also käme niemand von {before} bis {after}.
  hint: Füge einen Wagen mit der Nummer {first} hinzu oder ändere diese {number} in {first}.
  cases:
    several:
      message: die Wagen {first} bis {last} fehlen
      hint: Füge die fehlenden Wagen hinzu oder ändere diese {number} in {first}.
    some-trains:
      message:
        one: dem Zug der Farbe {trains:and} fehlt Wagen {first}
        other: den Zügen der Farben {trains:and} fehlt Wagen {first}
    several-in-some-trains:
      message:
        one: dem Zug der Farbe {trains:and} fehlen die Wagen {first} bis {last}
        other: den Zügen der Farben {trains:and} fehlen die Wagen {first} bis {last}
      hint: Füge die fehlenden Wagen hinzu oder ändere diese {number} in {first}.
colour-not-in-deck:
  message: das Spiel hat keine Farbe {typed:code}
  why: Dieses Kärtchen würde zu keinem Zug gehören.
  hint: Wähle {choices:or} oder trage die Farbe bei `colours` ein.
  cases:
    near:
      hint: Meintest du `{near}`?
    no-colours:
      hint: Trage die Farbe bei `colours` ein.
too-few-bonus:
  message: zum Gewinnen braucht man zwei Bonuskärtchen, das Spiel hat aber nur eines
  why: Wer einen kompletten Zug hat, gewinnt, indem er beide in einem Spielzug aufdeckt.
  hint: Nenne zwei oder lass `bonus` weg, dann gibt es einen Bahnhof und ein Signal.
  cases:
    none:
      message: zum Gewinnen braucht man zwei Bonuskärtchen, das Spiel hat aber keines
    together:
      message: dieses Spiel braucht zwei Bonuskärtchen, und es gibt weniger
      why: Sie rücken den Zeiger zur Nacht.
bonus-with-colour:
  message: ein Bonuskärtchen kann keine Farbe haben
  why: "Bonuskärtchen gehören zu keinem Zug: Wer seinen Zug zuerst komplett hat, sucht nach ihnen."
  hint: Entferne die Farbe oder verschiebe dieses Kärtchen zu `wagons`.
variant-no-match:
  message: die Variante „das gleiche Bild“ ist eingeschaltet, aber kein Bild kommt auf zwei Kärtchen vor
  why: Die Variante käme nie ins Spiel.
  hint: "Gib einem Wagen in jedem Zug das gleiche Bild oder schreibe `same_picture: false`."
variant-picture-twice:
  message: die Wagen {first} und {second} haben das gleiche Bild
  why: In der Variante „das gleiche Bild“ muss jedes Bild für genau eine Nummer stehen.
  hint: "Ändere eines der Bilder oder seine Anzahl (`count`), oder schreibe `same_picture: false`."
variant-bonus-picture:
  message: ein Bonuskärtchen hat das gleiche Bild wie Wagen {number}
  why: In der Variante „das gleiche Bild“ würden die Spieler denken, dass die beiden zusammenpassen.
  hint: "Gib einem der beiden ein anderes Bild oder schreibe `same_picture: false`."
unequal-trains:
  message:
    one: "der Zug der Farbe {trains:and} ist kürzer: Er hat {wagons}, der Zug der Farbe {longest} dagegen {most}"
    other: "die Züge der Farben {trains:and} sind kürzer: Sie haben {wagons}, der Zug der Farbe {longest} dagegen {most}"
  why: Wer einen kürzeren Zug sammelt, ist im Vorteil.
  hint: Gib jedem Zug gleich viele Wagen, es sei denn, das jüngste Kind soll einen Vorsprung bekommen.
one-wagon:
  message: jeder Zug hat nur einen Wagen
  why: So ein Zug ist mit dem ersten Paar komplett, und es gibt nichts anzuhängen.
  hint: Füge Wagen hinzu. In eckigen Klammern gehören Kommas dazwischen.
  cases:
    some-trains:
      message:
        one: der Zug der Farbe {trains:and} hat nur einen Wagen
        other: die Züge der Farben {trains:and} haben nur je einen Wagen
not-from-one:
  message: die Nummern beginnen bei {number}
  why: Das Spiel funktioniert mit Wagen {number} hinter der Lok, aber Kinder suchen dort Wagen 1.
  hint: Nummeriere die Wagen ab 1. Soll etwas anderes darauf stehen, nimm `label`.
  cases:
    some-trains:
      message:
        one: beim Zug der Farbe {trains:and} beginnen die Nummern bei {number}
        other: bei den Zügen der Farben {trains:and} beginnen die Nummern bei {number}
label-twice:
  message: die Wagen {first} und {second} zeigen beide „{label}“
  why: Am Etikett sehen die Spieler, wo ein Wagen angehängt wird.
  hint: Gib jedem Wagen ein eigenes Etikett.
extra-bonus:
  message:
    one: das Spiel hat {n} Bonuskärtchen, üblich sind zwei
    other: das Spiel hat {n} Bonuskärtchen, üblich sind zwei
  why: Zwei beliebige davon genügen zum Gewinnen, also ist die Partie früher zu Ende. Das steht dann auch im Regelheft.
  hint: Behalte zwei, wenn du wie üblich spielen möchtest.
picture-twice:
  message: die Wagen {first} und {second} haben das gleiche Bild
  why: Kinder merken sich einen Wagen an seinem Bild und werden die beiden verwechseln. Die Variante „das gleiche Bild“ lässt sich so nicht spielen.
  hint: Ändere eines der Bilder oder seine Anzahl (`count`).
inks-alike:
  message: "{first} und {second} sehen sich ähnlich"
  why: Diese beiden Züge wären nur an den Symbolen zu unterscheiden.
  hint: Mach einen Farbton heller oder dunkler. Rot, Gelb, Grün, Blau, Orange und Lila eignen sich für alle.
  cases:
    protan:
      message: "{first} und {second} sehen für Spieler mit Rot-Grün-Blindheit (Protanopie) ähnlich aus"
    deutan:
      message: "{first} und {second} sehen für Spieler mit Rot-Grün-Blindheit (Deuteranopie) ähnlich aus"
    tritan:
      message: "{first} und {second} sehen für Spieler mit Blau-Gelb-Blindheit (Tritanopie) ähnlich aus"
ink-too-pale:
  message: die Farbe {colour} ist so blass, dass sie auf dem Hintergrund des Kärtchens verschwindet
  why: Die Farbe eines Kärtchens muss man über den ganzen Tisch erkennen.
  hint: Wähle einen dunkleren oder kräftigeren Farbton.

caption-too-long:
  message: die Beschriftung „{text}“ passt nicht auf ein Kärtchen von {size} mm
  why: Selbst auf mehrere Zeilen verteilt müsste sie kleiner als {points} pt sein.
  hint: Kürze den Text oder drucke mit `tile_size` größere Kärtchen.
label-too-long:
  message: das Etikett „{text}“ passt nicht auf ein Kärtchen von {size} mm
  why: Es müsste kleiner als {points} pt sein.
  hint: Kürze den Text oder drucke mit `tile_size` größere Kärtchen.
text-does-not-fit:
  message: "der Text {typed:code} passt nicht auf ein Kärtchen von {size} mm"
  why: "Er müsste kleiner als {points} pt sein."
  hint: "Kürze ihn, oder drucke mit `tile_size` größere Kärtchen."
caption-small:
  message: die Beschriftung „{text}“ musste auf {points:.1f} pt verkleinert werden
  why: Das ist für Leseanfänger schwer zu entziffern.
  hint: Kürze den Text oder drucke mit `tile_size` größere Kärtchen.
caption-left-out:
  message: der Name des Bildes, „{text}“, ist zu lang für ein Kärtchen von {size} mm und wird weggelassen
  hint: 'Gib dem Kärtchen mit `caption` eine kürzere Beschriftung oder mit `caption: ""` gar keine.'
letters-missing:
  message: die Schriftart hat kein Zeichen für {letters:list}
  why: Gedruckt würde stattdessen ein leeres Kästchen.
  hint: "Nenne eine TrueType-Schriftart, in der das vorkommt, mit einer Zeile wie `font: fonts/own.ttf`."
  cases:
    emoji:
      hint: Nimm es heraus; ein Emoji darf bei `picture` stehen, aber nicht im Text.
script-unsupported:
  message: "der Schrift fehlen diese Buchstaben: {script}"
  hint: "Nenne eine Schrift, die sie hat, mit einer Zeile wie `font: fonts/own.ttf`."
font-unused:
  message: "kein Text braucht die Schrift `{name}`"
  why: "`font` gilt nur für Buchstaben, die der eingebauten Schrift fehlen."
  hint: "Um die Kärtchen darin zu setzen, schreibe `caption_font` statt `font`."
caption-font-lacks:
  message: "in `{name}` fehlt {letters:list}"
  why: "Diese Buchstaben werden in einer anderen Schrift gedruckt und passen nicht dazu."
  hint: "Wähle eine Schrift mit den Buchstaben deiner Sprache."
font-missing:
  message: es gibt keine Schriftdatei `{name}`
  hint: Nenne eine .ttf-Datei. Ein Pfad beginnt in dem Ordner, in dem die Spieldatei liegt.
font-unreadable:
  message: "`{name}` ist keine Schrift, die sich in ein PDF einbetten lässt"
  why: "Sie muss Umrisse haben und das Einbetten erlauben."
  hint: "Nimm eine .ttf-, .otf- oder .ttc-Datei; die meisten .woff-Schriften gibt es auch so."
  cases:
    damaged:
      message: "`{name}` ist beschädigt: {letters:list} lässt sich nicht zeichnen"
      why: ""
      hint: "Lade die Schrift neu herunter, oder wähle eine andere."
    too-large:
      message: "`{name}` ist größer als die Grenze von {limit} MB"
      why: ""
      hint: Wähle eine kleinere Schriftdatei.
picture-unknown:
  message: es gibt kein Bild namens `{name}`
  hint: "Suche mit `lokogen pictures WORT` oder nenne eine eigene Bilddatei. Um das Wort selbst zu drucken, schreibe {{text: {name:quoted}}}."
  cases:
    near:
      hint: "Meintest du {near:or-code}? Suche mit `lokogen pictures WORT` oder nenne eine eigene Bilddatei. Um das Wort selbst zu drucken, schreibe {{text: {name:quoted}}}."
    as-text:
      hint: "Um es als Text zu drucken, schreibe {{text: {name:quoted}}}."
picture-ambiguous:
  message: "`{name}` passt zu mehr als einem Bild"
  hint: Meintest du {choices:or-code}?
picture-file-missing:
  message: es gibt keine Datei `{name}`
  hint: Prüfe den Namen. Ein Pfad beginnt in dem Ordner, in dem die Spieldatei liegt.
  cases:
    near:
      hint: Meintest du `{near}`?
picture-is-address:
  message: "`{name}` ist eine Internetadresse, keine Datei"
  why: lokogen geht nie ins Internet.
  hint: Speichere das Bild neben der Spieldatei und schreibe hier den Dateinamen hin.
picture-is-folder:
  message: "`{name}` ist ein Ordner, kein Bild"
  hint: Nenne eine Datei darin. `lokogen new --photos` macht aus einem ganzen Ordner ein Spiel.
picture-is-pdf:
  message: "`{name}` ist ein PDF-Dokument, kein Bild"
  hint: Exportiere die Seite als PNG oder SVG oder mach ein Bildschirmfoto davon.
picture-empty:
  message: "`{name}` ist eine leere Datei"
  hint: Kopiere das Bild noch einmal. Liegt es in der Cloud, lade es zuerst herunter.
language-missing:
  message: "das Spiel nennt seine Sprache nicht, und `{name}` wurde als Wort dieser Sprache gelesen: {language}"
  why: "Die Regeln werden auf Englisch gedruckt."
  hint: "Füge die Zeile `language: {tag}` hinzu."
picture-damaged:
  message: "`{name}` ist beschädigt oder unvollständig"
  why: Das passiert, wenn das Herunterladen oder Kopieren mittendrin abbricht.
  hint: Kopiere das Bild noch einmal von dort, wo du es herhast.
picture-format:
  message: "`{name}` ist kein Bild, das lokogen lesen kann"
  hint: Öffne es und speichere es als JPEG, PNG, WebP, GIF, HEIC oder SVG.
picture-unreadable:
  message: "`{name}` lässt sich nicht öffnen ({cause})"
  hint: Prüfe, ob es sich in einem Bildbetrachter öffnen lässt und kein anderes Programm es blockiert.
picture-invisible:
  message: "`{name}` zeigt nichts: Das Bild ist ganz durchsichtig"
  hint: Wähle ein anderes Bild oder schreibe `blank` für einen leeren Wagen.
picture-has-pages:
  message: "`{name}` hat {n} Seiten, und nur die erste wird gedruckt"
  hint: "Gib jeder Seite einen eigenen Wagen, mit `page: 1`, `page: 2` und so weiter."
picture-page-missing:
  message: "`{name}` hat keine Seite {page}"
  hint: "Schreibe bei `page` eine Zahl von 1 bis {n}, oder lass es weg."
picture-too-large:
  message: "`{name}` ist {size} MB groß, erlaubt sind höchstens {limit} MB"
  hint: Speichere eine kleinere Kopie als JPEG oder PNG. 1000 Pixel Breite sind für ein Kärtchen mehr als genug.
picture-too-many-pixels:
  message: "`{name}` hat {size} Megapixel, erlaubt sind höchstens {limit}"
  hint: Speichere eine kleinere Kopie. 1000 Pixel Breite sind für ein Kärtchen mehr als genug.
picture-out-of-memory:
  message: "`{name}` ist zu groß zum Entpacken"
  hint: Speichere eine kleinere Kopie. 1000 Pixel Breite sind für ein Kärtchen mehr als genug.
picture-beyond-browser:
  message: "`{name}` ist ein {format}-Bild, das dieser Browser nicht öffnen kann"
  hint: "Speichere es als JPEG und füge diese Datei hinzu."
  cases:
    large:
      message: "`{name}` ist zu groß, um es im Browser zu entpacken"
picture-blurry:
  message: "`{name}` ist zu klein für einen scharfen Druck"
  why: Das Bild würde mit {dpi} Punkten pro Zoll gedruckt, und unter {least} wirkt es unscharf.
  hint: "Nimm das Original, wenn du es hast: Messenger und Webseiten verkleinern Bilder."
theme-missing:
  message: "im Ordner `{name}` liegt kein Thema"
  why: "Ein Thema ist ein Ordner mit einer `theme.yaml` und wird vom Ordner des Spiels aus gesucht."
  hint: "Prüfe den Namen, oder beginne ein Thema mit `lokogen theme ORDNER`."
part-not-square:
  message: "`{name}` ist nicht quadratisch"
  why: "Es steht für das ganze Kärtchen und wird darum beschnitten oder verkleinert."
  hint: "Gib ihm eine quadratische Seite, und zeichne es dort, wo es auf dem Kärtchen sein soll."
part-hides-loads:
  message: "`{name}` ist so unruhig, dass die Ladungen darin untergehen"
  why: "lokogen hellt es hinter ihnen auf, was vielleicht nicht reicht."
  hint: "Wähle ein Bild, dessen Mitte hell und ruhig ist."
  cases:
    dark:
      message: "`{name}` ist so dunkel, dass die Ladungen darin untergehen"
    wagon:
      message: "`{name}` verdeckt viel von der Ladung"
      why: "Ein Wagen wird vor das gezeichnet, was er trägt."
      hint: "Lass die obere Hälfte seiner Seite frei."
no-colouring-sheet:
  message: "in `{name}` ist der Zug zum Anmalen nicht zu finden"
  why: "Er wird an den vier schwarzen Quadraten in den Ecken der Seite erkannt."
  hint: "Fotografiere die ganze Seite noch einmal, flach und bei gutem Licht. Für eine eigene Zeichnung nimm `locomotive` oder `wagon`."
back-shows-drift:
  message: "eine Rückseite mit nur einem Bild zeigt, wie weit der Drucker versetzt"
  why: "Ist das von Bogen zu Bogen anders, erkennt ein Kind die Kärtchen an der Rückseite."
  hint: "Drucke mit `backs: fold`, oder nimm `picture` für ein Muster."
svg-broken:
  message: "`{name}` ist keine lesbare Zeichnung (die Datei ist beschädigt)"
  hint: Speichere die Zeichnung noch einmal als normales SVG oder exportiere sie als PNG.
  cases:
    xml:
      message: "`{name}` ist keine lesbare Zeichnung (ihr XML hat in Zeile {line} einen Fehler)"
    other-root:
      message: "`{name}` ist keine lesbare Zeichnung (die Datei beginnt mit <{tag}> statt mit <svg>)"
    inner-damaged:
      message: "`{name}` ist keine lesbare Zeichnung (ein Bild darin ist beschädigt)"
    inner-format:
      message: "`{name}` ist keine lesbare Zeichnung (ein Bild darin ist kein PNG, JPEG, GIF, WebP oder SVG)"
svg-too-complex:
  message: die Zeichnung `{name}` ist zu kompliziert zum Drucken
  hint: Exportiere sie als PNG und nenne stattdessen diese Datei.
svg-part-missing:
  message: "der Text „{typed}“ in `{name}` wird nicht gedruckt"
  why: "Er steht in einem Textrahmen, den nur wenige Programme zeichnen können."
  hint: "Wandle den Text im Zeichenprogramm in Pfade um, oder exportiere die Zeichnung als PNG."
  cases:
    colour:
      message: "die Farbe `{typed}` in `{name}` ist unbekannt"
      why: "Was damit gemalt ist, bekommt eine andere Farbe."
      hint: "Exportiere die Zeichnung als PNG."
    emoji:
      message: "das Emoji {typed} in `{name}` wird vielleicht als leeres Kästchen gedruckt"
      why: "Es ist dort Text und braucht eine Schrift."
      hint: "Schreibe das Emoji selbst als `picture` des Wagens, oder exportiere die Zeichnung als PNG."
svg-links-outside:
  message: "`{name}` holt einen Teil des Bildes aus `{link}`"
  why: Ein SVG darf weder andere Dateien noch das Internet nutzen, also würde dieser Teil fehlen.
  hint: Bette verknüpfte Bilder ein, wenn du die Zeichnung speicherst, oder exportiere sie als PNG.
svg-entity:
  message: "`{name}` enthält die XML-Entität `{entity}`, die sich nicht gefahrlos auflösen lässt"
  why: Entitäten können andere Dateien lesen oder wachsen, bis der Arbeitsspeicher voll ist.
  hint: Speichere die Zeichnung noch einmal als normales SVG oder exportiere sie als PNG.

unknown-key:
  message: unbekannter Schlüssel {typed:code}
  hint: Hier kannst du {choices:or} verwenden.
  cases:
    near:
      hint: Meintest du `{near}`?
    belongs-at-top:
      hint: "`{key}` gehört an den Anfang einer Zeile, ohne Leerzeichen davor."
    belongs-in-item:
      hint: "`{key}` gehört in einen Eintrag von `{parent}`."
    belongs-under:
      hint: "`{key}` gehört eingerückt unter `{parent}:`."
key-twice:
  message: "`{key}` steht auch in Zeile {line}"
  why: Nur eine der beiden Angaben könnte gelten.
  hint: Fasse die beiden zusammen oder entferne eine.
  cases:
    in-item:
      hint: Entferne eine der beiden. Wenn hier ein neuer Eintrag beginnt, setze einen Bindestrich davor.
bad-value:
  message: "{what} kann nicht {typed:code} sein"
  hint: Wähle {choices:or}.
  cases:
    near:
      hint: Meintest du `{near}`?
    no-such-symbol:
      message: es gibt kein Symbol namens {typed:code}
    no-such-theme:
      message: es gibt keine Landschaft namens {typed:code}
    near-theme: {hint: "Meintest du `{near}`? Es gibt diese Landschaften: {choices:and}."}
    no-such-setting:
      message: es gibt keine Druckeinstellung namens {typed:code}
    no-such-language:
      message: lokogen kennt die Sprache {typed:code} nicht
    no-such-paper:
      message: es gibt kein Papierformat namens {typed:code}
      hint: Wähle {choices:or} oder gib Breite und Höhe an, etwa 210x297 oder 8x10in.
    not-whole:
      message: "{what} muss eine ganze Zahl sein, nicht {typed:code}"
      hint: Schreibe eine ganze Zahl von {least} bis {most}, in Ziffern.
    too-high:
      message: "{what} ist {typed:code}, darf aber höchstens {most} sein"
      hint: Schreibe eine ganze Zahl von {least} bis {most}, in Ziffern.
    too-low:
      message: "{what} ist {typed:code}, muss aber mindestens {least} sein"
      hint: Schreibe eine ganze Zahl von {least} bis {most}, in Ziffern.
    not-in-range:
      message: "{what} muss eine Zahl von {least} bis {most} sein, nicht {typed:code}"
      hint: "Schreibe sie in Ziffern, zum Beispiel 1.5."
    not-a-time:
      message: "{typed:code} ist keine Uhrzeit"
      hint: "Schreibe Stunden und Minuten, von 0:00 bis 24:00, zum Beispiel 7:30."
    wagons-by-colour:
      message: "die eigenen Wagen eines Zuges stehen in seiner Farbe"
      hint: "Schreibe `{mended}`."
    not-memory:
      message: "{typed:code} ist weder `all` noch eine Anzahl von Kärtchen"
      hint: Schreibe eine ganze Zahl von {least} bis {most}, in Ziffern.
    not-a-switch:
      message: "{typed:code} ist weder true noch false"
      hint: Schreibe `true` (ja) oder `false` (nein).
    not-players:
      message: "{typed:code} ist keine Spielerzahl"
      hint: Schreibe eine Zahl wie 3 oder einen Bereich wie 2-4.
    one-player:
      message: das Spiel braucht mindestens 2 Spieler
      hint: Schreibe eine Zahl wie 3 oder einen Bereich wie 2-4.
    not-an-ink:
      message: "{typed:code} ist kein Farbton"
      hint: Schreibe ihn wie "#0b7a75", mit den Anführungszeichen, oder wie rgb(11, 122, 117).
    not-a-length:
      message: "{what} muss ein Längenmaß sein, nicht {typed:code}"
      hint: "Schreibe Millimeter, etwa 45, oder gib eine Einheit an: 4.5 cm, 2 in."
    length-out-of-range:
      message: "{what} beträgt {length} mm, muss aber zwischen {least} und {most} mm liegen"
      hint: Wähle ein Maß in diesem Bereich.
    meant-centimetres:
      hint: Eine Zahl ohne Einheit gilt als Millimeter. Für Zentimeter schreibe `cm` dazu.
    not-two-numbers:
      message: "{what} muss aus zwei Zahlen bestehen, nicht aus {typed:code}"
      hint: Schreibe es wie {example}, bei Dezimalzahlen mit Punkt statt Komma.
    not-a-percentage:
      message: "{what} braucht Prozentwerte von 0 bis 100, nicht {typed:code}"
      hint: "Gib an, wie weit rechts und wie weit unten der Punkt liegt: [50, 50] ist die Mitte."
    counted-too-high:
      message: die Nummer dieses Wagens läge über der Grenze von {most}
      hint: Beginne mit einer kleineren Nummer.
    two-numbers:
      message: dieser Wagen hat zugleich die Nummern {first} und {second}
      hint: Entferne bei ihm `number`.
    not-a-window:
      message: "{typed:code} ist kein Platz für ein Fenster"
      hint: "Schreibe Abstand von links, von oben und die Breite, von 100, etwa `[59, 30, 28]`; oder `none`."
unknown-colour:
  message: es gibt keine Farbe namens {typed:code}
  hint: 'Wähle {choices:or}. Eine eigene Farbe braucht einen Namen und einen Farbton: {{name: {name}, ink: "{ink}"}}'
  cases:
    near:
      hint: 'Meintest du `{near}`? Eine eigene Farbe braucht einen Namen und einen Farbton: {{name: {name}, ink: "{ink}"}}'
colour-without-name:
  message: diese Farbe hat keinen Namen
  why: Das Regelheft nennt jeden Zug nach seiner Farbe.
  hint: "Gib ihr einen, etwa `name: kirschrot`."
needs-list:
  message: "`{key}` muss eine Liste sein"
  hint: "Beginne jeden Eintrag in einer eigenen Zeile mit einem Bindestrich oder schreibe `{key}: [eins, zwei]`."
  cases:
    one-line:
      hint: Schreibe {mended:code}.
needs-keys:
  message: "`{key}` braucht eigene Schlüssel, etwa `{example}`"
  hint: "Schreibe jede Angabe als `Schlüssel: Wert` in eine eigene Zeile unter `{key}:`, eingerückt und ohne Bindestrich."
  cases:
    first-line:
      message: ein Eintrag mit Schlüsseln braucht auch in seiner ersten Zeile einen
      hint: Schreibe {mended:code} oder, bei einer Farbe, `- name:`.
needs-one-value:
  message: "{what} braucht einen einzelnen Wert, keine Liste"
  hint: Schreibe den Wert direkt hinter seinen Schlüssel und setze ihn in Anführungszeichen, wenn er einen Doppelpunkt enthält.
  cases:
    more-keys:
      message: "{what} braucht einen einzelnen Wert, keine weiteren Schlüssel"
    in-brackets:
      hint: Wenn die Klammern dazugehören, schreibe {typed:quoted}.
empty-item:
  message: dieser Eintrag von `{key}` ist leer
  hint: Fülle ihn aus oder entferne ihn.
  cases:
    tile:
      hint: Fülle ihn aus oder entferne ihn. Für ein Kärtchen ohne Bild schreibe `blank`.
hash-in-text:
  message: "{typed:code} wurde als Kommentar gelesen"
  why: Ein `#` nach einem Leerzeichen beginnt einen Kommentar, und der gehört nicht zum Spiel.
  hint: Soll es zum Text gehören, schreibe {whole:quoted}. Ist es ein Kommentar, setze ein Leerzeichen hinter das `#`.
dash-indented:
  message: "{typed:code} ist zu weit eingerückt"
  why: "Es wurde als Fortsetzung der Zeile darüber gelesen, aus der {whole:quoted} wurde."
  hint: "Setze den Strich genau unter die anderen Striche der Liste. Ist dieser Text gemeint, setze ihn in Anführungszeichen."
ampersand-in-text:
  message: "{what} wurde ohne {typed:code} gelesen"
  why: Am Anfang eines Wertes gibt `&` ihm einen Namen, mit dem man ihn wiederholen kann.
  hint: Soll es gedruckt werden, setze den ganzen Text in Anführungszeichen.
too-many-colours:
  message: das Spiel hat {count:,} Farben, erlaubt sind höchstens {limit}
  why: Mehr Züge könnten die Spieler nicht unterscheiden.
  hint: Entferne einige. Eine Farbe pro Spieler genügt.
too-many-tiles:
  message: ein Zug hat mehr als die erlaubten {limit} Wagen
  hint: Entferne einige oder verteile sie auf mehrere Spiele.
  cases:
    locomotives:
      message: es gibt mehr Loks als die erlaubten {limit} Züge
    bonus:
      message: das Spiel hat mehr als die erlaubten {limit} Bonuskärtchen
    table:
      hint: "Nimm einen Teil, etwa mit --rows 2-11. Fünf bis zehn ergeben ein gutes Spiel."
    new-deck:
      message: das wären {count} Wagen, erlaubt sind höchstens {limit}
      hint: Wähle die besten aus. Fünf bis zehn ergeben ein gutes Spiel.
too-many-pictures:
  message: dieses Kärtchen hat {count:,} Bilder, erlaubt sind höchstens {limit}
  why: Noch mehr Bilder wären zu klein, um sie zu erkennen.
  hint: Nimm weniger Bilder oder eine kleinere Zahl bei `count`.
two-loads:
  message: "dieses Kärtchen hat sowohl `{first}` als auch `{second}`"
  why: "Ein Kärtchen hat eine Ladung: Bilder mit ihrem `count`, oder `text`, `dice`, `dots` oder `clock`."
  hint: "Entferne eines. Für Wörter unter einem Bild gibt es `caption`."
text-too-long:
  message: "{what} hat {count:,} Zeichen, erlaubt sind höchstens {limit:,}"
  hint: Kürze den Text.
format-too-new:
  message: das Spiel hat das Format {typed:code}, dieses lokogen liest aber nur Formate bis {newest}
  hint: Installiere eine neuere Version von lokogen.
too-many-problems:
  message: das Lesen wurde nach {limit} Fehlern abgebrochen
  hint: Behebe diese Fehler und prüfe das Spiel noch einmal.

deck-not-found:
  message: diese Spieldatei gibt es nicht
  hint: Prüfe den Namen und den Ordner oder lege mit `lokogen new` ein Spiel an.
  cases:
    near:
      hint: Meintest du {near}?
    to-copy:
      hint: "Diese Spiele werden mitgeliefert: {decks:list}."
no-edition:
  message: "das Spiel `{name}` hat keine Ausgabe in der Sprache `{code}`"
  hint: "Wähle {choices:or}."
  cases:
    own-deck:
      message: "nur die mitgelieferten Spiele haben Ausgaben"
      hint: "Schreibe `language: {code}` in die Datei."
deck-is-folder:
  message: das ist ein Ordner, keine Spieldatei
  hint: Nenne die Spieldatei selbst, etwa {example}.
deck-unreadable:
  message: "die Spieldatei lässt sich nicht öffnen: {cause}"
  hint: Prüfe, ob du sie lesen darfst und kein anderes Programm sie sperrt.
deck-too-large:
  message: die Spieldatei ist größer als die erlaubten {limit} MB
  why: Eine Spieldatei ist ein kurzer Text, der die Bilder nur nennt und nicht enthält.
  hint: Prüfe, ob es die richtige Datei ist.
nested-too-deep:
  message: die Listen sind tiefer verschachtelt als die erlaubten {limit} Ebenen
  why: Ein Spiel braucht höchstens vier Ebenen.
  hint: Suche nach Klammern, die geöffnet und nie geschlossen werden.
too-many-nodes:
  message: das Spiel enthält mehr als die erlaubten {limit:,} Schlüssel und Werte
  why: Jedes `*name` zählt so viel wie alles, was es wiederholt.
  hint: Kürze die Spieldatei oder wiederhole weniger darin.
not-text:
  message: das ist keine Textdatei
  hint: "Prüfe, ob es die richtige Datei ist, und speichere sie als reinen Text (in TextEdit: Format, In reinen Text umwandeln)."
  cases:
    zip:
      message: das ist eine Word-, Excel- oder ZIP-Datei, kein reiner Text
    old-office:
      message: das ist eine Word- oder Excel-Datei, kein reiner Text
    rtf:
      message: das ist ein formatiertes Dokument (RTF), kein reiner Text
    pdf:
      message: das ist ein PDF, kein reiner Text
    picture:
      message: das ist ein Bild, kein reiner Text
    compressed:
      message: das ist eine komprimierte Datei, kein reiner Text
not-a-deck:
  message: die Datei beginnt nicht mit einem Schlüssel wie `wagons:`
  hint: "Das kleinste Spiel hat nur eine Zeile: `wagons: [Kuh, Pferd, Schwein, Schaf, Ente]`"
  cases:
    empty:
      message: die Spieldatei ist leer
    table:
      hint: "Für ein Spiel aus einer Wortliste: lokogen new my.yaml --table \"{path}\""
second-document:
  message: hier beginnt ein zweites Spiel
  why: Eine Zeile mit `---` beendet ein Spiel und beginnt ein neues, aber in eine Datei passt nur eines.
  hint: Entferne das `---` darüber oder verschiebe den Rest in eine eigene Datei.
encoding-assumed:
  message: die Datei ist nicht in UTF-8 gespeichert und wurde deshalb als {encoding} gelesen
  why: Das ist für die Sprache des Spiels ({language}) üblich. Stimmt es hier nicht, werden Umlaute und Buchstaben mit Akzent falsch gedruckt.
  hint: "Speichere die Datei mit der Codierung UTF-8 (im Windows-Editor: Datei, Speichern unter, Codierung)."
  cases:
    table:
      message: die Tabelle ist nicht in UTF-8 gespeichert und wurde deshalb als {encoding} gelesen
      why: ""
      hint: Wenn Buchstaben falsch erscheinen, gib --language an oder speichere die Tabelle als xlsx oder als CSV UTF-8.
encoding-broken:
  message: ein Buchstabe an dieser Stelle ist nicht lesbar
  why: Die Datei ist beschädigt oder in einer Codierung gespeichert, die sich nicht erkennen lässt.
  hint: "Tippe den Buchstaben neu. Speichere die Datei mit der Codierung UTF-8 (im Windows-Editor: Datei, Speichern unter, Codierung)."
control-character:
  message: hier steht ein unsichtbares Steuerzeichen (U+{number:04X})
  why: Es lässt sich nicht drucken und gerät meist mit eingefügtem Text hinein.
  hint: Lösche diesen Teil der Zeile und tippe ihn neu.
tab-indentation:
  message: diese Zeile ist mit einem Tabulator eingerückt
  why: Tabulatoren gelten in einer Spieldatei nicht als Einrückung, weil sie je nach Editor verschieden breit sind.
  hint: Ersetze jeden Tabulator am Zeilenanfang durch zwei Leerzeichen.
bad-indentation:
  message: die Einrückung dieser Zeile passt nicht zu den Zeilen darüber
  why: Die Leerzeichen am Anfang einer Zeile sagen, wozu sie gehört.
  hint: Setze die Bindestriche einer Liste genau untereinander, ebenso die Schlüssel eines Eintrags. Prüfe, ob die Zeile darüber ihren Doppelpunkt hat.
  cases:
    dash-below:
      message: der nächste Bindestrich steht nicht genau unter dem dieses Eintrags
      why: Eine weiter eingerückte Zeile gilt als Fortsetzung desselben Eintrags.
      hint: Setze die Bindestriche einer Liste genau untereinander.
missing-space:
  message: nach dem Doppelpunkt fehlt ein Leerzeichen
  hint: Schreibe {mended:code}.
  cases:
    dash:
      message: nach dem Bindestrich fehlt ein Leerzeichen
missing-colon:
  message: "{typed:code} hat weder einen Doppelpunkt nach einem Schlüssel noch einen Bindestrich davor"
  hint: "Schreibe eine Einstellung als `Schlüssel: Wert` und einen Listeneintrag als `- Eintrag`. Beginne eigene Notizen mit `#`."
hash-starts-comment:
  message: "`#` beginnt einen Kommentar, deshalb wurden {typed:code} und der Rest der Zeile nicht gelesen"
  hint: "Setze den Text in Anführungszeichen: {typed:quoted}"
colon-in-text:
  message: ein Text mit Doppelpunkt braucht Anführungszeichen
  why: Ohne sie gelten die Wörter vor dem Doppelpunkt als weiterer Schlüssel.
  hint: Schreibe {key} {typed:quoted} oder beginne für einen zweiten Schlüssel eine neue Zeile.
comma-in-braces:
  message: das Komma hat den Wert von {key} beendet
  why: Zwischen {{ und }} beginnt nach einem Komma der nächste Schlüssel.
  hint: "Setze den Text in Anführungszeichen: {typed:quoted}"
  cases:
    no-key:
      message: das Komma hat den Wert beendet
    pictures:
      hint: "Setze mehrere Bilder in eckige Klammern: {mended:code}"
text-needs-quotes:
  message: ein Text, der mit {sign} beginnt, braucht Anführungszeichen
  why: Am Anfang eines Wertes hat dieses Zeichen eine eigene Bedeutung.
  hint: Setze den ganzen Text in Anführungszeichen. Ist er ein Listeneintrag, gib ihm eine eigene Zeile.
backslash-in-quotes:
  message: in doppelten Anführungszeichen ist ein Backslash kein gewöhnliches Zeichen
  why: Dort steht ein Backslash zusammen mit dem nächsten Buchstaben für ein Sonderzeichen.
  hint: "Nimm einfache Anführungszeichen: {typed:single-quoted}"
quote-not-closed:
  message: dieses {quote} wird nie geschlossen
  hint: Beende den Text mit dem gleichen geraden {quote}, mit dem er beginnt.
text-after-quote:
  message: der Text geht nach dem schließenden Anführungszeichen weiter
  why: Ein Text, der mit einem Anführungszeichen beginnt, endet beim nächsten derselben Art.
  hint: Schreibe {key}{typed:quoted}
  cases:
    in-brackets:
      hint: Trenne die Einträge einer Liste mit Kommas. Enthält ein Text Anführungszeichen oder einen Apostroph, setze ihn in Anführungszeichen der anderen Art.
bracket-not-closed:
  message: die Klammer `{opening}` wird nie geschlossen
  hint: Setze `{closing}` hinter ihren letzten Eintrag.
bad-brackets:
  message: die Einträge in diesen Klammern lassen sich nicht auseinanderhalten
  hint: "Setze genau ein Komma zwischen die Einträge, und Anführungszeichen um jeden Text mit einem der Zeichen , : ? [ ] {{ }}"
unknown-alias:
  message: "{alias:code} wiederholt etwas, das mit {anchor:code} markiert ist, aber davor ist nichts so markiert"
  hint: Korrigiere den Namen. Gehört das Sternchen zu deinem Text, setze den Text in Anführungszeichen.
bad-merge:
  message: "`<<` kopiert Schlüssel, aber hier gibt es keine"
  hint: "Schreibe `<<: *name`, wobei `&name` einen Eintrag mit Schlüsseln markiert."
bad-syntax:
  message: ab hier ist die Zeile nicht zu verstehen
  hint: "Schreibe pro Zeile eine Angabe als `Schlüssel: Wert` und setze Text mit Satzzeichen in Anführungszeichen."

tile-too-large:
  message: ein Kärtchen von {size} mm passt nicht auf das Papierformat {paper}; es passen höchstens {largest} mm
  why: Ein Kärtchen wird nie geteilt und braucht ringsum Platz für die Schnittmarken und den Rand.
  hint: Stelle die Kärtchengröße auf höchstens {largest} oder wähle größeres Papier.
  cases:
    none-fits:
      message: ein Kärtchen von {size} mm passt nicht auf das Papierformat {paper}
      hint: Wähle größeres Papier, einen kleineren Rand oder weniger Beschnittzugabe.
back-too-pale:
  message: "die Farbe der Rückseite ist zu hell, um die Vorderseite zu verbergen"
  why: "Man sähe die Bilder durch den Karton."
  hint: "Wähle eine dunklere Farbe, oder klebe die Kärtchen auf dicke Pappe."
back-out-of-reach:
  message: "der Versatz schiebt die äußeren Rückseiten {short} mm aus dem Druckbereich"
  why: "Sie hätten einen weißen Rand, an dem man sie erkennt."
  hint: "Setze die Kärtchengröße auf {size}, oder nimm einen kleineren Versatz."
  cases:
    no-size: {hint: "Nimm einen kleineren Versatz, oder `backs: fold`, das keinen braucht."}
back-near-edge:
  message: "der Versatz schiebt {short} mm des Musters um die Rückseiten aus dem Druckbereich"
  why: "Verrutscht der Druck, können die äußeren Rückseiten einen weißen Rand bekommen."
  hint: "Setze die Kärtchengröße auf {size}, oder nimm einen kleineren Versatz."
  cases:
    no-size: {hint: "Nimm einen kleineren Versatz, oder `backs: fold`, das keinen braucht."}
no-such-tile:
  message: das Spiel hat kein Kärtchen und keinen Zug `{typed}`
  why: Seine Farben sind {colours:list}.
  hint: Schreibe `{colour}` für einen Zug, `{colour}:{number}` für einen Wagen, `{colour}:locomotive` oder `bonus`.
paper-too-small:
  message: das Testblatt passt nicht auf {paper}
  hint: Nimm für den Test A5 oder größeres Papier.
image-too-large:
  message: jedes Bild wäre {pixels} Pixel breit, erlaubt sind höchstens {limit}
  hint: Senke --dpi. Druckereien verlangen 300.
printer-unreadable:
  message: "die Druckereinstellungen in {path} lassen sich nicht lesen: {cause}"
  hint: Führe `lokogen printer --forget` aus und speichere sie neu.
  cases:
    newer:
      message: "die Druckereinstellungen in {path} lassen sich nicht lesen: Sie stammen von einer neueren Version von lokogen"
    damaged:
      message: "die Druckereinstellungen in {path} lassen sich nicht lesen: Die Datei ist beschädigt"
file-locked:
  message: "{path} lässt sich nicht speichern: Die Datei ist in einem anderen Programm geöffnet oder schreibgeschützt"
  why: Es wurde keine Datei geändert.
  hint: Schließe die Datei im anderen Programm und versuche es noch einmal.
disk-full:
  message: "{path} lässt sich nicht speichern: Der Datenträger ist voll"
  why: Es wurde keine Datei geändert.
  hint: Schaffe etwas Platz und versuche es noch einmal.
cannot-write:
  message: "{path} lässt sich nicht speichern: {cause}"
  why: Es wurde keine Datei geändert.
  hint: Wähle einen Ordner, in dem du speichern darfst.
  cases:
    in-the-way:
      message: "{path} lässt sich nicht speichern: Wo ein Ordner sein sollte, liegt eine Datei, oder umgekehrt"
      hint: Wähle einen anderen Namen oder verschiebe, was im Weg ist.
    studio:
      why: ""
      hint: Starte das Studio in einem Ordner, in dem du speichern darfst.
output-is-input:
  message: "{path} würde ersetzt, und das Spiel wird daraus gemacht"
  why: "Keine Datei wurde geändert."
  hint: "Schreibe in einen anderen Ordner oder unter einem anderen Namen."
output-not-ours:
  message: "{path} ist im Weg und stammt nicht von lokogen oder wurde seitdem geändert"
  why: "Es kann deine eigene Arbeit sein, darum wurde keine Datei geändert."
  hint: "Verschiebe die Datei, benenne sie um oder wähle mit `-o` einen anderen Ort."
unfit-name:
  message: "unter Windows darf keine Datei `{name}` heißen"
  why: "Ein Name darf keines der Zeichen `< > : \" | ? *` enthalten und kein Gerätename wie `con`, `aux` oder `nul` sein."
  hint: "Wähle einen anderen Namen."
  cases:
    letters:
      message: "die Buchstaben von `{name}` sind hier in Dateinamen nicht möglich"
      why: "Das Gebietsschema des Systems kennt sie nicht."
      hint: "Setze `PYTHONUTF8=1` oder ein Gebietsschema mit UTF-8, oder benenne die Datei um."
output-lost:
  message: "die Meldungen des Befehls ließen sich nicht ausgeben: {cause}"
  why: Die erstellten Dateien sind vollständig.
  hint: Leite die Ausgabe dorthin, wo Platz ist, und führe den Befehl noch einmal aus.
interrupted:
  message: das Erstellen wurde abgebrochen
  why: Die bisherigen Dateien sind unversehrt.
  hint: Führe den Befehl noch einmal aus.
worker-stopped:
  message: "der Prozess, der dieses Spiel erstellt hat, wurde beendet"
  why: "Vielleicht war der Speicher voll. Die früheren Dateien sind unversehrt."
  hint: "Erstelle dieses Spiel einzeln."
output-clash:
  message: auch {deck} wird in {folder} erstellt
  why: Die Dateien des einen Spiels würden die des anderen ersetzen.
  hint: "Erstelle die Spiele nacheinander und ohne `-o`, dann bekommt jedes einen eigenen Ordner."
which-printing:
  message: "dieses Spiel wurde in mehreren Größen oder mit mehreren Rückseiten gemacht"
  why: "Ein neues Kärtchen muss aussehen wie die, die du hast."
  hint: "Sieh dir eines deiner Kärtchen an und ergänze seine Option, oder `--printing 0` für den jetzigen Stand:{printings:lines}"
  cases:
    unknown:
      message: "dieses Spiel hat keinen Druck {number}"
record-unreadable:
  message: "{path} ist beschädigt"
  why: "Darin steht, welche Dateien lokogen in diesen Ordner geschrieben hat und wie das Spiel gedruckt wurde."
  hint: "Lösche die Datei, oder wähle mit `-o` einen anderen Ordner."
  cases:
    newer:
      message: "{path} stammt von einem neueren lokogen"
      hint: "Aktualisiere lokogen, oder wähle mit `-o` einen anderen Ordner."
usage:
  message: der Befehl wurde falsch aufgerufen
  hint: Hilfe bekommst du mit --help.
  cases:
    no-such-flag:
      message: die Option `{flag}` gibt es nicht
    near:
      hint: Meintest du {near:or-code}?
    missing:
      message: der Befehl braucht {name}
    bad-flag-value:
      message: der Wert für {name} fehlt oder ist nicht verwendbar
    watch-with-json:
      message: so endet der Befehl nie, deshalb geht das nicht zusammen mit --json
    needs-table:
      message: "diese Option gilt nur mit --table"
    two-sources:
      message: wähle eines von --photos, --drawings, --table und einer Zip-Datei
    no-file-name:
      message: nenne eine Datei, etwa my.yaml
    sheet-not-pdf:
      message: der Bogen ist ein PDF, also muss sein Name auf .pdf enden
    no-such-command:
      message: "es gibt keinen Befehl `{name}`"
    out-of-range:
      message: "{name} braucht eine ganze Zahl von {least} bis {most}"

file-exists:
  message: diese Datei gibt es schon
  hint: Wähle einen anderen Namen oder ergänze --force, um sie zu ersetzen.
  cases:
    no-deck:
      message: "{path} ist kein Spiel und wird darum nicht ersetzt"
      hint: "Für ein Spiel aus einer Wortliste: lokogen new my.yaml --table \"{path}\""
    theme:
      message: "{path} gibt es schon"
      hint: "Wähle einen anderen Ordner für das neue Thema."
folder-unreadable:
  message: "dieser Ordner lässt sich nicht öffnen: {cause}"
  hint: Nenne den Ordner, in dem die Fotos liegen.
no-photos:
  message: in diesem Ordner sind keine Fotos
  why: Unterordner werden nicht durchsucht.
  hint: Nenne einen Ordner mit Dateien im Format JPEG, PNG, WebP, GIF, HEIC oder SVG.
table-unreadable:
  message: "die Tabelle lässt sich nicht lesen: Sie ist beschädigt oder keine Arbeitsmappe"
  hint: Speichere sie als xlsx oder als CSV.
  cases:
    old-excel:
      message: "die Tabelle lässt sich nicht lesen: Sie hat ein Passwort oder ist keine Arbeitsmappe"
    cannot-open:
      message: "die Tabelle lässt sich nicht öffnen: {cause}"
      hint: Prüfe den Namen.
    too-large:
      message: "die Tabelle lässt sich nicht lesen: Sie ist größer als die erlaubten {limit} MB"
      hint: Behalte nur die Wörter.
    unpacks-too-large:
      message: "die Tabelle lässt sich nicht lesen: Entpackt ist sie größer als {limit} MB"
      hint: Behalte nur die Wörter.
    too-many-sheets:
      message: "die Tabelle kann nicht gelesen werden: Sie hat mehr Blätter als die Grenze von {limit}"
      hint: Kopiere das Blatt mit deinen Wörtern in eine eigene Arbeitsmappe.
table-empty:
  message: die Tabelle enthält keine Wörter
  hint: Schreibe in jede Zeile ein Wort, unter einer Überschrift wie `Wort` oder `Bild`.
table-renumbered:
  message: die Nummern in der Tabelle sind nicht fortlaufend, deshalb werden die Wagen ab 1 nummeriert
  hint: Prüfe ihre Reihenfolge in der Spieldatei.
table-bad-count:
  message: "Zeile {row}: {cause}; deshalb gilt 1"
  hint: Schreibe eine ganze Zahl von 1 bis {most}, in Ziffern.
table-no-value:
  message: "Zeile {row}: Die Formel in Spalte {column} hat kein Ergebnis, daher gilt die Zelle als leer"
  hint: "Öffne die Datei in einer Tabellenkalkulation, behebe Fehler in der Formel und speichere sie."
table-left-out:
  message: "ein Teil der Tabelle wird ausgelassen"
  hint: "Ergänze es im Spiel, falls du es brauchst."
  cases:
    columns:
      message: "diese Spalten werden ab Zeile {row} ausgelassen: {names:list}"
      hint: "Mit --columns lassen sich die Spalten wählen."
    sheets:
      message: "diese Blätter werden ausgelassen: {names:list}"
      hint: "Mit --sheet lässt sich eines wählen."
    count:
      message: "Zeile {row}: nur ein Bild lässt sich wiederholen, darum wird die Anzahl {text:code} weggelassen"
    hidden-rows:
      message: "diese Zeilen sind ausgeblendet oder gefiltert und werden ausgelassen: {rows:list}"
      hint: "Blende sie bei Bedarf ein und speichere die Mappe."
    rows-above:
      message: "diese Zeilen stehen über der Kopfzeile und werden ausgelassen: {rows:list}"
      hint: "Falls es Wagen sind, hilft --no-header."
    rows-after:
      message: "die Tabelle ist zu groß, daher werden Zeilen nach {row} ausgelassen"
      hint: "Kopiere die gewünschten Zeilen in eine neue Datei."
    row:
      message: "Zeile {row} enthält keine Ladung und wird ausgelassen"
    cell:
      message: "Zeile {row}: {text:code} gilt als leere Zelle"
    pictures:
      message: "Zeile {row} hat mehrere eingefügte Bilder; nur das erste wird verwendet"
    old-pictures:
      message: "die Bilder einer alten Excel-Datei werden ausgelassen"
      hint: "Speichere sie als xlsx, um die Bilder zu behalten."
    markup:
      message: "Formatierungen, Töne und andere Auszeichnungen werden ab Zeile {row} ausgelassen"
      hint: "Prüfe die Beschriftungen im Spiel."
    asides:
      message: "diese Zeilen sehen nach Titeln oder Notizen aus und werden weggelassen: {rows:list}"
      hint: "Sind es Wagen, nenne alle gewünschten Zeilen mit --rows."
    half:
      message: Zeile {row} hat nur eine Hälfte eines Paars und wird ausgelassen
    cells:
      message: "diese Zellen werden ausgelassen: {cells:list}"
table-guessed:
  message: "die Tabelle lässt sich auf zwei Arten lesen"
  hint: "Prüfe diesen Wagen im Spiel."
  cases:
    header:
      message: "Zeile {row} sieht wie eine Kopfzeile aus und wird kein Wagen"
      hint: "Falls es einer ist, hilft --no-header."
    one-list:
      message: "jedes Wort einer Zeile wird ein eigener Wagen"
      hint: "Für Bild und Beschriftung hilft --columns 1,2."
    open-quote:
      message: "Zeile {row} hat ein nie geschlossenes Anführungszeichen und endet daher am Zeilenende"
    joined:
      message: "Zeile {row} hat mehr Zellen als die Kopfzeile, daher werden die letzten zu {text:code} verbunden"
    two-pictures:
      message: "Zeile {row}: {text:code} und {other:code} ergeben verschiedene Bilder; verwendet wird das zweite"
    side-by-side:
      message: "die Listen, die nebeneinander stehen, werden nacheinander gelesen"
      hint: "Mit --columns wählst du die Spalten selbst."
    across:
      message: "die Liste läuft quer, darum wird jede Spalte als Wagen gelesen"
      hint: "Mit --columns wählst du die Spalten selbst."
    one-side:
      message: "Zeile {row}: das Bild wurde nur über {text:code} gefunden und passt vielleicht nicht zu {other:code}"
    as-typed:
      message: "die Liste ließ sich nicht sicher in Spalten ordnen, darum wird jede Zelle ein Wagen, so wie sie getippt wurde"
      hint: "Mit --columns wählst du die Spalten selbst."
    no-picture:
      message: "diese Wörter haben kein Bild und werden als Text gedruckt: {words:list}"
      hint: "Für ein Bild wähle eines im Studio oder nenne eine eigene Datei."
    no-answer:
      message: "das Ergebnis ist nicht sicher, daher bildet jede dieser Aufgaben ein Paar mit sich selbst:{sums:lines}"
      hint: "Schreibe die Ergebnisse in eine zweite Spalte oder in den zweiten Zug."
table-choice:
  message: "die Tabelle hat nicht, was eine Option verlangt"
  hint: "Siehe --help."
  cases:
    sheet:
      message: "es gibt kein Blatt {name:code}"
      hint: "Zur Wahl stehen: {names:list}."
    column:
      message: "es gibt keine gefüllte Spalte {name:code}"
      hint: "Zur Wahl stehen: {names:list}."
    no-rows:
      message: "diese Zeilen enthalten keine Wörter"
      hint: "Die Wörter stehen in den Zeilen {first} bis {last}."
    columns:
      message: "diese Spalten sind unverständlich"
      hint: "Möglich sind `2,3` oder `word=B,caption=C`, mit jeder dieser Rollen höchstens einmal: {roles:list}."
    rows:
      message: "diese Zeilen sind unverständlich"
      hint: "Möglich sind `2-11`, `2-6,9` oder `10` für die ersten zehn."
port-taken:
  message: Port {port} lässt sich nicht verwenden
  why: Ein anderes Programm belegt ihn, oder er ist reserviert.
  hint: Lass --port weg, dann wird ein freier gewählt.
edit-unsafe:
  message: diese Änderung würde den Rest der Datei durcheinanderbringen
  why: Die Datei ist unverändert geblieben.
  hint: Nimm die Änderung in einem Texteditor vor.
studio-bug:
  message: in lokogen selbst ist etwas schiefgegangen ({error})
  why: Das ist nicht dein Fehler. Die Einzelheiten stehen in dem Terminal, in dem das Studio gestartet wurde.
  hint: Lade die Seite neu. Wenn es wieder passiert, melde den Fehler mit diesen Einzelheiten.
parcel-too-large:
  message: die Zip-Datei enthielte mehr als die erlaubten {limit} MB oder {files} Dateien
  why: Niemand könnte sie öffnen.
  hint: Nimm weniger Fotos oder teile das Spiel in zwei auf.
parcel-unreadable:
  message: das ist kein von lokogen gepacktes Spiel, oder die Datei fehlt oder ist beschädigt
  hint: Prüfe den Namen oder bitte den Absender, das Spiel noch einmal mit lokogen zu packen.
  cases:
    outside:
      message: das Spiel nennt {name:code}, was nicht in seiner Zip-Datei liegt
    too-large:
      message: die Zip-Datei enthält mehr als die erlaubten {limit} MB oder {files} Dateien
      hint: Bitte den Absender um ein Spiel mit weniger oder kleineren Fotos.
link-has-files:
  message: "ein Link kann keine Fotos, Zeichnungen oder Schriften mitnehmen"
  hint: "Schicke dieses Spiel als Datei, zum Spielen oder als Zip."
link-unreadable:
  message: "dieser Link ist unvollständig"
  hint: "Lass ihn dir noch einmal schicken. Manche Programme kürzen lange Links."
copy-unreadable:
  message: "diese Zip-Datei enthält keine Spiele oder ist beschädigt oder zu groß"
  hint: "Wähle eine gespeicherte Kopie oder einen gezippten Ordner mit Spielen."
pairs-odd-trains:
  message: Paare braucht eine gerade Zahl von Zügen, und es sind {count}
  why: Von jeder Nummer bliebe ein Wagen übrig.
  hint: Füge eine Farbe hinzu oder entferne eine, oder lass `colours` für zwei Züge weg.
pairs-no-partner:
  message: "Wagen {number} fehlt in diesen Zügen: {trains:and}"
  why: Bei Paare braucht jeder Zug jede Nummer, sonst bleibt ein Wagen übrig.
  hint: Füge seinen Partner hinzu oder entferne diesen Wagen.
pairs-alike:
  message: die Wagen {first} und {second} sehen in einem Zug gleich aus ({train})
  why: Beide wären eine richtige Antwort, und eine würde nicht gelten.
  hint: Ändere oder entferne einen davon.
nothing-to-show:
  message: "Wagen {number} hat in einem Zug mit `shows: {shown}` nichts zu zeigen"
  hint: Gib ihm `picture`, `caption` oder `second_caption`, je nachdem, was dieser Zug zeigt.
together-long-train:
  message: ein Zug mit {count} Wagen ist lang für dieses Spiel
  why: Seine Spieler sind zwei oder drei Jahre alt.
  hint: Bleib bei höchstens {most} Wagen.
goal-unused:
  message: das Spielziel wird nicht gedruckt
  why: Es sagt, was ein Paar ist, und diese Kärtchen sind für ein anderes Spiel.
  hint: Wähle das Spiel „Paare“ oder lösche das Ziel.
together-small-tiles:
  message: Kärtchen von {size} mm sind so klein, dass man sie verschlucken kann
  why: Dieses Spiel ist für Zwei- und Dreijährige, die Dinge in den Mund nehmen.
  hint: Mach die Kärtchen mindestens {least} mm groß.
together-too-hard:
  message: meist wird es Nacht, bevor die Züge fertig sind
  why: Simulierte Spieler, die sich drei Kärtchen merken, gewinnen {won:.0%} ihrer Spiele.
  hint: Nimm weniger Züge oder weniger Wagen.
cannot-share:
  message: "das Spiel kann nicht geteilt werden: {cause}"
  hint: Verbinde diesen Computer mit demselben WLAN wie das Tablet und versuche es noch einmal.
  cases:
    chosen:
      hint: LOKOGEN_SHARE_ADDRESS ist `{address}`. Setze es auf eine Adresse dieses Computers, oder entferne es.
    public:
      message: "in diesem Netz kann das Spiel nicht geteilt werden"
      why: "Die Adresse dieses Computers, {address}, ist öffentlich, wie in vielen Hochschulnetzen. lokogen bedient nur private Adressen, die Tablets würden also abgewiesen."
      hint: "Verbinde den Computer und die Tablets mit einem Heimnetz oder dem Hotspot eines Handys und versuche es noch einmal."
too-few-for-bingo:
  message: "Bingo im Raster {grid} braucht {needs} verschiedene Wagen, und das Spiel hat {has}"
  hint: Füge Wagen hinzu.
  cases:
    smaller:
      hint: Füge Wagen hinzu, oder wähle das Raster {smaller}.
cards-without-backs:
  message: "diese Karten haben nichts auf der Rückseite: {names:list}"
  hint: Gib jeder eine Beschriftung.
nothing-for-cards:
  message: alle Wagen sind leer, also gibt es nichts für die Karten
  hint: Gib den Wagen Bilder oder Wörter.
worksheet-unsuited:
  message: "aus diesem Spiel lässt sich das Arbeitsblatt {kind:code} nicht machen"
  why: "{reason}"
  hint: Ändere das Spiel oder wähle andere Blätter. Wenn du keines wählst, bekommst du alle, die passen.
no-room-for-cards:
  message: das Papier {paper} ist dafür zu klein
  hint: Wähle größeres Papier oder einen kleineren Rand.
