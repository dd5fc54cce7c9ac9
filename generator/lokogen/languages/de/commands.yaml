# Model-translated from en/commands.yaml, which explains the keys.
stopped: Beendet.
wrote: "{path} wurde gespeichert."
progress:
  building: Erstellen
  drawing: Zeichnen
  playing: Spielen
build:
  built:
    one: "{title} ist fertig: {n} Kärtchen."
    other: "{title} ist fertig: {n} Kärtchen."
  nothing: Für {deck} wurde nichts gespeichert.
  long: "Eine Partie dauert für {players} Spieler {minutes}, länger als ein kleines Kind durchhält. Weniger Wagen oder weniger Farben machen sie kürzer."
  without_spares: "Bleiben die übrigen Züge in der Schachtel, dauert sie {minutes}."
  chosen: "Die gewählten Kärtchen:"
  rules: die Regeln, zum Lesen am Bildschirm
  watching: lokogen wartet auf Änderungen. Beenden mit Strg+C.
matching:
  sheets: "Das passt zum gedruckten Spiel: {printing}."
  own_theme: "Rückseite und Größe passen zum gedruckten Spiel: {printing}. Die Vorderseite zeigt dein Thema, wie es jetzt ist: Vergleiche sie, falls du es geändert hast."
  nothing: "Es wurden keine früheren Bögen dieses Spiels gefunden, deshalb sind die Kärtchen {size} mm groß. Prüfe, ob deine ebenso groß sind."
  overruled: "Wie gewünscht weicht das vom gedruckten Spiel ab: {printing}."
  no_back: "Die früheren Bögen ergaben diese Einstellungen: {printing}. Ihre Rückseite nennen sie nicht, vergleiche sie also vor dem Drucken."
  printing: "{parts:list}"
  look: "Thema „{theme}“ (Rückseite: {back:list})"
  choice: "--printing {number}   {printing}"
filing:
  elsewhere: "In {usual} liegt ein anderes Spiel, deshalb sind diese Dateien in {own}."
  removed: "Als Rest eines früheren Laufs entfernt: {names:list}"
  cut_again: "Die Schnittlinien in {folder} wurden neu erstellt, damit sie zu den neuen Bögen passen."
printing:
  scale: "Drucke mit 100 % (tatsächliche Größe, nie „an Seite anpassen“):"
  scale_in_grey: "Drucke schwarz-weiß, mit 100 % (tatsächliche Größe, nie „an Seite anpassen“):"
  stock:
    card: {one: "{n} Blatt {paper}-Karton", other: "{n} Blatt {paper}-Karton"}
    paper: {one: "{n} Blatt {paper}-Papier", other: "{n} Blatt {paper}-Papier"}
    thin: {one: "{n} Blatt dünnes {paper}-Papier", other: "{n} Blatt dünnes {paper}-Papier"}
  total: {one: "Zusammen {n} Blatt.", other: "Zusammen {n} Blatt."}
  sides:
    duplex: beidseitig, an der langen Kante wenden
    duplex-short: beidseitig, an der kurzen Kante wenden
    separate: "einseitig: erst die Seiten {fronts}, dann die Blätter wenden für die Seiten {backs}, oder diese aufkleben"
    fold: einseitig; dann falten, kleben und schneiden
    none: einseitig
    rules_print: beidseitig, an der kurzen Kante wenden; falten und heften
    box: einseitig; eine Schachtel für {thickness} mm dicke Kärtchen
    rules_card: einseitig; ausschneiden und in die Schachtel legen
  saved_settings: "Deine gespeicherten Druckereinstellungen wurden verwendet: {settings}."
  tip:
    one: "Tipp: Mit --tile-size {size} sparst du {n} Bogen."
    other: "Tipp: Mit --tile-size {size} sparst du {n} Bögen."
check:
  heading: "{title} (Sprache: {language}, Landschaft: {theme})"
  columns:
    train: Zug
    ink: Farbton
    symbol: Symbol
    wagons: Wagen
    tile: Kärtchen
    picture: Bild
    caption: Beschriftung
    trains: Züge
  tile:
    locomotive: Lok
    wagon: Wagen {number}
    bonus: Bonus
  blank: leer
  all_trains: alle
  players:
    "on": "Spieler: {players}. Die Variante „das gleiche Bild“ ist eingeschaltet."
    offered: "Spieler: {players}. Die Variante „das gleiche Bild“ steht zur Wahl."
    "off": "Spieler: {players}. Die Variante „das gleiche Bild“ ist ausgeschaltet."
  game: "Spiel: {game}. Spieler: {players}."
  about: "Spieldauer: etwa {minutes} Min. für {players} Spieler (geschätzt)."
  over: "Spieldauer: über {minutes} Min. für {players} Spieler (geschätzt)."
  sheets:
    one: "Bögen: {tiles} von {size} mm auf {n} Bogen {paper}."
    other: "Bögen: {tiles} von {size} mm auf {n} Bögen {paper}."
  warnings:
    one: "{n} Warnung."
    other: "{n} Warnungen."
  no_problems: Keine Probleme.
new:
  wrote:
    one: "{path} wurde angelegt, mit {n} Wagen in jedem Zug."
    other: "{path} wurde angelegt, mit {n} Wagen in jedem Zug."
  next: "Nächster Schritt: lokogen build {path}"
  gift:
    driver: "{photo} fährt die Lok und ist auf dem Deckel. Für ein anderes Foto ändere `locomotives` in der Datei."
    no_driver: "Kein Foto zeigt eine Person allein, also fährt der übliche Lokführer. Ein Foto kannst du in der Datei unter `locomotives` eintragen."
    too_many: "In diesem Alter ist in den Zügen Platz für {n}, darum fehlen: {names:list}"
    next: "Nächster Schritt: lokogen build {path} --box"
  other_language: Das Spiel ist nicht in deiner Sprache. Für eines in deiner Sprache ergänze --language {code}.
  long_train: Das ist ein langer Zug. Für kleine Kinder sind fünf bis zehn Wagen genau richtig.
  dealt: Die Liste ist auf die Züge aufgeteilt. Soll jeder Zug die ganze bekommen, ergänze --no-deal.
  not_pictures: "Weggelassen, weil es keine Bilder sind: {names:list}"
  sheet: Das Tabellenblatt `{name}` wurde gelesen.
  separator: "Die Zellen sind durch `{mark}` getrennt."
  header: "Zeile {row} ist die Kopfzeile."
  no_header: "Die Tabelle hat keine Kopfzeile."
  column_as: "Spalte {column}: {role}."
  in_language: "{role} ({language})"
  pasted: "Die eingefügten Bilder liegen in {folder}. Der Ordner gehört zum Spiel."
  overrule: "Falls das nicht stimmt, helfen --columns, --rows, --sheet, --separator, --header oder --no-header."
  mended:
    left_out: "{origin}: {cause}; deshalb wird der Eintrag weggelassen"
    blank: "{origin}: {cause}; deshalb bleibt der Wagen leer, zum Selbermalen"
    as_text: "{origin}: {cause}, daher trägt der Wagen es als Text"
    no_label: "{origin}: {cause}; deshalb zeigt der Wagen seine Nummer"
    letters_dropped: "{origin}: {cause}; deshalb fällt das in der Beschriftung weg"
    no_caption: "{origin}: {cause}; deshalb wird die Beschriftung weggelassen"
    title: "{cause}; deshalb lautet der Titel `{title}`"
  could_deal: Das ist ein langer Zug für kleine Kinder. Um die Liste auf die Züge aufzuteilen, ergänze --deal.
  not_dealt: "Die Liste ist nicht aufgeteilt: Bei Paaren müssen die Züge zueinander passen, und eine Zeile, die ihren Zug nennt, bleibt darin."
playtest:
  heading:
    everything: "{title}: {games} mit {players} Bots, die sich alles merken."
    some: "{title}: {games} mit {players} Bots, die sich die letzten {memory} Kärtchen merken."
    nothing: "{title}: {games} mit {players} Bots, die sich nichts merken."
  heading_alone:
    everything: "{title}: {games}; ein Bot, der sich alles merkt."
    some: "{title}: {games}; ein Bot, der sich die letzten {memory} Kärtchen merkt."
    nothing: "{title}: {games}; ein Bot, der sich nichts merkt."
  heading_with_variant:
    everything: "{title}: {games} mit {players} Bots, die sich alles merken, in der Variante „das gleiche Bild“."
    some: "{title}: {games} mit {players} Bots, die sich die letzten {memory} Kärtchen merken, in der Variante „das gleiche Bild“."
    nothing: "{title}: {games} mit {players} Bots, die sich nichts merken, in der Variante „das gleiche Bild“."
  games:
    one: "{n} Partie"
    other: "{n} Partien"
  turns: "Spielzüge: Mittelwert {mean:.1f}, Median {median}, 90. Perzentil {p90}"
  time: "Spieldauer: etwa {minutes} Min. bei {seconds} Sekunden pro Aufdecken (geschätzt)"
  won: "Vor der Nacht gewonnen: {share:.0%}"
  wins_by_seat: "Siege nach Sitzplatz: {shares:list}"
  wins_by_colour: "Siege nach Farbe:     {shares:list}"
  unfinished: "Nicht beendete Partien: {count}"
  none_ended: Keine Partie ging zu Ende. Nimm weniger Züge oder weniger Wagen.
  advantage: "Im Vorteil ist, wer {trains:and} sammelt: Damit gewinnt man {with_it:.0%} der Partien, mit einem anderen Zug {with_another:.0%}."
  no_advantage: In diesen Partien ist kein Zug klar im Vorteil.
  unequal: Die Züge sind verschieden lang. Gib jedem gleich viele Wagen, damit das Spiel fair ist.
  seat: Wer auf Platz {seat} sitzt, gewinnt am häufigsten. Gib diesen Platz dem jüngsten Kind.
  without_spares: Bleiben die übrigen Züge in der Schachtel, dauert eine Partie {fewer} statt {turns} Spielzüge.
  shorter_without_spares: "Bleiben die übrigen Züge in der Schachtel, dauert eine Partie {fewer} statt {turns} Spielzüge: Sie ist {cut:.0%} kürzer."
pictures:
  type_this: Eingabe
  or_this: Oder
  to_see: Zum Ansehen ergänze --sheet pictures.pdf
  none: Kein Bild heißt so ähnlich wie `{word}`. Versuche ein einfacheres Wort oder nimm ein Foto.
calibrate:
  print: "Drucke das Blatt auf dünnes Papier ({paper}): 100 %, beidseitig, an der langen Kante wenden."
  then: Folge den Schritten darauf und speichere dann die abgelesenen Werte mit `lokogen printer`.
printer:
  saved: "Gespeichert in {path}:"
  used: Das gilt für jedes Spiel, wenn die Spieldatei oder eine Option nichts anderes sagt.
  nothing: Es ist nichts gespeichert. `lokogen calibrate` erstellt ein Testblatt, das dir die passenden Werte zeigt.
export:
  wrote_one: "{first} wurde in {folder} gespeichert"
  wrote_more: "{first} und {more} weitere wurden in {folder} gespeichert"
  rgb: "Jede Seite misst {size} mm mit {bleed} mm Beschnitt. Sag der Druckerei, dass die Farben RGB sind."
  cut_size: "Prüfe nach dem Import von {name}, dass die Linien {width} × {height} mm messen, {left} mm von links und {top} mm von oben."
  play: "Öffne die Datei im Browser eines Computers oder Android-Geräts. Sie braucht kein Internet. Ein iPad oder iPhone kann keine Datei spielen: Nimm dafür `lokogen play --share`."
  wall: Hänge die Seiten der Reihe nach von links nach rechts auf. Lässt der Drucker einen weißen Rand, knicke ihn um, dann treffen sich die Schienen.
  tts_copy: Kopiere deck.json in den Ordner Saves/Saved Objects von Tabletop Simulator und lass die Bilder hier.
  tts_online: "Um online zu spielen, lade die Bilder hoch und gib --url an, oder nutze Upload All im Cloud Manager des Spiels."
  tts_untried: Das Format folgt der Dokumentation von Tabletop Simulator. Dort ausprobiert wurde es nicht.
  deck: Wer sie bekommt, öffnet sie mit `lokogen new mein.yaml --from {name}` oder zieht sie ins Studio. Von deinen Fotos ist nur darin, was die Kärtchen zeigen.
  deck_whole: Wer sie bekommt, öffnet sie mit `lokogen new mein.yaml --from {name}` oder zieht sie ins Studio. Deine ganzen Fotos sind darin, unbeschnitten.
play:
  shared: Richte auf einem Tablet im selben WLAN die Kamera auf den Code, oder öffne {address}
  firewall: "Kann das Tablet das Spiel nicht öffnen, liegt es vielleicht an der Firewall. Hast du ihre Frage mit Abbrechen beantwortet, lass lokogen oder Python in ihren Einstellungen zu."
  until: Wer in diesem Netz die Adresse hat, kann die Kärtchen sehen. Strg+C beendet das Teilen.
studio:
  address: Das Studio findest du unter {address}
  saving: Jede Änderung wird sofort in der Spieldatei gespeichert. Strg+C beendet das Studio.
  wrong_address: Öffne die Adresse, die `lokogen studio` angezeigt hat.
