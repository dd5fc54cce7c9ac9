win:
  card: Gana quien tape todo el cartón.
  line: Gana quien tape una fila o una columna entera.
same_cards: "Los niños con el mismo cartón ganan juntos: hasta {together} a la vez. Para que todos los cartones sean distintos hacen falta {needs} vagones diferentes, y hay {has}."
