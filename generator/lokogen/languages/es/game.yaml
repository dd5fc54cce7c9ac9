# Model-translated from en/game.yaml, which explains the keys.
name: español
also: [spanish, castellano]
code_page: cp1252
decimal_mark: ","
division_sign: ":"
accented: áéíóúü
plurals:
  one: {is: [1]}

colours:
  red: {name: rojo, train: el tren rojo, also: [roja]}
  yellow: {name: amarillo, train: el tren amarillo, also: [amarilla]}
  green: {name: verde, train: el tren verde}
  blue: {name: azul, train: el tren azul}
  orange: {name: naranja, train: el tren naranja}
  purple: {name: morado, train: el tren morado, also: [morada, violeta]}
  pink: {name: rosa, train: el tren rosa, also: [rosado]}
  brown: {name: marrón, train: el tren marrón, also: [café]}
  turquoise: {name: turquesa, train: el tren turquesa}
  black: {name: negro, train: el tren negro, also: [negra]}
  grey: {name: gris, train: el tren gris}
  lime: {name: verde lima, train: el tren verde lima, also: [lima]}
own_colour_train: el tren «{name}»
symbols:
  heart: {name: corazón, train: el tren del corazón}
  star: {name: estrella, train: el tren de la estrella}
  leaf: {name: hoja, train: el tren de la hoja}
  drop: {name: gota, train: el tren de la gota}
  sun: {name: sol, train: el tren del sol}
  moon: {name: luna, train: el tren de la luna}
  flower: {name: flor, train: el tren de la flor}
  square: {name: cuadrado, train: el tren del cuadrado}
  diamond: {name: rombo, train: el tren del rombo}
  bolt: {name: rayo, train: el tren del rayo}
  cross: {name: cruz, train: el tren de la cruz}
  triangle: {name: triángulo, train: el tren del triángulo}
  circle: {name: círculo, train: el tren del círculo}
games:
  locomotive:
    name: locomotora
    title: La carrera de trenes
    about: ¿Quién junta primero un tren entero de un color?
  pairs:
    name: parejas
    title: Parejas
    about: Encuentra dos vagones que van juntos, como un dibujo y su palabra.
  together:
    name: juntos
    title: Todos juntos
    about: Desde los dos años. Formad los trenes antes de la noche y ganáis todos.

themes:
  plain: {name: sencillo}
  meadow: {name: prado}
  winter: {name: invierno}
  night: {name: noche}
  seaside: {name: mar}
  space: {name: espacio}
  jungle: {name: selva, also: [jungla]}
  building-site: {name: obra, also: [obras]}
  castle: {name: castillo, also: [caballeros]}
  pirates: {name: piratas}
  birthday: {name: cumpleaños}
  autumn: {name: otoño}
  spring: {name: primavera}
  school: {name: escuela, also: [colegio]}
  halloween: {name: Halloween}
  underwater: {name: fondo del mar, also: [bajo el mar, océano]}

blank: [vacío, en blanco]

sheet:
  number: Hoja {n} de {total}
  scale: Imprimir al 100 % (tamaño real)
  backs:
    duplex: A doble cara, por el borde largo
    duplex-short: A doble cara, por el borde corto
    separate: "Dorsos aparte: imprimirlos por detrás o pegarlos"
    fold: Doblar por la línea discontinua, pegar y cortar
    none: "Sin dorsos: pegar en cartulina lisa y cortar"
  back: Dorsos de la hoja {n}
  ruler: "{length} mm: medir antes de cortar"
  length: "{length} mm"
  size: "fichas {size} mm"
  bleed: "sangrado {bleed} mm"
  inks: {full: a todo color, low: poca tinta, grey: grises, outline: contornos}
  set: "copia {number}"
  spare: de repuesto

goals:
  same: Encuentra dos vagones que lleven lo mismo.
  word: Encuentra un dibujo y su palabra.
  meaning: Encuentra dos palabras que signifiquen lo mismo.
  letter: Encuentra un dibujo y la letra por la que empieza su nombre.
  sound: Encuentra un dibujo y el sonido por el que empieza su nombre.
  sum: Encuentra una operación y su resultado.

booklet:
  subtitle: Un juego de memoria con trenes
  players: "{players} jugadores"
  age: desde {n} años
  one_player: 1 jugador
  about: aprox. {n} min
  over: más de {n} min
  few_minutes: unos minutos
  tiles: {one: "{n} ficha", other: "{n} fichas"}
  wagons: {one: "{n} vagón", other: "{n} vagones"}
  yours: Es tuyo {train}
  any_two: Valen dos fichas extra cualesquiera.
  story:
    end: Fin
    draw_next: ¿Adónde irá ahora el tren? ¡Dibújalo aquí!
    draw_yourself: ¡Y ahora dibújate tú en el tren!
  box:
    title: Qué hay en la caja
    text: Hay {tiles}. Cada tren tiene su locomotora y sus vagones.
    grey: Este juego está impreso en gris. Donde las reglas dicen «color», mira el símbolo y el estampado.
    wagons: Un vagón muestra su color, su número y su carga.
    outline: "Colorea cada tren de un color: el símbolo te dice qué fichas van juntas. Hasta entonces, donde las reglas digan «color», fíjate en el símbolo."
    letters: "Un vagón muestra su color, su letra y su carga. Los vagones van en este orden."
    labels: "Un vagón muestra su color, su letrero y su carga. Los vagones van en este orden."
    hidden: "La carga de un vagón te dice su sitio en el tren. Los vagones van en este orden."
    bonus:
      one: "{n} ficha extra no es de ningún tren. Hacen falta fichas extra para ganar."
      other: "{n} fichas extra no son de ningún tren. Hacen falta para ganar."
  set_up:
    title: Preparación
    text: Poned todas las fichas boca abajo y mezcladlas bien. Empieza el más pequeño y se sigue en el sentido de las agujas del reloj. Nadie tiene color todavía. ¿Quién juntará primero un tren entero?
  house_rule: "Un consejo: si hay menos jugadores que trenes, dejad los que sobran en la caja. La partida será mucho más corta."
  turn:
    title: Tu turno
    text: Destapa una ficha para que todos la vean, y luego otra. ¿No te sirven? ¡Tápalas en el mismo sitio y recuérdalas! Ahora le toca al siguiente jugador.
  pairs:
    title: Dos del mismo color
    text: Dos fichas del mismo color son una pareja, sean los vagones que sean. Tu primera pareja decide tu color, si aún está libre. Desde entonces solo juntas ese color, y es solo tuyo. ¡Toma tu pareja y destapa otras dos fichas!
  attaching:
    title: Enganchar un vagón
    text: ¿Un vagón de tu color va justo antes o justo después de alguno que ya tienes? Entonces no necesita pareja. ¡Engánchalo y sigue!
  locomotive:
    title: La locomotora
    text: Cuando ya tienes color, tu locomotora no necesita pareja ni vecino. ¡Tómala en cuanto la encuentres y sigue! El primer vagón se engancha justo detrás.
  flipping_on:
    title: Seguir destapando
    text: Cada vez que te llevas una ficha, sigues jugando. Si no queda ninguna boca arriba, como después de una pareja, destapa otras dos. Si queda una, destapa solo una más. ¿No te sirven? Tápalas. Tu turno ha terminado.
  variant:
    title: "Variante: el mismo dibujo"
    text: ¿Tu nueva ficha tiene el mismo dibujo que las destapadas? Entonces también se queda, y tú sigues. Cualquier ficha destapada puede formar pareja. Las locomotoras con el mismo dibujo coinciden; las fichas extra, nunca.
    offered: Hay que acordarlo antes de empezar.
    "on": Este juego se juega así.
  winning:
    title: Quién gana
    text: Cuando tu tren tenga su locomotora y todos sus vagones, busca las fichas extra. ¡Destapa dos en el mismo turno y ganas! Nadie puede llevárselas antes, ni llevarse solo una.
  reminder:
    title: De un vistazo
    text: Cada vez que destapes una ficha, sigue la primera regla que se cumpla.
  outcomes:
    win: {short: ¡Ganas!, when: "Una segunda ficha extra, y tu tren está completo.", then: ¡Ganas!}
    pair: {short: ¡Pareja!, when: "Dos fichas de tu color, o de un color libre si aún no tienes.", then: Toma las dos y sigue.}
    attach: {short: ¡Engancha!, when: "Tu locomotora, o tu vagón que va junto a una ficha que tienes.", then: Toma la ficha y sigue.}
    wait: {short: Se queda, when: Es la única ficha destapada., then: Déjala y sigue.}
    same-picture: {short: El mismo dibujo, when: "En la variante: el mismo dibujo que las fichas destapadas.", then: Déjala y sigue.}
    miss: {short: Tápalas, when: Cualquier otra cosa., then: Tápalas. ¡Le toca al siguiente!}
  time:
    whole: "Duración con {players} jugadores: {minutes}."
    fewer: "Sin los trenes que sobran: {minutes}."
  more: Más formas de jugar
  credit: Hecho con lokogen. Inspirado en el juego «Lokomotywa», editado por GRAiMY, y en el poema de Julian Tuwim. Sin relación con la editorial. Imágenes de la biblioteca Noto Emoji (Google, Apache-2.0); letra Andika (SIL, OFL).
  short_credit: Hecho con lokogen. Dibujos de Noto Emoji (Google, Apache-2.0); fuente Andika (SIL, OFL).
  pairs_game:
    set_up:
      title: Preparación
      text: Poned todos los vagones boca abajo y mezcladlos bien. Si hay locomotoras para todos, cada uno toma una para empezar su fila. Las fichas extra se quedan en la caja. Empieza el más pequeño.
    turn:
      title: Tu turno
      text: Destapa dos vagones para que todos los vean. Su color no importa. Mira lo que llevan y dilo en voz alta. ¿Van juntos?
    winning:
      title: Quién gana
      text: Cuando no queden vagones, poned las filas una junto a otra. ¡Gana la más larga! Si hay empate, se comparte la victoria.
    alone:
      title: En solitario
      text: Cuenta los turnos que necesitas para encontrar todas las parejas. ¿Tardarás menos la próxima vez?
    easier:
      title: Para empezar
      text: La primera vez, tomad solo unas pocas parejas y ponedlas boca arriba. ¿Cuáles van juntas?
    answers:
      title: Las soluciones
      text: Así quedan todas las parejas.
      framed: Dentro de un marco, los vagones que muestran lo mismo o la misma cantidad pueden sustituirse entre sí.
    brief: "Se mezclan solo los vagones, boca abajo. Destapa dos. Si ocupan el mismo lugar en sus trenes, son pareja: tómalos y sigue. Gana la fila más larga."
    stand_in: También puede valer un vagón que muestre lo mismo o la misma cantidad.
    outcomes:
      pair:
        short: ¡Pareja!
        when: Van juntos.
        then: Engánchalos y sigue.
      miss:
        short: Tápalos
        when: No van juntos.
        then: Tápalos. ¡El siguiente!
  together:
    start: Salida
    youngest:
      title: Para los más pequeños
      text: Con dos años, se ponen todos los vagones boca arriba. ¡Aquí viene la locomotora! ¿Qué vagón va detrás? ¿Y después? Decid qué lleva cada uno y formad todo el tren. ¡Chu, chu!
    set_up:
      title: Antes de que anochezca
      text: ¿Queréis un reto? Poned las locomotoras boca arriba. Mezclad los vagones y dos fichas extra, boca abajo. Recortad el marcador de la última página y colocadlo con la flecha en la Salida.
    turn:
      title: Tu turno
      text: Destapa una sola ficha. Después le toca al siguiente. ¡Podéis ayudaros!
    winning:
      title: Ganan todos
      text: ¿Están todos los vagones enganchados antes de que el marcador llegue a la luna? ¡Habéis ganado todos! Si la noche llega antes, es hora de dormir. ¡Probad otra vez por la mañana!
    track:
      title: Del amanecer a la noche
      text: Con cada ficha extra, el marcador avanza una casilla.
    marker:
      title: El marcador
      text: "Recortad el sol por la línea discontinua. Su flecha señala vuestra casilla. Es grande para que nadie se lo trague: no uséis nada más pequeño."
    few: {one: "Tomad dos trenes, cada uno con su primer vagón.", other: "Tomad dos trenes, cada uno con sus {n} primeros vagones."}
    brief: Las locomotoras van boca arriba, y los vagones y dos fichas extra, boca abajo. El marcador señala la Salida. Por turnos, destapad una ficha. Enganchad el vagón que toca y tapad todo lo demás. Con una ficha extra, el marcador avanza. ¡Si termináis antes de que anochezca, ganáis todos!
    outcomes:
      attach:
        short: ¡Engánchalo!
        when: El vagón que toca en su tren.
        then: ¡Engánchalo!
      miss:
        short: Todavía no
        when: Cualquier otro vagón.
        then: Enséñalo a todos y tápalo.
      step:
        short: Pasa el tiempo
        when: "Una ficha extra: se va haciendo tarde."
        then: Mueve el marcador y tapa la ficha.

box:
  tray: Base
  lid: Tapa
  part: parte {n} de {total}
  legend: "Marcar los pliegues de raya a raya; luego recortar, doblar y pegar las pestañas por dentro"
  size: para fichas de {size} mm y {thickness} mm de grosor
  card: "Recorta por el marco, dobla por las marcas si las hay y guárdala en la caja"
  glue: pegar
  join: pegar aquí la parte siguiente
bingo:
  name: Bingo
  caller: Para cantar

calibration:
  title: Hoja de prueba
  print: Imprime esta hoja al 100 %, a doble cara, por el borde largo.
  scale: "1. Escala: esta regla debe medir {length} mm. Si no, desactiva «ajustar a la página»."
  margin: "2. Margen: mira los marcos de los bordes. Tu margen es el número del marco más exterior que esté entero por los cuatro lados."
  turn_over: Ahora dale la vuelta a la hoja y ponla contra una ventana o una lámpara.
  flip: "3. Giro: ¿en qué círculo se transparenta el punto negro?"
  long_edge: "Aquí: el borde largo. Todo está bien."
  short_edge: "Aquí: el borde corto. Imprime por el borde largo, o usa backs: duplex-short."
  short_edge_studio: "Aquí: el borde corto. Imprime por el borde largo, o elige el borde corto en Dorsos."
  across: "4. Primer número: ¿qué raya cae sobre la línea vertical?"
  down: "5. Segundo número: ¿qué raya cae sobre la línea horizontal?"
  save: "6. Guarda el margen y los dos números, por ejemplo:"
  type: 6. En el estudio, abre {tab}, {section}. Escribe el margen en «{margin}», el primer número en «{right}» y el segundo en «{down}».
