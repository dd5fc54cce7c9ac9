win:
  card: Gana quien tape todo el cartón.
  line: Gana quien tape una fila o una columna entera.
same_cards: "Los niños con el mismo cartón ganan juntos: hasta {together} a la vez. Para que todos los cartones sean distintos hacen falta {needs} vagones diferentes, y hay {has}."
colouring:
  child: "¡Colorea tu propio tren!"
  adult: "Para un adulto: fotografía la página entera, con sus cuatro cuadrados negros, y dale la foto a lokogen."
  next: "Cuando esté coloreada, fotografía la página y escribe `theme: {{coloured: foto.jpg}}` en el archivo del juego."
