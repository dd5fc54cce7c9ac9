# Model-translated from en/studio.yaml, which explains the keys.
page_language: Idioma de esta página
trouble:
  one: "{n} problema"
  other: "{n} problemas"
undo: Deshacer
redo: Rehacer
build: Crear los PDF
building: Creándolos…
close: Cerrar
saved: Guardado en {file}
time: Aprox. {minutes} min con {players} jugadores
time.over: Más de {minutes} min con {players} jugadores
time.basis: Es una estimación con jugadores simulados, que recuerdan {memory} fichas y destapan una cada {seconds_a_flip} segundos.
sheets:
  one: "{n} hoja {paper}"
  other: "{n} hojas {paper}"
gallery.title: Elige un tren para empezar
gallery.text: Tendrás tu propia copia y podrás cambiar todas sus imágenes y palabras.
gallery.new: Un tren nuevo
gallery.own: "Tu juego: {name}"
view.trains: Trenes
view.sheets: Hojas
view.booklet: Folleto
view.blind: Daltonismo
view.grey: Gris
hint.trains: Haz clic en una ficha para cambiarla. Suelta una foto sobre una ficha, o junto a los trenes para añadir un vagón.
hint.sheets: Las páginas de tiles.pdf.
hint.booklet: Las reglas, ilustradas con tus propias fichas.
hint.blind: Aunque dos colores se parezcan, los símbolos permiten distinguir los trenes.
hint.grey: Así quedan las fichas si en «Tinta» eliges «Blanco y negro».
hint.blocked: Corrige estos errores para ver las páginas.
hint.broken: Ahora mismo no se puede leer el archivo, y se queda como está. Corrígelo en tu editor y volverán los trenes.
vision: Tipo de daltonismo
vision.deutan: No se ve el verde (deuteranopía)
vision.protan: No se ve el rojo (protanopía)
vision.tritan: No se ve el azul (tritanopía)
page: Página {n}
line: Línea {n}
show: Mostrar
panel.tile: Ficha
panel.game: Juego
panel.print: Impresión
tile.wagon: Vagón {n}
tile.locomotive: Locomotora
tile.bonus: Ficha extra
add.wagon: Añadir un vagón
add.bonus: Añadir una ficha extra
this_train: Solo en este tren ({colour})
earlier: Mover hacia la locomotora
later: Mover hacia el final
remove: Quitar
caption: Leyenda
count: Cantidad
label: En lugar del número
focus: Arrastra el círculo hasta lo que debe quedar a la vista
focus.keys: "Encuadre: muévelo con las flechas del teclado"
zoom: "Zoom"
turn: "Girar"
fit: "Mostrar"
fit.crop: "Una parte que llene la ventana"
fit.whole: "Toda la foto"
fit.cutout: "El dibujo, sin el papel"
picture: Imagen
search: Buscar, en el idioma del juego
photo: Tu propia foto…
blank: En blanco, para dibujar
beside: Añadir junto a la imagen que ya hay
nothing: No hay nada con ese nombre. Prueba con una palabra más sencilla o con una foto.
too_large: "{name} supera el límite de 100 MB. Guarda una copia más pequeña."
title: Título
theme: Paisaje
language: Idioma del juego
colours: Trenes, uno por jugador
colours.add: Añadir un tren
colour.ink: Color
colour.name: Nombre del color
colour.symbol: Símbolo
colour.remove: Quitar este tren
players: Jugadores
variant: Variante «el mismo dibujo»
variant.offer: Opcional
variant.on: Siempre
variant.off: Nunca
paper: Papel
tile_size: Tamaño de las fichas (mm)
backs: Dorsos
backs.duplex: A doble cara, por el borde largo
backs.duplex-short: A doble cara, por el borde corto
backs.separate: A una cara, con los dorsos en páginas aparte
backs.fold: A una cara, para doblar y pegar
backs.none: A una cara, sin dorsos
ink: Tinta
ink.full: A todo color
ink.low: Ahorrar tinta
ink.grey: Blanco y negro
ink.outline: "Contornos para colorear"
margin: Margen de la impresora (mm)
bleed: Sangrado (mm)
back_offset: Mover los dorsos a la derecha, abajo (mm)
conflict.title: El juego ha cambiado en otro sitio
conflict.text: Un editor u otra pestaña lo ha guardado mientras trabajabas. Tu último cambio no se ha guardado.
conflict.theirs: Descartar mi cambio
conflict.both: Aplicar mi cambio a la nueva versión
done.title: Tu juego está listo
file.tiles: Las fichas
file.tiles.about: Para imprimir en cartulina y recortar
file.rules: Las reglas
file.rules.about: Para leer en pantalla
file.rules_print: El folleto
file.rules_print.about: A doble cara, borde corto; para doblar
file.box: La caja
file.box.about: Para fichas de hasta 0,5 mm de grosor
file.rules_card: "La tarjeta de reglas"
file.rules_card.about: "Dóblala y guárdala en la caja"
advice: Las fichas ocupan {sheets}. Imprime al 100 %, sin «ajustar a la página». {backs}.
folder: Los archivos también están en {folder}
refused: No se ha podido hacer. El juego sigue como estaba.
offline: El estudio se ha detenido. Vuelve a iniciarlo con «lokogen studio»; lo que se guardó está en el archivo del juego.
