# Model-translated from en/play.yaml, which explains the keys.
needs_browser: Para jugar, abre este archivo en un navegador con JavaScript activado.
who: ¿Quién juega?
who_hint: Toca a un jugador para que juegue un robot en su lugar.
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
only_bot: Robot
bot: Robot {number}
kinds: {person: una persona, forgetful: olvidadizo, fair: atento, sharp: listo}
variant_hint: Las fichas con el mismo dibujo se quedan destapadas, y tú sigues.
spares: Dejar en la caja los trenes que sobran, para acabar antes
shed: Los trenes en juego
play: Jugar
resume: Volver a la partida
again: Otra vez
new_game: Nueva partida
rules: Cómo se juega
close: Cerrar
aim: Junta un tren entero y luego encuentra dos fichas extra.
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
seat:
  empty: "{player} aún no tiene tren"
  collecting: "{player}: {train}, {laid} de {total}"
turn: Le toca a {player}
begin: Destapa una ficha. ¿Encuentras dos del mismo tren?
winner: ¡Gana {player}!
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
