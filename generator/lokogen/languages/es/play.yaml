# Model-translated from en/play.yaml, which explains the keys.
needs_browser: "Este juego no puede funcionar aquí. Abre el archivo en un navegador actual, con JavaScript. Un iPad o un iPhone no puede abrirlo como archivo: pide a quien lo envió que lo comparta desde lokogen, o que mande una dirección web."
who: ¿Quién juega?
which: ¿Qué juego?
company:
  alone: A solas
  robot: Con un robot
  friends: Con amigos
more: Un jugador más
fewer: Un jugador menos
players:
  cat-face: Gato
  dog-face: Perro
  rabbit-face: Conejo
  fox: Zorro
  bear: Oso
  frog: Rana
  panda: Panda
  lion: León
  mouse-face: Ratón
  monkey-face: Mono
  tiger-face: Tigre
  koala: Koala
  pig-face: Cerdo
  cow-face: Vaca
only_bot: Robot
bot: Robot {number}
kinds:
  forgetful: olvidadizo
  fair: atento
  sharp: listo
variant_hint: Las fichas con el mismo dibujo se quedan destapadas, y tú sigues.
spares: Dejar en la caja los trenes que sobran, para acabar antes
face_up: Todos los vagones boca arriba, para los peques
classroom: Pizarra de clase, con palabras grandes
shed: Los trenes en juego
play: Jugar
resume: Volver a la partida
again: Otra vez
new_game: Nueva partida
home: Primera pantalla
gallery: Más juegos
mute: Silenciar
rules: Cómo se juega
close: Cerrar
board: Las fichas de la mesa
place:
  down: Ficha {number}, boca abajo
  up: Ficha {number}, destapada. {tile}
  gone: Hueco {number}, vacío
tile:
  locomotive: Locomotora, {train}
  wagon: Vagón {label}, {train}
  bonus: Ficha extra
  loaded: "{tile}: {load}"
  plain_wagon: Vagón, {train}
  dot: punto
  no_dots: ningún punto
  clock: un reloj con la aguja corta {short} y la aguja larga {long}
  at: en el {number}
  between: entre el {number} y el {next}
sums:
  plus: más
  minus: menos
  times: por
  divided_by: dividido entre
  equals: es igual a
  less: es menor que
  more: es mayor que
  open: abre paréntesis
  close: cierra paréntesis
  blank: cuánto
  point: coma
  and: y
  fraction: "{top} sobre {bottom}"
  fractions:
    1/2: un medio
    1/3: un tercio
    2/3: dos tercios
    1/4: un cuarto
    3/4: tres cuartos
seat:
  score: {one: "{whose}: {n} pareja", other: "{whose}: {n} parejas"}
  line: "{whose}, {laid} de {total}"
  track: "El día: paso {step} de {total}"
turn: Le toca a {player}
tap: Toca para seguir.
winner: ¡Gana {player}!
winners: ¡Ganan {players}!
alone_in: {one: "¡Hecho en {n} turno!", other: "¡Hecho en {n} turnos!"}
robot:
  wait: "{player} destapa una ficha"
  same-picture: "{player} encuentra el mismo dibujo"
  pair: ¡{player} encuentra una pareja!
  attach: ¡{player} engancha una ficha!
  miss: "{player} no tiene suerte"
  step: "{player} destapa una ficha extra"
  win: ¡Gana {player}!
locomotive:
  aim: Junta un tren entero y luego encuentra dos fichas extra.
  begin: Destapa una ficha. ¿Encuentras dos del mismo tren?
  why:
    only_one: Ahora destapa otra ficha.
    needs_pair: Este vagón aún no tiene vecino, así que espera pareja.
    one_bonus: ¡Una ficha extra más y se gana la partida!
    same_picture: Los dibujos coinciden y se quedan destapados. ¡Sigue!
    first_pair: "{player} junta desde ahora {train}. ¡Sigue!"
    pair: Las dos fichas se unen al tren. ¡Sigue!
    locomotive: La locomotora no necesita pareja. ¡Sigue!
    neighbour: Este vagón ya tiene un vecino en el tren. ¡Sigue!
    complete: ¡El tren está completo! Ahora busca dos fichas extra.
    no_pair: Esas fichas no eran del mismo tren.
    train_taken: Ese tren ya lo junta otro jugador.
    other_train: Esa ficha era de otro tren.
    no_neighbour: Ese vagón no tenía pareja ni vecino.
    early_bonus: Las fichas extra solo cuentan con el tren completo.
    needs_bonus: Para ganar hacen falta dos fichas extra en el mismo turno.
    win: Un tren entero y dos fichas extra. ¡Viajeros al tren!
pairs:
  aim: Destapa dos vagones. Gana quien encuentre más parejas.
  begin: Destapa un vagón. ¿Encuentras el que va con él?
  why:
    wait: ¿Qué vagón va con él?
    pair: Van juntos. ¡Sigue!
    miss: Esos dos no iban juntos.
    last_pair: ¡Ya están todas las parejas!
together:
  aim: Por turnos, destapad una ficha. Enganchad todos los vagones antes de que el sol llegue a la luna y ganáis todos.
  begin: ¿Qué vagón toca ahora?
  face_up:
    aim: Por turnos, tocad el vagón que va después. Enganchad todos los vagones y ganáis todos.
    miss: Espera su turno.
  won: ¡Ganan todos!
  lost: ¡Buenas noches, trenes!
  why:
    attach: Este es el vagón que toca.
    miss: Ese vagón va más tarde.
    step: El sol está un paso más cerca de la noche.
    all_whole: Todos los vagones están enganchados. ¡Al tren!
    night: Ha llegado la noche. ¿Probamos otra vez?
