# Model-translated from en/studio.yaml, which explains the keys.

page_language: Sprache dieser Seite
home: Alle Spiele
status.saved: Gespeichert in {file}
status.saving: Wird gespeichert …
status.unsaved: Nicht alles gespeichert
status.offline: Das Studio läuft nicht
status.gone: Die Datei ist weg
status.unreadable: Die Datei ist nicht lesbar
trouble: {one: "{n} Problem", other: "{n} Probleme"}
undo: Rückgängig
redo: Wiederholen
undo.this: Das rückgängig machen
undo.all: Trotzdem rückgängig machen
redo.all: Trotzdem wiederholen
quit: Beenden
quit.unsaved: "Etwas, das du eingegeben hast, ist nicht gespeichert. Trotzdem beenden?"
farewell: Das Studio ist geschlossen
farewell.about: Du kannst diesen Tab schließen. Deine Spiele sind beim nächsten Mal wieder da.
build: PDFs erstellen

start: Was soll dein Zug laden?
start.about: Wähle, was du hast, und du bekommst ein ganzes Merkspiel zum Ausdrucken.
start.photos: Fotos
start.photos.about: Familie, Freunde oder Haustiere. Fünf bis zehn genügen.
start.drawings: Zeichnungen
start.drawings.about: Fotografiere jede einzeln. Das Papier verschwindet.
start.words: Eine Wortliste
start.words.about: Tippe oder füge sie ein, die Bilder finden sich.
start.gallery: Ein fertiges Spiel
start.gallery.about: Tiere, Dinosaurier, Buchstaben, Rechnen und mehr.
start.nothing: Mit einem einfachen Zug beginnen
start.zip: Ein zugeschicktes Spiel öffnen…
words.how: Ein Wort pro Zeile. Ein Wort ohne Bild wird in großer Schrift gedruckt.
words.example: "Apfel\nBanane\nKarotte"
words.go: Spiel erstellen
list.read: "Die Liste, wie sie gelesen wurde"
list.role: "Was in Spalte {n} steht"
list.language: "Sprache von Spalte {n}"
list.unused: "weggelassen"
list.other: "Andere oder keine"
list.loads: "Was die Wagen geladen haben"
list.loads.pictures: "Bilder"
list.loads.words: "Nur Wörter"
list.loads.names: "Namen"
list.note.names: "Das sieht nach Vornamen aus, deshalb werden sie als Text gedruckt."
list.note.all_text: "Die Wörter werden in großen Buchstaben gedruckt, ohne Bilder."
list.note.pairs: "Aus diesen zwei Spalten ließe sich auch ein Paarspiel machen."
list.note.dealt: "Die Liste ist auf die Züge verteilt."
list.note.could_deal: "Für kleine Kinder ist das ein langer Zug. Im fertigen Spiel kannst du die Wagen verteilen."
gift: "Ein Geburtstagsgeschenk"
gift.name: "Name des Kindes"
gift.age: "Alter"
gift.about: "Bis drei spielen alle zusammen, mit kurzen Zügen. Ab vier ist es ein Wettrennen. Das Foto des Kindes kommt auf den Deckel."
gift.photos: "Fotos wählen…"
gift.chosen: "Gewählte Fotos: {n}"
gift.plain: "Nur das fertige Spiel"
beginning: Die Wagen werden beladen …
own: Deine Spiele
own.folder: Sie liegen in {folder}
gallery: Fertige Spiele
gallery.about: Du bekommst eine eigene Kopie und kannst jedes Bild und jedes Wort darin ändern.
age: Ab {age}
no_deck: In diesem Ordner gibt es kein Spiel namens {name}.

view: Ansicht
view.trains: Züge
view.play: Spielen
view.sheets: Bögen
view.booklet: Regelheft
view.lid: "Schachtel"
view.colours: Farben
hint.trains: Klicke auf ein Kärtchen, um es zu ändern. Ziehe ein Foto auf ein Kärtchen oder, für einen neuen Wagen, neben die Züge.
deal: Wagen aufteilen
deal.about: Diese Züge sind lang. Jeder könnte einen Teil der Liste bekommen.
hint.play: Probiere das Spiel vor dem Drucken aus. Teile es, um auf einem iPad, einem anderen Tablet oder einem Handy zu spielen.
hint.sheets: Die Kärtchen, wie sie gedruckt werden. Ein Klick vergrößert die Seite.
hint.booklet: Die Regeln, erklärt mit deinen eigenen Kärtchen.
hint.lid: "Der Deckel der Schachtel. Das Kind darauf fährt auch jeden Zug."
lid.photo: "Das Foto auf dem Deckel"
hint.colours: Wo sich zwei Farben ähneln, erkennt man die Züge immer noch an den Symbolen.
blocked: Behebe die Fehler unten, um das zu sehen.
drawing: Einen Moment …
play.save: Als Datei speichern
sharing: Mit einem Tablet teilen
sharing.how: Richte auf einem Tablet oder Handy im selben WLAN die Kamera auf diesen Code.
sharing.code: QR-Code mit der Adresse des Spiels
sharing.until: Wer in diesem Netz die Adresse hat, kann die Kärtchen sehen, bis du dieses Fenster schließt. Ein schon geöffnetes Spiel läuft weiter.
sharing.firewall: "Kann das Tablet das Spiel nicht öffnen, liegt es vielleicht an der Firewall. Hast du ihre Frage mit Abbrechen beantwortet, lass lokogen oder Python in ihren Einstellungen zu."
sharing.stop: Teilen beenden
vision: Kärtchen zeigen als
vision.deutan: Grünblind (Deuteranopie)
vision.protan: Rotblind (Protanopie)
vision.tritan: Blaublind (Tritanopie)
vision.grey: Schwarz-Weiß
time: Etwa {minutes} Min. für {players} Spieler
time.over: Über {minutes} Min. für {players} Spieler
time.basis: Eine Schätzung mit simulierten Spielern, die sich {memory} Kärtchen merken und alle {seconds_a_flip} Sekunden eines aufdecken.
sheets: {one: "{n} Bogen {paper}", other: "{n} Bögen {paper}"}
page: Seite {n}
bonus: Bonuskärtchen
add.wagon: Wagen hinzufügen
add.bonus: Bonuskärtchen hinzufügen

panel: Was geändert wird
panel.tile: Kärtchen
panel.game: Spiel
panel.print: Druck
tile.wagon: Wagen {n}
tile.locomotive: Lok
tile.bonus: Bonuskärtchen
this_train: Nur in diesem Zug ({colour})
share: Wie in den anderen Zügen machen
move: Platz
earlier: Zur Lok hin verschieben
later: Zum Ende hin verschieben
remove: Entfernen
caption: Beschriftung
caption.reset: Den Namen des Bildes verwenden
second_caption: Zweite Beschriftung
count: Anzahl
fewer: eins weniger
more: eins mehr
label: Zahl oder Buchstabe
load: Was das Kärtchen zeigt
load.picture: Bild
load.text: Text
load.dice: Würfel
load.dots: Punkte
load.clock: Uhr
crop: Was vom Foto zu sehen ist
crop.keys: Der gedruckte Ausschnitt. Pfeiltasten verschieben ihn, Plus und Minus zoomen.
zoom: Zoom
turn: Drehen
fit.crop: Ausschnitt
fit.whole: Ganz
fit.paper: Auf weißem Papier
fit.plainer: "Das Bild bleibt so, wie es hier zu sehen ist, damit kein Teil davon verloren geht."
fit.cutout: Ohne Papier
search: Bild suchen
search.sound: "Suchen nach"
search.sound.word: "diesem Wort"
search.sound.start: "diesem Laut am Anfang"
search.sound.middle: "diesem Laut in der Mitte"
search.sound.end: "diesem Laut am Ende"
nothing: So heißt kein Bild. Versuche ein einfacheres Wort oder nimm ein Foto.
photo: Eigenes Foto …
blank: Leer
usual_driver: Der übliche Lokführer
beside: Neben das vorhandene Bild setzen

topic: Thema
topic.farm: Hof- und Haustiere
topic.wild: Wilde Tiere
topic.birds: Vögel
topic.water: Wassertiere
topic.little: Krabbeltiere
topic.life: Lebenszyklen
topic.animal: Tiergesichter
topic.fruit: Obst und Gemüse
topic.food: Essen und Trinken
topic.railway: Eisenbahn
topic.vehicles: Fahrzeuge
topic.toys: Spielzeug
topic.sport: Sport
topic.music: Musik
topic.school: Schule
topic.home: Zuhause
topic.clothes: Kleidung
topic.body: Körper
topic.nature: Natur
topic.trees: Bäume und Wald
topic.flowers: Blumen
topic.garden: Garten und Feld
topic.places: Orte
topic.family: Familie und Berufe
topic.fairy: Märchen
topic.holidays: Feste
topic.shapes: Formen
topic.actions: Tätigkeiten
topic.feelings: Gefühle
topic.numbers: Zahlen
topic.colours: Farben

title: Titel
game: Was gespielt wird
theme: Landschaft
parts: "Eigener Zug und eigene Landschaft"
parts.about: "Zieh ein Foto oder eine Zeichnung auf ein Teil. Den Zug zum Ausmalen gibt es unter Druck."
part.scenery: "Hinter dem Zug"
part.locomotive: "Die Lok"
part.wagon: "Der Waggon"
part.coloured: "Ein Foto des ausgemalten Zugs"
part.cover: "Hinter Titelseite und Deckel"
art: "Bild als ganze Karte…"
trains: Züge
trains.add: Zug hinzufügen
train.ink: Farbe
train.name: Name des Zuges
train.symbol: Symbol
train.shows: Er zeigt
shows.both: Bild und Wort
shows.picture: Das Bild
shows.word: Das Wort
shows.second-word: Das zweite Wort oder die Übersetzung
shows.first-letter: Den Anfangsbuchstaben
shows.first-sound: "Den Anlaut"
letters: "Anfangsbuchstaben und Anlaute"
letters.both: "groß und klein: Aa"
letters.small: "klein: a"
letters.capital: "groß: A"
train.remove: Diesen Zug entfernen
numbers.hide: Nummern der Wagen ausblenden
own_wagons: Züge mit eigenen Wagen
own_wagons.about: Ein angehakter Zug wird für sich geändert. Ohne Haken hat er wieder dieselben Wagen wie die anderen.
back: Die Rückseite der Kärtchen
back.text: Ein kurzes Wort
usual: Wie üblich
reset: zurücksetzen
words: Widmung, Sprachen und Schriften
dedication: Widmung auf Titelseite und Deckel
author: "Von wem"
story: "So beginnt die Geschichte"
verse: "Seine Zeilen in der Geschichte"
highlight: Hervorgehobene Buchstaben
language: Sprache des Spiels
second_language: Zweite Sprache
caption_language: "Sprache der Beschriftungen"
same_language: "Dieselbe"
none: Keine
caption_font: Schrift für die Kärtchen
font: Schrift für andere Alphabete
font.choose: Schriftdatei …
rules: Regeln
rules.players: Spieler
rules.goal: "Was ein Paar ergibt"
rules.same_picture: Variante „das gleiche Bild“
variant.offer: Zur Wahl stellen
variant.on: Immer
variant.off: Nie

print.paper: Papier
print.tile_size: Kärtchengröße (mm)
print.backs: Rückseiten
backs.duplex: Beidseitig, an der langen Kante wenden
backs.duplex-short: Beidseitig, an der kurzen Kante wenden
backs.separate: Einseitig, Rückseiten auf eigenen Bögen
backs.fold: Einseitig, dann falten und kleben
backs.none: Einseitig, ohne Rückseiten
print.ink: Tinte
ink.full: Volle Farbe
ink.low: Tinte sparen
ink.grey: Schwarz-Weiß
ink.outline: Umrisse zum Ausmalen
printer: Den Drucker einrichten
printer.about: Wenn die Rückseiten nicht hinter den Vorderseiten liegen, drucke das Testblatt. Es nennt dir den Rand und zwei Zahlen für diese Felder. Sie bleiben auf diesem Computer und gelten für alle Spiele.
printer.test: Testblatt erstellen
print.margin: Rand des Druckers (mm)
print.bleed: Beschnittzugabe (mm)
offset.right: Rückseiten nach rechts (mm)
offset.down: Rückseiten nach unten (mm)
printer.remember: Dieses Papier für alle Spiele nehmen
printer.remembered: Das Papier ist gespeichert.
printer.overruled: Dieses Spiel hat eigene Druckereinstellungen, die vor denen deines Druckers gelten.
printer.own.margin: Rand (mm)
printer.own.back_offset: Rückseiten verschoben um (mm)
printer.follow: Aus dem Spiel entfernen
box.about: Die Schachtel gehört zu den PDFs. Klebst du die Kärtchen auf dicke Pappe, muss sie tiefer sein.
option.thickness: Dicke eines fertigen Kärtchens (mm)
box.make: Spiel mit dieser Schachtel erstellen
sets: Sätze für eine Klasse
sets.about: Jeder Satz bekommt eine eigene Rückseite. So lassen sich vermischte Kärtchen leicht sortieren.
option.sets: Wie viele Sätze
sets.make: Sätze erstellen
reprint: Verlorene Kärtchen ersetzen
reprint.about: "Klicke die verlorenen an."
option.set: Welche Rückseite haben sie?
set: Satz {n}
sets.count: {one: "{n} Satz", other: "{n} Sätze"}
reprint.make: Bogen damit erstellen
reprint.now: "So wie das Spiel jetzt ist: {words}"
exports: Andere Dateien
classroom: Arbeitsblätter, Bingo, Bildkarten und Wandzug
export.bingo: Bingo
export.bingo.about: "Für jedes Kind eine Karte, und ein Blatt zum Aufrufen"
export.flashcards: Bildkarten
export.flashcards.about: Ein großes Bild und sein Wort
export.wall: Ein Zug für die Wand
export.wall.about: Jeder Wagen auf einer eigenen Seite
export.worksheets: "Arbeitsblätter"
export.worksheets.about: "Zum Verbinden, Nachspuren, Ausmalen und Ausschneiden, mit Lösungen"
export.colouring: "Ein Zug zum Ausmalen"
export.colouring.about: "Ein Foto davon wird Lok und Waggon im Spiel"
option.cards: Wie viele Karten
option.grid: Raster
option.shows: Die Karten zeigen
option.shows.both: Bild und Wort
option.shows.picture: das Bild
option.shows.word: das Wort
option.per_sheet: Karten pro Blatt
option.words: Das Wort steht
option.words.back: hinten
option.words.front: unter dem Bild
option.kinds: "Welche Blätter"
option.kinds.mat: "eine Wörtertafel"
option.kinds.join: "mit Linien verbinden"
option.kinds.trace: "Wörter nachspuren"
option.kinds.colour: "den Zug ausmalen"
option.kinds.first-sound: "den Anlaut schreiben"
option.kinds.order: "ausschneiden und ordnen"
export.play: Das Spiel für den Bildschirm
export.play.about: Eine Datei, play.html, für Computer oder Android
export.deck: Das Spiel weitergeben
export.deck.about: Eine Zip-Datei, die sich in lokogen öffnen lässt. Ohne deine Notizen und ohne Namen, Datum und Ort der Fotos
option.photos: Fotos in der Zip-Datei
option.photos.shown: nur was die Kärtchen zeigen
option.photos.whole: ganz, unbeschnitten
export.pdf: Für eine Druckerei
export.pdf.about: PDFs mit einem Kärtchen pro Seite
export.png: Bilder der Kärtchen
export.png.about: Eine PNG-Datei für jedes
export.cut: Für einen Schneideplotter
export.cut.about: Die Schnittlinien
export.tts: Für Tabletop Simulator
export.tts.about: Ein gespeichertes Objekt für diesen Computer
option.corners: Runde Ecken bei Bildern und Schnitt (mm)

making: Die Dateien entstehen
making.photos: Deine Fotos kommen noch an …
done: Deine Dateien sind fertig
done.game: Dein Spiel ist fertig
not_done: Bitte zuerst beheben
file.tiles: Die Kärtchen
file.tiles.about: Auf Karton drucken, dann ausschneiden
file.rules: Die Regeln
file.rules.about: Zum Lesen am Bildschirm
file.rules_print: Das Regelheft
file.rules_print.about: Beidseitig, kurze Kante; falten
file.box: Die Schachtel
file.box.about: Ausschneiden, falten, kleben
file.rules_card: Die Regelkarte
file.rules_card.about: Ausschneiden und in die Schachtel legen
folder: Die Dateien liegen auch in {folder}
close: Schließen

news: Meldungen
uploading: Datei {at} von {count} wird hinzugefügt …
upload.too_large: "{name} ist größer als die erlaubten {limit} MB. Speichere eine kleinere Kopie."
upload.failed: "{name} ließ sich nicht hinzufügen. Prüfe, ob es eine Datei und kein Ordner ist, und versuche es noch einmal."
gone: "{file} wurde gelöscht oder verschoben, daher lässt sich nichts speichern."
gone.restore: Datei wiederherstellen
broken: Die Datei lässt sich gerade nicht lesen und bleibt, wie sie ist. Korrigiere sie in deinem Editor, dann kommen die Züge zurück.
broken.restore: Zur letzten guten Fassung zurück
versions: "Frühere Fassungen"
versions.about: "Jeder Stand dieses Spiels wird aufbewahrt. Holst du einen zurück, bleibt der jetzige in dieser Liste."
versions.now: "Jetziger Stand"
versions.bring_back: "Zurückholen"
versions.unreadable: "Diese Fassung ist nicht lesbar und hat deshalb kein Bild."
versions.more: "Ältere zeigen"
saved_outside: "Ein anderes Programm hat {file} um {time} gespeichert."
trains.paired: "Dieses Spiel wird mit zwei Zügen gespielt, deshalb wurden die anderen entfernt."
own_wagon_gone: Ein anderer Zug ({colour}) hatte an dieser Stelle einen eigenen Wagen, der auch entfernt wurde.
own_wagons.gone: "Dieser Zug ({colour}) hat wieder dieselben Wagen wie die anderen. Seine eigenen sind entfernt: {n}."
train.gone: Ein Zug ({colour}) wurde entfernt.
train.gone.own: "Ein Zug ({colour}) wurde entfernt, mit den Kärtchen, die nur er hatte: {n}."
set_apart: "Dieser Zug ({colour}) hat jetzt eigene Wagen; Änderungen an den anderen erreichen ihn nicht. Zurück geht es unter Spiel, Züge mit eigenen Wagen."

problems: Probleme
has_problem: Hat ein Problem
line: Zeile {n}
show: Anzeigen
quotes: „{text}“
unsaved: „{mine}“ ist nicht gespeichert.
unsaved.drop: Verwerfen
clash: Das wurde gleichzeitig in einem anderen Fenster geändert. Was soll gelten?
clash.mine: "Meins: „{mine}“"
clash.theirs: "Das andere: „{theirs}“"
refused.nonsense: Das hat nicht geklappt. Das Spiel ist unverändert.
refused.offline: Das Studio läuft nicht mehr, daher wird nichts mehr gespeichert. Starte es neu und mach auf der Seite weiter, die es öffnet.
refused.unreadable: Solange die Datei nicht lesbar ist, lässt sich nichts ändern.
refused.gone: Das ist nicht mehr im Spiel. „Rückgängig“ kann es zurückholen.
refused.clash: Das wurde gerade in einem anderen Fenster geändert, daher ist nichts passiert. Sieh nach und versuche es noch einmal.
refused.undo_all: Das Spiel wurde inzwischen in einem anderen Tab oder Programm geändert. Rückgängig entfernt auch diese Änderungen, Wiederholen holt sie zurück.
refused.redo_all: Das Spiel wurde inzwischen in einem anderen Tab oder Programm geändert. Wiederholen entfernt diese Änderungen, Rückgängig holt sie zurück.
refused.no_name: Ein Zug braucht einen Namen, denn die Regeln nennen ihn so.
refused.name_taken: Ein anderer Zug heißt „{name}“. Wähle einen anderen Namen oder benenne zuerst jenen um.
refused.name_is_colour: „{name}“ ist ein Farbwort und würde als „{colour}“ gedruckt. Tippe dieses Wort oder ergänze den Namen, etwa um einen Anfangsbuchstaben.

mend.same_name: zwei Züge haben denselben Namen
mend.trains: Füge unter „Spiel“ einen Zug hinzu.
mend.even: Füge unter Spiel einen Zug hinzu oder entferne einen.
mend.show: Gib ihm ein Bild oder eine Beschriftung, wähle eine zweite Sprache oder ändere, was sein Zug zeigt.
mend.players: Füge einen Zug hinzu oder wähle weniger Spieler.
mend.differ: Gib jedem Zug einen eigenen Namen, eine eigene Farbe und ein eigenes Symbol.
mend.wagons: Füge mit dem + hinter einem Zug Wagen hinzu.
mend.bonus: Füge mit dem + unter den Zügen eines hinzu.
mend.variant: Ändere ein Bild oder schalte die Variante unter „Spiel“, „Regeln“ aus.
mend.shorten: Kürze den Text oder wähle unter „Druck“ größere Kärtchen.
mend.caption: Tippe eine kürzere Beschriftung.
mend.letters: Nimm es heraus. Für Buchstaben eines anderen Alphabets wähle unter „Spiel“ eine Schrift, die sie hat.
mend.font: Wähle eine andere Schrift oder wieder die übliche.
mend.picture: Wähle ein anderes Bild oder ein Foto.
mend.fewer: Nimm weniger Bilder.
mend.printer: Richte unter Druck den Drucker noch einmal ein.
mend.offset: Verschiebe die Rückseiten weniger oder wähle kleinere Kärtchen.
mend.words: Fünf bis zehn Wagen ergeben ein gutes Spiel.
mend.table: Sieh die Wagen durch und ändere, was nicht stimmt.
mend.in_the_way: Die Links oben funktionieren trotzdem. Damit die Dateien auch im Ordner landen, verschiebe jene Datei oder benenne sie um.
