win:
  card: Gana quien tape todo el cartón.
  line: Gana quien tape una fila o una columna entera.
same_cards: "Los niños con el mismo cartón ganan juntos: hasta {together} a la vez. Para que todos los cartones sean distintos hacen falta {needs} vagones diferentes, y hay {has}."
colouring:
  child: "¡Colorea tu propio tren!"
  adult: "Para un adulto: fotografía la página entera, con sus cuatro cuadrados negros, y dale la foto a lokogen."
  next: "Cuando esté coloreada, fotografía la página y escribe `theme: {{coloured: foto.jpg}}` en el archivo del juego."
worksheets:
  name: "Nombre:"
  say: "Señala y di lo que ves."
  join: "Une cada pareja con una línea."
  trace: "Repasa. Después escríbelo tú."
  colour: "Colorea el tren."
  first_sound: "Di la palabra. Escribe su primer sonido."
  order: "Recorta los vagones y pégalos en orden."
  answers: "Soluciones"
  page: "Página {number}"
  left_out:
    join: "No hay ficha para unir, porque hacen falta al menos dos cargas con palabras, resultados o parejas diferentes."
    trace: "No hay ficha para repasar, porque hacen falta palabras o números que quepan en la pauta."
    first-sound: "No hay ficha del primer sonido, porque hacen falta imágenes con palabras."
    order: "No hay ficha para ordenar, porque hacen falta al menos dos vagones con un orden y un papel con sitio para recortarlos."
  too_long: "Estos textos son demasiado largos para repasarlos y se han omitido: {words:list}"
