# Model-translated from en/site.yaml.
title: Eisenbahn-Merkspiele
lead: Wähle ein Spiel. Spiele es hier am Bildschirm, oder drucke es aus, schneide es zu und spiele am Tisch.
languages: Sprache
age: ab {age} Jahren
by_age: Alter
by_game: Spiel
any: alle
none: Kein Spiel passt zu beidem.
play: Spielen
print: Auf {paper} drucken
tiles: Kärtchen
rules_print: Anleitung
rules: Regeln lesen
printing: Drucke die Kärtchen mit 100 % auf Karton, nie „an Seite anpassen“, beidseitig, an der langen Kante gewendet. Drucke das Heft beidseitig, an der kurzen Kante gewendet, und falte es.
time: Die Spieldauer ist mit simulierten Spielern geschätzt.
wording: Den deutschen Text hat ein Sprachmodell übersetzt.
licences: Lizenzen
own_game: "Mach dein eigenes Spiel"
too_old: "lokogen braucht einen neueren Browser mit JavaScript. Aktualisiere deinen oder öffne die Seite in einem aktuellen Chrome, Edge, Firefox oder Safari."

studio:
  loading: "Gleich geht es los …"
  status.saved: "In diesem Browser gespeichert"
  status.offline: "Keine Verbindung"
  start.about: "Womit du auch anfängst: Du bekommst ein ganzes Spiel, fertig zum Drucken. Deine Fotos verlassen dieses Gerät nie."
  own.folder: "Sie liegen nur in diesem Browser. Speichere ab und zu eine Kopie."
  folder: "Das Spiel selbst bleibt in diesem Browser."
  no_deck: "In diesem Browser gibt es kein Spiel namens {name}."
  refused.offline: "Dafür fehlt ein Teil von lokogen, der noch nicht geladen wurde. Geh ins Internet und lade die Seite neu."
  refused.crashed: "Das war zu viel für dieses Gerät. Deine Spiele sind unverändert. Versuch es mit weniger oder kleineren Fotos."
  trouble.not_loaded: "lokogen konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu."
  trouble.other_tab: "lokogen ist in einem anderen Tab offen. Schließe ihn, dann geht es hier weiter."
  trouble.no_store: "Dieser Browser lässt lokogen nichts aufbewahren. Speichere eine Kopie, bevor du die Seite schließt."
  store: "Wo deine Spiele sind"
  store.about: "Deine Spiele und Fotos liegen in diesem Browser auf diesem Gerät und werden nirgendwohin geschickt. Eine gespeicherte Kopie enthält alle, samt den Originalfotos."
  store.fleeting: "Der Browser hat nicht zugesagt, sie zu behalten."
  store.private: "Wer die Browserdaten löscht, löscht auch sie, und ein privates Fenster vergisst sie beim Schließen."
  store.full: "Der Speicher des Browsers ist voll, deine letzten Änderungen gibt es nur auf dieser Seite. Speichere eine Kopie oder schaffe Platz auf dem Gerät."
  copy.save: "Kopie speichern"
  copy.open: "Gespeicherte Kopie öffnen"
  copy.opened: "Die Kopie ist geöffnet. Spiele darin: {n}. Nichts wurde ersetzt."
  install: "Auf diesem Gerät installieren"
  to_gallery: "Druckfertige Spiele"
  sharing: "Link senden"
  link.for: "Der Link ist"
  link.for.play: "Zum Spielen"
  link.for.copy: "Zum Öffnen als Kopie"
  link.copy: "Link kopieren"
  link.copied: "Kopiert"
  link.about: "Das ganze Spiel steckt im Link, kein Server sieht es. Nach Änderungen braucht es einen neuen Link."
  link.too_long: "Dieses Spiel ist zu lang für einen QR-Code, aber der Link funktioniert."
  licences: "Lizenzen"
  removal: "Ein Spiel löschen …"
  removal.sure: "„{title}“ endgültig löschen, samt Fotos und früheren Fassungen?"
