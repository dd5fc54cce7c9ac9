# Model-translated from en/commands.yaml, which explains the keys.
stopped: Detenido.
wrote: Se ha guardado {path}.
progress:
  building: Creando
  drawing: Dibujando
  playing: Jugando
build:
  built:
    one: "Se ha creado «{title}»: {n} ficha."
    other: "Se ha creado «{title}»: {n} fichas."
  nothing: No se ha guardado nada para {deck}.
  long: "Una partida de {players} jugadores dura {minutes}, demasiado para un niño pequeño. Con menos vagones o menos colores es más corta."
  without_spares: "Si los trenes que sobran se quedan en la caja, dura {minutes}."
  chosen: "Las fichas elegidas:"
  rules: las reglas, para leer en pantalla
  watching: Esperando cambios. Pulsa Ctrl+C para terminar.
matching:
  sheets: "Coincide con el juego tal como se imprimió: {printing}."
  own_theme: "El reverso y el tamaño coinciden con el juego impreso: {printing}. El anverso lleva tu tema tal como está ahora; compáralo si lo has cambiado."
  nothing: "No se han encontrado hojas anteriores de este juego, así que las fichas miden {size} mm. Comprueba que las tuyas miden lo mismo."
  overruled: "Como has pedido, difiere del juego impreso: {printing}."
  no_back: "Las hojas anteriores dieron estos ajustes: {printing}. No indican su reverso, así que compáralo antes de imprimir."
  printing: "{parts:list}"
  look: "tema «{theme}» (reverso: {back:list})"
  choice: "--printing {number}   {printing}"
filing:
  elsewhere: "En {usual} hay otro juego, así que los archivos de este están en {own}."
  removed: "Se han borrado restos de una ejecución anterior: {names:list}"
  cut_again: "Las líneas de corte de {folder} se han vuelto a crear para que coincidan con las hojas nuevas."
printing:
  scale: "Imprime al 100 % (tamaño real, nunca «ajustar a la página»):"
  scale_in_grey: "Imprime en blanco y negro, al 100 % (tamaño real, nunca «ajustar a la página»):"
  stock:
    card: {one: "{n} hoja de cartulina {paper}", other: "{n} hojas de cartulina {paper}"}
    paper: {one: "{n} hoja de papel {paper}", other: "{n} hojas de papel {paper}"}
    thin: {one: "{n} hoja de papel fino {paper}", other: "{n} hojas de papel fino {paper}"}
  total: {one: "En total, {n} hoja.", other: "En total, {n} hojas."}
  sides:
    duplex: a doble cara, por el borde largo
    duplex-short: a doble cara, por el borde corto
    separate: "a una cara: primero las páginas {fronts}; luego gira las hojas para las páginas {backs}, o pégalas"
    fold: a una cara; luego hay que doblar, pegar y cortar
    none: a una cara
    rules_print: a doble cara, por el borde corto; dobla y grapa
    box: a una cara; una caja para fichas de {thickness} mm de grosor
    rules_card: a una cara; recórtala y guárdala en la caja
  saved_settings: "Se han usado tus ajustes de impresora guardados: {settings}."
  tip:
    one: "Consejo: con --tile-size {size} ahorrarías {n} hoja."
    other: "Consejo: con --tile-size {size} ahorrarías {n} hojas."
check:
  heading: "{title} (idioma: {language}, paisaje: {theme})"
  columns:
    train: Tren
    ink: Tono
    symbol: Símbolo
    wagons: Vagones
    tile: Ficha
    picture: Imagen
    caption: Leyenda
    trains: Trenes
  tile:
    locomotive: locomotora
    wagon: vagón {number}
    bonus: extra
  blank: en blanco
  all_trains: todos
  players:
    "on": "Jugadores: {players}. La variante «el mismo dibujo» está activada."
    offered: "Jugadores: {players}. La variante «el mismo dibujo» es opcional."
    "off": "Jugadores: {players}. La variante «el mismo dibujo» está desactivada."
  game: "Juego: {game}. Jugadores: {players}."
  about: "Duración: aprox. {minutes} min con {players} jugadores (estimación)."
  over: "Duración: más de {minutes} min con {players} jugadores (estimación)."
  sheets:
    one: "Hojas: {tiles} de {size} mm en {n} hoja {paper}."
    other: "Hojas: {tiles} de {size} mm en {n} hojas {paper}."
  warnings:
    one: "{n} aviso."
    other: "{n} avisos."
  no_problems: No hay problemas.
new:
  wrote:
    one: Se ha creado {path}, con {n} vagón en cada tren.
    other: Se ha creado {path}, con {n} vagones en cada tren.
  next: "Siguiente paso: lokogen build {path}"
  gift:
    driver: "La foto {photo} va en la locomotora y en la tapa. Para elegir otra, cambia `locomotives` en el archivo."
    no_driver: "Ninguna foto muestra a una persona sola, así que sigue el maquinista de siempre. Para elegir una, escríbela en `locomotives` en el archivo."
    too_many: "A esta edad los trenes tienen sitio para {n}, así que quedan fuera: {names:list}"
    next: "Siguiente paso: lokogen build {path} --box"
  other_language: El juego no está en tu idioma. Para tener uno que sí lo esté, añade --language {code}.
  long_train: Es un tren muy largo. Para niños pequeños, lo ideal son de cinco a diez vagones.
  dealt: La lista se ha repartido entre los trenes. Para que cada tren la lleve entera, añade --no-deal.
  not_pictures: "Archivos omitidos por no ser imágenes: {names:list}"
  sheet: Se ha leído la hoja `{name}`.
  separator: "Las celdas están separadas por `{mark}`."
  header: "La fila {row} es el encabezado."
  no_header: "La tabla no tiene encabezado."
  column_as: "Columna {column}: {role}."
  in_language: "{role} ({language})"
  pasted: "Las imágenes pegadas se han guardado en {folder}. Conserva esa carpeta con el juego."
  overrule: "Si no es así, usa --columns, --rows, --sheet, --separator, --header o --no-header."
  mended:
    left_out: "{origin}: {cause}; por eso se omite"
    blank: "{origin}: {cause}; por eso el vagón queda en blanco, para dibujar en él"
    as_text: "{origin}: {cause}, así que el vagón lo lleva como texto"
    no_label: "{origin}: {cause}; por eso el vagón muestra su número"
    letters_dropped: "{origin}: {cause}; por eso se quita esa parte de la leyenda"
    no_caption: "{origin}: {cause}; por eso se omite la leyenda"
    title: "{cause}; por eso el título es `{title}`"
  could_deal: Es un tren largo para niños pequeños. Para repartir la lista entre los trenes, añade --deal.
  not_dealt: "La lista no se ha repartido: en las parejas los trenes deben corresponderse, y una fila que nombra su tren se queda en él."
playtest:
  heading:
    everything: "{title}: {games} entre {players} robots que lo recuerdan todo."
    some: "{title}: {games} entre {players} robots que recuerdan las últimas {memory} fichas."
    nothing: "{title}: {games} entre {players} robots que no recuerdan nada."
  heading_alone:
    everything: "{title}: {games}; un robot que lo recuerda todo."
    some: "{title}: {games}; un robot que recuerda las últimas {memory} fichas."
    nothing: "{title}: {games}; un robot que no recuerda nada."
  heading_with_variant:
    everything: "{title}: {games} entre {players} robots que lo recuerdan todo, con la variante «el mismo dibujo»."
    some: "{title}: {games} entre {players} robots que recuerdan las últimas {memory} fichas, con la variante «el mismo dibujo»."
    nothing: "{title}: {games} entre {players} robots que no recuerdan nada, con la variante «el mismo dibujo»."
  games:
    one: "{n} partida"
    other: "{n} partidas"
  turns: "Turnos: {mean:.1f} de media, {median} de mediana, {p90} en el percentil 90"
  time: "Duración: aprox. {minutes} min, a {seconds} segundos por ficha destapada (estimación)"
  won: "Ganadas antes de la noche: {share:.0%}"
  wins_by_seat: "Victorias por asiento: {shares:list}"
  wins_by_colour: "Victorias por color:   {shares:list}"
  unfinished: "Partidas sin terminar: {count}"
  none_ended: No ha terminado ninguna partida. Usa menos trenes o menos vagones.
  advantage: "Tiene ventaja quien juega con {trains:and}: gana el {with_it:.0%} de las partidas, frente al {with_another:.0%} con otro tren."
  no_advantage: Ningún tren tiene una ventaja clara en estas partidas.
  unequal: Los trenes no son igual de largos. Para que el juego sea justo, dales a todos el mismo número de vagones.
  seat: En el asiento {seat} se gana más a menudo. Dáselo al más pequeño.
  without_spares: Si los trenes que sobran se quedan en la caja, una partida dura {fewer} turnos en vez de {turns}.
  shorter_without_spares: "Si los trenes que sobran se quedan en la caja, una partida dura {fewer} turnos en vez de {turns}: un {cut:.0%} menos."
pictures:
  type_this: Escribe esto
  or_this: O esto
  to_see: Para verlas, añade --sheet pictures.pdf
  none: Ninguna imagen tiene un nombre parecido a `{word}`. Prueba con una palabra más sencilla o usa una foto.
calibrate:
  print: "Imprime la hoja en papel {paper} fino: al 100 %, a doble cara, por el borde largo."
  then: Sigue sus pasos y luego guarda los valores que leas con `lokogen printer`.
printer:
  saved: "Ajustes guardados en {path}:"
  used: Se usan para todos los juegos, salvo que el archivo del juego o una opción indiquen otra cosa.
  nothing: No hay nada guardado. `lokogen calibrate` crea una hoja de prueba que muestra qué guardar.
export:
  wrote_one: Se ha guardado {first} en {folder}
  wrote_more: Se han guardado {first} y {more} más en {folder}
  rgb: "Cada página mide {size} mm con {bleed} mm de sangrado. Avisa a la imprenta de que los colores son RGB."
  cut_size: "Tras importar {name}, comprueba que las líneas miden {width} × {height} mm, a {left} mm de la izquierda y {top} mm de arriba."
  play: "Ábrelo en el navegador de un ordenador o de un dispositivo Android. No necesita internet. Un iPad o un iPhone no puede jugar con un archivo: usa `lokogen play --share`."
  wall: Cuelga las páginas en orden, de izquierda a derecha. Si la impresora deja un borde blanco, dóblalo hacia atrás y las vías se unirán.
  tts_copy: Copia deck.json en la carpeta Saves/Saved Objects de Tabletop Simulator y deja aquí las imágenes.
  tts_online: "Para jugar en línea, sube las imágenes y da --url, o usa Upload All en el Cloud Manager del juego."
  tts_untried: El formato sigue la documentación de Tabletop Simulator. No se ha probado en ese programa.
  deck: Se abre con `lokogen new mi.yaml --from {name}`, o soltándolo en el estudio. De tus fotos solo lleva lo que se ve en las fichas.
  deck_whole: Se abre con `lokogen new mi.yaml --from {name}`, o soltándolo en el estudio. Lleva tus fotos enteras, sin recortar.
play:
  shared: En una tableta con la misma wifi, apunta la cámara al código o abre {address}
  firewall: "Si la tableta no puede abrirlo, quizá lo impida el cortafuegos. Si respondiste Cancelar a su pregunta, permite lokogen o Python en sus ajustes."
  until: Cualquiera de esta red que tenga la dirección puede ver las fichas. Ctrl-C deja de compartir.
studio:
  address: El estudio está en {address}
  saving: Cada cambio se guarda al instante en el archivo del juego. Ctrl+C detiene el estudio.
  wrong_address: Abre la dirección que mostró `lokogen studio`.
