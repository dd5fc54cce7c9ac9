# Model-translated from en/studio.yaml, which explains the keys.

page_language: Idioma de esta página
home: Todos los juegos
status.saved: Guardado en {file}
status.saving: Guardando…
status.unsaved: Falta algo por guardar
status.offline: El estudio se ha detenido
status.gone: El archivo ya no está
status.unreadable: No se puede leer el archivo
trouble: {one: "{n} problema", other: "{n} problemas"}
undo: Deshacer
redo: Rehacer
undo.this: Deshacer esto
undo.all: Deshacer de todos modos
redo.all: Rehacer de todos modos
quit: Salir
quit.unsaved: "Algo que has escrito no está guardado. ¿Salir de todos modos?"
farewell: El estudio está cerrado
farewell.about: Puedes cerrar esta pestaña. Tus juegos seguirán aquí la próxima vez.
build: Crear los PDF

start: ¿Qué llevará tu tren?
start.about: Elige lo que tienes y obtendrás un juego de memoria completo para imprimir.
start.photos: Fotos
start.photos.about: Familia, amigos o mascotas. Bastan de cinco a diez.
start.drawings: Dibujos
start.drawings.about: Haz una foto de cada uno. El papel desaparece.
start.words: Una lista de palabras
start.words.about: Escríbelas o pégalas, y aparecen las imágenes.
start.gallery: Un juego ya hecho
start.gallery.about: Animales, dinosaurios, letras, sumas y más.
start.nothing: Empezar con un tren sencillo
start.zip: Abrir un juego recibido…
words.how: Una palabra en cada línea. Si no tiene imagen, se imprime en grande.
words.example: "manzana\nplátano\nzanahoria"
words.go: Crear el juego
list.read: "La lista tal como se ha leído"
list.role: "Qué contiene la columna {n}"
list.language: "Idioma de la columna {n}"
list.unused: "se omite"
list.other: "Otro o ninguno"
list.loads: "Qué llevan los vagones"
list.loads.pictures: "Imágenes"
list.loads.words: "Solo palabras"
list.loads.names: "Nombres"
list.note.names: "Parecen nombres de personas, así que se imprimen como texto."
list.note.all_text: "Las palabras se imprimen en letras grandes, sin imágenes."
list.note.pairs: "Con estas dos columnas también se podría hacer un juego de parejas."
list.note.dealt: "La lista se reparte entre los trenes."
list.note.could_deal: "Es un tren largo para niños pequeños. Una vez creado el juego, puedes repartir los vagones."
gift: "Un regalo de cumpleaños"
gift.name: "Nombre del niño o la niña"
gift.age: "Edad"
gift.about: "Hasta los tres años juegan todos juntos, con trenes cortos. Desde los cuatro es una carrera. Su foto va en la tapa."
gift.photos: "Elegir fotos…"
gift.chosen: "Fotos elegidas: {n}"
gift.plain: "Solo el juego ya hecho"
beginning: Cargando los vagones…
own: Tus juegos
own.folder: Se guardan en {folder}
gallery: Juegos ya hechos
gallery.about: Tendrás tu propia copia y podrás cambiar todas sus imágenes y palabras.
age: Desde {age} años
no_deck: En esta carpeta no hay ningún juego llamado {name}.

view: Qué mostrar
view.trains: Trenes
view.play: Jugar
view.sheets: Hojas
view.booklet: Folleto
view.lid: "Caja"
view.colours: Colores
hint.trains: Haz clic en una ficha para cambiarla. Suelta una foto sobre una ficha, o junto a los trenes para añadir un vagón.
deal: Repartir los vagones
deal.about: Estos trenes son largos. Cada uno podría llevar una parte de la lista.
hint.play: Prueba el juego antes de imprimirlo. Para jugar en un iPad, otra tableta o un móvil, compártelo.
hint.sheets: Las fichas tal como se imprimirán. Haz clic en una página para ampliarla.
hint.booklet: Las reglas, ilustradas con tus propias fichas.
hint.lid: "La tapa de la caja. Quien sale en ella conduce también todos los trenes."
lid.photo: "La foto de la tapa"
hint.colours: Aunque dos colores se parezcan, los símbolos permiten distinguir los trenes.
blocked: Corrige los errores de abajo para ver esto.
drawing: Un momento…
play.save: Guardar como archivo
sharing: Compartir con una tableta
sharing.how: En una tableta o un móvil con la misma wifi, apunta la cámara a este código.
sharing.code: Código QR con la dirección del juego
sharing.until: Cualquiera de esta red que tenga la dirección puede ver las fichas hasta que cierres esta ventana. Una partida ya abierta continúa.
sharing.firewall: "Si la tableta no puede abrirlo, quizá lo impida el cortafuegos. Si respondiste Cancelar a su pregunta, permite lokogen o Python en sus ajustes."
sharing.stop: Dejar de compartir
vision: Mostrar las fichas así
vision.deutan: No se ve el verde (deuteranopía)
vision.protan: No se ve el rojo (protanopía)
vision.tritan: No se ve el azul (tritanopía)
vision.grey: Blanco y negro
time: Aprox. {minutes} min con {players} jugadores
time.over: Más de {minutes} min con {players} jugadores
time.basis: Es una estimación con jugadores simulados, que recuerdan {memory} fichas y destapan una cada {seconds_a_flip} segundos.
sheets: {one: "{n} hoja {paper}", other: "{n} hojas {paper}"}
page: Página {n}
bonus: Fichas extra
add.wagon: Añadir un vagón
add.bonus: Añadir una ficha extra

panel: Qué cambiar
panel.tile: Ficha
panel.game: Juego
panel.print: Impresión
tile.wagon: Vagón {n}
tile.locomotive: Locomotora
tile.bonus: Ficha extra
this_train: Solo en este tren ({colour})
share: Dejarla igual que en los demás trenes
move: Mover
earlier: Mover hacia la locomotora
later: Mover hacia el final
remove: Quitar
caption: Leyenda
caption.reset: Usar el nombre de la imagen
second_caption: Segunda leyenda
count: Cantidad
fewer: uno menos
more: uno más
label: Número o letra
load: Qué lleva la ficha
load.picture: Imagen
load.text: Texto
load.dice: Dados
load.dots: Puntos
load.clock: Reloj
crop: Qué se ve de la foto
crop.keys: La parte que se imprime. Las flechas la mueven; más y menos cambian el zoom.
zoom: Zoom
turn: Girar
fit.crop: Una parte
fit.whole: Entera
fit.paper: En papel blanco
fit.plainer: "La imagen se queda como se ve aquí, para que no se pierda ninguna parte."
fit.cutout: Sin el papel
search: Buscar imagen
search.sound: "Buscar"
search.sound.word: "esta palabra"
search.sound.start: "este sonido al principio"
search.sound.middle: "este sonido en medio"
search.sound.end: "este sonido al final"
nothing: No hay nada con ese nombre. Prueba con una palabra más sencilla o con una foto.
photo: Tu foto…
blank: En blanco
usual_driver: El maquinista de siempre
beside: Añadir junto a la imagen que ya hay

topic: Tema
topic.farm: Granja y mascotas
topic.wild: Animales salvajes
topic.birds: Aves
topic.water: Animales del agua
topic.little: Bichos
topic.life: Ciclos de vida
topic.animal: Caras de animales
topic.fruit: Fruta y verdura
topic.food: Comida y bebida
topic.railway: Ferrocarril
topic.vehicles: Vehículos
topic.toys: Juguetes
topic.sport: Deporte
topic.music: Música
topic.school: Escuela
topic.home: Casa
topic.clothes: Ropa
topic.body: Cuerpo
topic.nature: Naturaleza
topic.trees: Árboles y bosque
topic.flowers: Flores
topic.garden: Huerto y campo
topic.places: Lugares
topic.family: Familia y oficios
topic.fairy: Cuentos
topic.holidays: Fiestas
topic.shapes: Formas
topic.actions: Acciones
topic.feelings: Emociones
topic.numbers: Números
topic.colours: Colores

title: Título
game: A qué se juega
theme: Paisaje
parts: "Tu propio tren y paisaje"
parts.about: "Suelta una foto o un dibujo sobre una parte. El tren para colorear está en la pestaña Impresión."
part.scenery: "Detrás del tren"
part.locomotive: "La locomotora"
part.wagon: "El vagón"
part.coloured: "Una foto del tren coloreado"
part.cover: "El fondo de la portada y la tapa"
art: "Imagen en toda la ficha…"
trains: Trenes
trains.add: Añadir un tren
train.ink: Color
train.name: Nombre del tren
train.symbol: Símbolo
train.shows: Muestra
shows.both: El dibujo y su palabra
shows.picture: El dibujo
shows.word: La palabra
shows.second-word: La segunda palabra, o la traducción
shows.first-letter: La primera letra
shows.first-sound: "El primer sonido"
letters: "Iniciales y primeros sonidos"
letters.both: "las dos: Aa"
letters.small: "en minúscula: a"
letters.capital: "en mayúscula: A"
train.remove: Quitar este tren
numbers.hide: Ocultar los números de los vagones
own_wagons: Trenes con vagones propios
own_wagons.about: Un tren marcado se cambia por separado. Al desmarcarlo, vuelve a tener los mismos vagones que los demás.
back: El dorso de las fichas
back.text: Una palabra corta
usual: Lo habitual
reset: volver a lo habitual
words: Dedicatoria, idiomas y fuentes
dedication: Dedicatoria, en la portada y la tapa
author: "Quién lo ha hecho"
story: "Así empieza el cuento"
verse: "Su parte del cuento"
highlight: Letras destacadas
language: Idioma del juego
second_language: Segundo idioma
caption_language: "Idioma de las leyendas"
same_language: "El mismo"
none: Ninguno
caption_font: Fuente de las fichas
font: Fuente para otros alfabetos
font.choose: Archivo de fuente…
rules: Reglas
rules.players: Jugadores
rules.goal: "Qué forma una pareja"
rules.same_picture: Variante «el mismo dibujo»
variant.offer: Opcional
variant.on: Siempre
variant.off: Nunca

print.paper: Papel
print.tile_size: Tamaño de las fichas (mm)
print.backs: Dorsos
backs.duplex: A doble cara, por el borde largo
backs.duplex-short: A doble cara, por el borde corto
backs.separate: A una cara, con los dorsos en páginas aparte
backs.fold: A una cara, para doblar y pegar
backs.none: A una cara, sin dorsos
print.ink: Tinta
ink.full: A todo color
ink.low: Ahorrar tinta
ink.grey: Blanco y negro
ink.outline: Contornos para colorear
printer: Ajustar la impresora
printer.about: Si los dorsos no coinciden con las caras, imprime la hoja de prueba. Te da el margen y dos números para escribir aquí. Se guardan en este ordenador, para todos tus juegos.
printer.test: Crear la hoja de prueba
print.margin: Margen de la impresora (mm)
print.bleed: Sangrado (mm)
offset.right: Dorsos a la derecha (mm)
offset.down: Dorsos hacia abajo (mm)
printer.remember: Usar este papel en todos mis juegos
printer.remembered: Se ha guardado el papel.
printer.overruled: Este juego tiene sus propios ajustes de impresora, que mandan sobre los de la tuya.
printer.own.margin: Margen (mm)
printer.own.back_offset: Desplazamiento de los dorsos (mm)
printer.follow: Quitarlos del juego
box.about: La caja viene con los PDF. Si pegas las fichas en cartón grueso, tiene que ser más honda.
option.thickness: Grosor de una ficha terminada (mm)
box.make: Crear el juego con esta caja
sets: Copias para una clase
sets.about: Cada copia tiene su propio dorso, y así es fácil separar las fichas mezcladas.
option.sets: Cuántas copias
sets.make: Crear las copias
reprint: Reponer fichas perdidas
reprint.about: "Haz clic en las que faltan."
option.set: ¿Qué dorso tienen?
set: Copia {n}
sets.count: {one: "{n} copia", other: "{n} copias"}
reprint.make: Crear una hoja con ellas
reprint.now: "Tal como está ahora el juego: {words}"
exports: Otros archivos
classroom: Fichas, bingo, tarjetas y mural
export.bingo: Bingo
export.bingo.about: "Un cartón para cada niño y la hoja para cantar"
export.flashcards: Tarjetas de vocabulario
export.flashcards.about: Una imagen grande y su palabra
export.wall: Un tren para la pared
export.wall.about: Cada vagón en su propia página
export.worksheets: "Fichas de trabajo"
export.worksheets.about: "Para unir, repasar, colorear y recortar, con las soluciones"
export.colouring: "Un tren para colorear"
export.colouring.about: "Su foto se convierte en la locomotora y el vagón del juego"
option.cards: Cuántos cartones
option.grid: Cuadrícula
option.shows: Los cartones muestran
option.shows.both: imagen y palabra
option.shows.picture: la imagen
option.shows.word: la palabra
option.per_sheet: Tarjetas por hoja
option.words: La palabra va
option.words.back: detrás
option.words.front: bajo la imagen
option.kinds: "Qué fichas"
option.kinds.mat: "una lámina de palabras"
option.kinds.join: "unir con una línea"
option.kinds.trace: "repasar las palabras"
option.kinds.colour: "colorear el tren"
option.kinds.first-sound: "escribir el primer sonido"
option.kinds.order: "recortar y ordenar"
export.play: El juego para pantalla
export.play.about: Un solo archivo, play.html, para ordenador o Android
export.deck: Pasar el juego a alguien
export.deck.about: Un zip que se abre en lokogen. Sin tus notas ni el nombre, la fecha y el lugar de las fotos
option.photos: Fotos del zip
option.photos.shown: solo lo que se ve en las fichas
option.photos.whole: enteras, sin recortar
export.pdf: Para una imprenta
export.pdf.about: PDF con una ficha por página
export.png: Imágenes de las fichas
export.png.about: Un archivo PNG de cada una
export.cut: Para una máquina de corte
export.cut.about: Las líneas de corte
export.tts: Para Tabletop Simulator
export.tts.about: Un objeto guardado, para este ordenador
option.corners: Esquinas redondeadas en imágenes y cortes (mm)

making: Creando los archivos
making.photos: Esperando tus fotos…
done: Tus archivos están listos
done.game: Tu juego está listo
not_done: Corrige esto primero
file.tiles: Las fichas
file.tiles.about: Para imprimir en cartulina y recortar
file.rules: Las reglas
file.rules.about: Para leer en pantalla
file.rules_print: El folleto
file.rules_print.about: A doble cara, borde corto; para doblar
file.box: La caja
file.box.about: Recorta, dobla y pega
file.rules_card: La tarjeta de reglas
file.rules_card.about: Recórtala y guárdala en la caja
folder: Los archivos también están en {folder}
close: Cerrar

news: Avisos
uploading: Añadiendo el archivo {at} de {count}…
upload.too_large: "{name} supera el límite de {limit} MB. Guarda una copia más pequeña."
upload.failed: No se ha podido añadir {name}. Comprueba que es un archivo y no una carpeta, y vuelve a intentarlo.
gone: "{file} se ha borrado o movido, así que no se puede guardar nada."
gone.restore: Recuperar el archivo
broken: Ahora mismo no se puede leer el archivo, y se queda como está. Corrígelo en tu editor y volverán los trenes.
broken.restore: Volver a la última versión buena
versions: "Versiones anteriores"
versions.about: "Se guarda cada estado de este juego. Si recuperas uno, el actual sigue en esta lista."
versions.now: "Versión actual"
versions.bring_back: "Recuperar"
versions.unreadable: "Esta versión no se puede leer, así que no tiene imagen."
versions.more: "Ver más antiguas"
saved_outside: "Otro programa guardó {file} ({time})."
trains.paired: "A este juego se juega con dos trenes, así que se han quitado los demás."
own_wagon_gone: Otro tren ({colour}) tenía su propio vagón en ese lugar, y también se ha quitado.
own_wagons.gone: "Este tren ({colour}) vuelve a tener los mismos vagones que los demás. Se han quitado los suyos: {n}."
train.gone: Se ha quitado un tren ({colour}).
train.gone.own: "Se ha quitado un tren ({colour}), con las fichas que solo él tenía: {n}."
set_apart: "Este tren ({colour}) tiene ahora sus propios vagones, así que los cambios en los demás no le llegarán. Para volver atrás, mira Juego, Trenes con vagones propios."

problems: Problemas
has_problem: Tiene un problema
line: Línea {n}
show: Mostrar
quotes: «{text}»
unsaved: «{mine}» no está guardado.
unsaved.drop: Descartar
clash: Esto se ha cambiado a la vez en otra ventana. ¿Con cuál te quedas?
clash.mine: "La mía: «{mine}»"
clash.theirs: "La otra: «{theirs}»"
refused.nonsense: No se ha podido hacer. El juego sigue como estaba.
refused.offline: El estudio se ha detenido y ya no se puede guardar nada. Vuelve a iniciarlo y sigue en la página que abra.
refused.unreadable: No se puede cambiar nada hasta que se pueda leer el archivo.
refused.gone: Eso ya no está en el juego. «Deshacer» puede recuperarlo.
refused.clash: Eso se acaba de cambiar en otra ventana, así que no se ha hecho nada. Míralo y vuelve a intentarlo.
refused.undo_all: El juego ha cambiado desde entonces en otra pestaña o programa. Deshacer quitaría también esos cambios, y Rehacer los devolvería.
refused.redo_all: El juego ha cambiado desde entonces en otra pestaña o programa. Rehacer quitaría esos cambios, y Deshacer los devolvería.
refused.no_name: Un tren necesita un nombre, porque las reglas lo usan.
refused.name_taken: Otro tren se llama «{name}». Elige otro nombre o cambia antes el de ese.
refused.name_is_colour: «{name}» es el nombre de un color y se imprimiría como «{colour}». Escribe esa palabra o añade algo al nombre, como una inicial.

mend.same_name: dos trenes tienen el mismo nombre
mend.trains: Añade un tren en la pestaña Juego.
mend.even: Añade o quita un tren en Juego.
mend.show: Dale un dibujo o una leyenda, elige un segundo idioma, o cambia lo que muestra su tren.
mend.players: Añade un tren o elige menos jugadores.
mend.differ: Da a cada tren su propio nombre, color y símbolo.
mend.wagons: Añade vagones con el + que hay detrás de un tren.
mend.bonus: Añade una con el + que hay bajo los trenes.
mend.variant: Cambia una imagen o desactiva la variante en Juego, Reglas.
mend.shorten: Acorta el texto o elige fichas más grandes en Impresión.
mend.caption: Escribe una leyenda más corta.
mend.letters: Quítalo. Para letras de otro alfabeto, elige en la pestaña Juego una fuente que las tenga.
mend.font: Elige otra fuente o vuelve a la habitual.
mend.picture: Elige otra imagen o una foto.
mend.fewer: Usa menos imágenes.
mend.printer: En Impresión, vuelve a ajustar la impresora.
mend.offset: Mueve menos los dorsos o elige fichas más pequeñas.
mend.words: De cinco a diez vagones hacen un buen juego.
mend.table: Repasa los vagones y cambia los que estén mal.
mend.in_the_way: Los enlaces de arriba funcionan igualmente. Para guardar los archivos también en la carpeta, mueve ese o cámbiale el nombre.
