win:
  card: Wer die ganze Karte abdeckt, gewinnt.
  line: Wer eine ganze Reihe oder Spalte abdeckt, gewinnt.
same_cards: "Kinder mit der gleichen Karte gewinnen zusammen: bis zu {together} auf einmal. Damit jede Karte anders ist, braucht es {needs} verschiedene Wagen; es sind {has}."
colouring:
  child: "Male deinen eigenen Zug an!"
  adult: "Für die Erwachsenen: Die ganze Seite mit den vier schwarzen Quadraten fotografieren und das Foto an lokogen geben."
  next: "Wenn die Seite angemalt ist, fotografiere sie und schreibe `theme: {{coloured: foto.jpg}}` in die Spieldatei."
