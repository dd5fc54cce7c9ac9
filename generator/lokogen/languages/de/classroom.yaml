win:
  card: Wer die ganze Karte abdeckt, gewinnt.
  line: Wer eine ganze Reihe oder Spalte abdeckt, gewinnt.
same_cards: "Kinder mit der gleichen Karte gewinnen zusammen: bis zu {together} auf einmal. Damit jede Karte anders ist, braucht es {needs} verschiedene Wagen; es sind {has}."
