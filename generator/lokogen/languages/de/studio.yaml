# Model-translated from en/studio.yaml, which explains the keys.
page_language: Sprache dieser Seite
trouble:
  one: "{n} Problem"
  other: "{n} Probleme"
undo: Rückgängig
redo: Wiederholen
build: PDFs erstellen
building: Wird erstellt …
close: Schließen
saved: Gespeichert in {file}
time: Etwa {minutes} Min. für {players} Spieler
time.over: Über {minutes} Min. für {players} Spieler
time.basis: Eine Schätzung mit simulierten Spielern, die sich {memory} Kärtchen merken und alle {seconds_a_flip} Sekunden eines aufdecken.
sheets:
  one: "{n} Bogen {paper}"
  other: "{n} Bögen {paper}"
gallery.title: Wähle einen Zug als Vorlage
gallery.text: Du bekommst eine eigene Kopie und kannst jedes Bild und jedes Wort darin ändern.
gallery.new: Ein neuer Zug
gallery.own: "Dein Spiel: {name}"
view.trains: Züge
view.sheets: Bögen
view.booklet: Regelheft
view.blind: Farbenblind
view.grey: Grau
hint.trains: Klicke auf ein Kärtchen, um es zu ändern. Ziehe ein Foto auf ein Kärtchen oder, für einen neuen Wagen, neben die Züge.
hint.sheets: Die Seiten von tiles.pdf.
hint.booklet: Die Regeln, erklärt mit deinen eigenen Kärtchen.
hint.blind: Wo sich zwei Farben ähneln, erkennt man die Züge immer noch an den Symbolen.
hint.grey: So sehen die Kärtchen aus, wenn „Tinte“ auf „Schwarz-Weiß“ steht.
hint.blocked: Behebe diese Fehler, um die Seiten zu sehen.
hint.broken: Die Datei lässt sich gerade nicht lesen und bleibt, wie sie ist. Korrigiere sie in deinem Editor, dann kommen die Züge zurück.
vision: Art der Farbenblindheit
vision.deutan: Grünblind (Deuteranopie)
vision.protan: Rotblind (Protanopie)
vision.tritan: Blaublind (Tritanopie)
page: Seite {n}
line: Zeile {n}
show: Anzeigen
panel.tile: Kärtchen
panel.game: Spiel
panel.print: Druck
tile.wagon: Wagen {n}
tile.locomotive: Lok
tile.bonus: Bonuskärtchen
add.wagon: Wagen hinzufügen
add.bonus: Bonuskärtchen hinzufügen
this_train: Nur in diesem Zug ({colour})
earlier: Zur Lok hin verschieben
later: Zum Ende hin verschieben
remove: Entfernen
caption: Beschriftung
count: Anzahl
label: Statt der Nummer
focus: Ziehe den Ring auf das, was sichtbar bleiben soll
focus.keys: "Bildausschnitt: mit den Pfeiltasten verschieben"
zoom: "Zoom"
turn: "Drehen"
fit: "Zeigen"
fit.crop: "Einen Ausschnitt, der das Fenster füllt"
fit.whole: "Das ganze Foto"
fit.cutout: "Die Zeichnung ohne das Papier"
picture: Bild
search: In der Sprache des Spiels suchen
photo: Eigenes Foto …
blank: Leer, zum Selbermalen
beside: Neben das vorhandene Bild setzen
nothing: So heißt kein Bild. Versuche ein einfacheres Wort oder nimm ein Foto.
too_large: "{name} ist größer als die erlaubten 100 MB. Speichere eine kleinere Kopie."
title: Titel
theme: Landschaft
language: Sprache des Spiels
colours: Züge, einer pro Spieler
colours.add: Zug hinzufügen
colour.ink: Farbe
colour.name: Name der Farbe
colour.symbol: Symbol
colour.remove: Diesen Zug entfernen
players: Spieler
variant: Variante „das gleiche Bild“
variant.offer: Zur Wahl stellen
variant.on: Immer
variant.off: Nie
paper: Papier
tile_size: Kärtchengröße (mm)
backs: Rückseiten
backs.duplex: Beidseitig, an der langen Kante wenden
backs.duplex-short: Beidseitig, an der kurzen Kante wenden
backs.separate: Einseitig, Rückseiten auf eigenen Bögen
backs.fold: Einseitig, dann falten und kleben
backs.none: Einseitig, ohne Rückseiten
ink: Tinte
ink.full: Volle Farbe
ink.low: Tinte sparen
ink.grey: Schwarz-Weiß
ink.outline: "Umrisse zum Ausmalen"
margin: Rand des Druckers (mm)
bleed: Beschnittzugabe (mm)
back_offset: Rückseiten nach rechts, unten verschieben (mm)
conflict.title: Das Spiel wurde woanders geändert
conflict.text: Ein Editor oder ein anderer Tab hat es gespeichert, während du daran gearbeitet hast. Deine letzte Änderung ist nicht gespeichert.
conflict.theirs: Meine Änderung verwerfen
conflict.both: Meine Änderung in die neue Fassung übernehmen
done.title: Dein Spiel ist fertig
file.tiles: Die Kärtchen
file.tiles.about: Auf Karton drucken, dann ausschneiden
file.rules: Die Regeln
file.rules.about: Zum Lesen am Bildschirm
file.rules_print: Das Regelheft
file.rules_print.about: Beidseitig, kurze Kante; falten
file.box: Die Schachtel
file.box.about: Für Kärtchen bis 0,5 mm Dicke
file.rules_card: "Die Regelkarte"
file.rules_card.about: "Falten und in die Schachtel legen"
advice: Die Kärtchen füllen {sheets}. Drucke mit 100 %, nie „an Seite anpassen“. {backs}.
folder: Die Dateien liegen auch in {folder}
refused: Das hat nicht geklappt. Das Spiel ist unverändert.
offline: Das Studio läuft nicht mehr. Starte es mit „lokogen studio“ neu; alles Gespeicherte steht in der Spieldatei.
