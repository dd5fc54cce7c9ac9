# Model-translated from en/starter.yaml, which explains the keys.
title: Mi tren
wagons: [vaca, caballo, cerdo, oveja, pato]
gift:
  birthday: {one: "¡{name} cumple {n} año!", other: "¡{name} cumple {n} años!"}
  any_day: {one: "{name}, {n} año", other: "{name}, {n} años"}
  dedication: Hecho para ti, con cariño
comments:
  top: "Un juego de lokogen. Cambia lo que quieras y créalo. Una línea que empieza por # no cuenta."
  colours: Un tren por cada color, y un jugador por cada tren.
  trains: Un tren por cada color.
  wagons: Cada tren lleva estos vagones, en este orden. Una imagen es palabra, emoji o archivo.
  example: "Para añadir tu propia foto:"
  print: Ajustes de impresión.
example: {picture: fotos/abuela.jpg, caption: Abuela}
tables:
  headings:
    word: [palabra, palabras, vocabulario, término, carga]
    picture: [imagen, imágenes, foto, fotos, archivo, fichero, dibujo, ilustración]
    caption: [leyenda, pie de foto, descripción]
    number: [número, núm, nº, n º, orden]
    label: [etiqueta, letra]
    count: [cantidad, cuántos]
    text: [texto, operación]
    second_caption: [segunda leyenda]
    dice: [dado, dados]
    dots: [puntos]
    clock: [reloj, hora]
    colour: [color, tren]
    name: [nombre, nombres, alumno]
    side: [anverso, reverso, frente, definición, traducción, significado, pregunta, respuesta,
      contrario, antónimo, sinónimo, rima, presente, pasado, infinitivo, masculino, femenino,
      país, resultado, solución]
    unused: [tema, tipo, categoría, nivel, lección, notas, ejemplo, género, pronunciación, fecha,
      clase, edad]
  languages:
    en: [inglés]
    pl: [polaco]
    de: [alemán]
    fr: [francés]
    es: [castellano]
    uk: [ucraniano]
    foreign: [portugués, ruso, árabe, catalán, euskera, gallego]
  articles: [el, la, los, las, un, una]
  small_words: >-
    al aquí bien cerca como con cuando de del desde el ella ellos en entre era es ese esta está
    estar este hay la las le lo los me mi muy más nada no nos para pero por porque que qué se ser
    si sin sobre somos son soy su sí también te tiene todo tu tú un una unos va van voy ya yo él
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre,
    diciembre]
  dated_months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre,
    noviembre, diciembre]
  weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
  time_format: 'h:mm:ss'
  date_format: 'dddd, d "de" mmmm "de" yyyy'
  zero: "cero"
  first_names: >-
    Abril Adrián Adriana Aitana Alejandra Alejandro Alma Álvaro Ana Andrea Andrés Ángela Antonio
    Azucena Blanca Camila Candela Carlos Carmen Claudia Cristina Cruz Daniela Diego Elena Emiliano
    Estrella Fernando Flor Francisco Gael Gonzalo Iker Irene Isabel Iván Izan Javier Jazmín Jesús
    Jimena Jorge José Juan Lucía Luz Manuel Mar Marcos Margarita Mariana Marina Mario Martina Mateo
    Miguel Nerea Nieves Noa Nuria Pablo Paloma Pedro Perla Pilar Rafael Rocío Rodrigo Rosa Rosario
    Salvador Santiago Sara Sebastián Sergio Sol Thiago Triana Valentina Valeria Vega Vera Violeta
    Ximena
notes:
  names: "Parecen nombres de personas, así que se imprimen como texto. Si son cosas, añade --columns word={column}:{code}."
  both: "Las palabras de la columna {column} se imprimen debajo de las leyendas."
  index: "Los números de la tabla empiezan en 0, así que solo dan el orden, y los vagones se numeran desde 1."
  pairs: Estas dos columnas podrían buscarse en un juego de parejas. Para eso, añade --game pairs.
  sides: La columna {first} es un tren, y la columna {second} es el otro.
  all_text: "La mayoría de estas palabras no tiene imagen, así que todas se imprimen como texto. Para usar las imágenes que hay, añade --columns word={column}:{code}."
  small_words: "Suelen ser verbos o palabras de enlace, así que se imprimen como texto: {words:list}."
  titles: "Estas filas son títulos, no vagones: {rows:list}."
  numbered: "Los números de la lista solo dan el orden."
  answers: "Los resultados no salen en las fichas. Están en el reverso de las tarjetas."
camera_words: [imagen, captura, de, pantalla, copia, a, las]
nameless: [descarga, imagen, sin título, diseño sin título]
copy_names: [NAME - copia, NAME copia, Copia de NAME]
theme:
  top: "Un tema de lokogen. Edita sus imágenes; en un SVG, #ff00ff pasa a ser el color de cada tren."
  more: "Para usar también uno de estos, quita su #."
  wrote: "Se ha escrito el tema {folder}. Para usarlo, pon en el juego la línea: theme: {typed}"
  zones: {panel: visible, load: carga, number: número, caption: leyenda, symbol: símbolo, driver: maquinista}
