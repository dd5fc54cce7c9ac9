# Model-translated from en/terms.yaml, which explains the keys.
and: "{rest} und {last}"
or: "{rest} oder {last}"
thousands_mark: "."
on_line: in Zeile {line}
earlier: weiter oben in der Datei
row: Zeile {row}
own_colour: kirschrot
own_theme: "eigenes"
subjects:
  title: der Titel
  author: der Name auf dem Heft
  story: die Geschichte
  verse: ein Vers
  goal: das Spielziel
  font: die Schriftart
  name: der Name
  picture: ein Bild
  caption: die Beschriftung
  label: das Etikett
  number: die Nummer eines Wagens
  tile_size: die Kärtchengröße
  back_offset: der Versatz der Rückseiten
  margin: der Rand
  bleed: die Beschnittzugabe
  paper: eine Kante des Papiers
  card_thickness: die Kartondicke
  part_of_ink: ein Anteil dieses Farbtons
  count_in_table: die Anzahl
scripts:
  Arabic: Arabisch
  Hebrew: Hebräisch
  Devanagari: Devanagari
  Bengali: Bengalisch
  Tamil: Tamil
  Thai: Thai
causes:
  ENOENT: Datei oder Ordner nicht gefunden
  EACCES: Zugriff verweigert
  EPERM: Vorgang nicht erlaubt
  ENOTDIR: Das ist kein Ordner
  EISDIR: Das ist ein Ordner
  EROFS: Der Datenträger ist schreibgeschützt
  ENOSPC: Kein Speicherplatz mehr frei
  ENAMETOOLONG: Der Dateiname ist zu lang
  ELOOP: Zu viele Ebenen symbolischer Links
  EINVAL: Ungültige Angabe
  EIO: Fehler beim Lesen oder Schreiben
  unknown: kein Grund angegeben
columns:
  word: Wort
  picture: Bild
  caption: Beschriftung
  second_caption: zweite Beschriftung
  number: Nummer
  label: Etikett
  count: Anzahl
  colour: Farbe des Zuges
  text: Text
  dice: Würfel
  dots: Punkte
  clock: Uhr
  name: Namen
