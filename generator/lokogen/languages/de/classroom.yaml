win:
  card: Wer die ganze Karte abdeckt, gewinnt.
  line: Wer eine ganze Reihe oder Spalte abdeckt, gewinnt.
same_cards: "Kinder mit der gleichen Karte gewinnen zusammen: bis zu {together} auf einmal. Damit jede Karte anders ist, braucht es {needs} verschiedene Wagen; es sind {has}."
colouring:
  child: "Male deinen eigenen Zug an!"
  adult: "Für die Erwachsenen: Die ganze Seite mit den vier schwarzen Quadraten fotografieren und das Foto an lokogen geben."
  next: "Wenn die Seite angemalt ist, fotografiere sie und schreibe `theme: {{coloured: foto.jpg}}` in die Spieldatei."
worksheets:
  name: "Name:"
  say: "Zeige auf jedes Feld und sprich dazu."
  join: "Verbinde, was zusammengehört."
  trace: "Spure nach. Schreibe dann selbst."
  colour: "Male den Zug an."
  first_sound: "Sprich das Wort. Schreibe den Anlaut."
  order: "Schneide die Wagen aus. Klebe sie der Reihe nach auf."
  answers: "Lösungen"
  page: "Seite {number}"
  left_out:
    join: "Es gibt kein Blatt zum Verbinden, denn dafür braucht es mindestens zwei Ladungen mit verschiedenen Wörtern, Ergebnissen oder Partnern."
    trace: "Es gibt kein Blatt zum Nachspuren, denn dafür braucht es Wörter oder Zahlen, die auf die Linien passen."
    first-sound: "Es gibt kein Blatt zu den Anlauten, denn dafür braucht es Bilder mit Wörtern."
    order: "Es gibt kein Blatt zum Ordnen, denn dafür braucht es mindestens zwei Wagen mit einer Reihenfolge und Papier mit genug Platz zum Ausschneiden."
  too_long: "Das ist zum Nachspuren zu lang und wurde weggelassen: {words:list}"
