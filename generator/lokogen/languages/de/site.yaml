# Model-translated from en/site.yaml.
title: Eisenbahn-Merkspiele
lead: Wähle ein Spiel. Spiele es hier am Bildschirm, oder drucke es aus, schneide es zu und spiele am Tisch.
languages: Sprache
age: ab {age} Jahren
play: Spielen
print: Auf {paper} drucken
tiles: Kärtchen
rules_print: Anleitung
rules: Regeln lesen
printing: Drucke die Kärtchen mit 100 %, nie an die Seite angepasst. Die Anleitung zeigt, wie du das Spiel bastelst. Drucke sie beidseitig, über die kurze Kante gewendet, und falte sie.
time: Die Spieldauer ist mit simulierten Spielern geschätzt.
wording: Den deutschen Text hat ein Sprachmodell übersetzt.
licences: Lizenzen
