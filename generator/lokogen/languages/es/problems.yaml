# Model-translated from en/problems.yaml, which explains the keys.

too-few-colours:
  message: el juego solo tiene un color
  why: Cada jugador junta su propio tren, así que dos jugadores necesitan dos colores.
  hint: Indica al menos dos, o quita `colours` para tener rojo, amarillo, verde y azul.
  cases:
    none:
      message: el juego no tiene colores
too-many-players:
  message: "{players} jugadores necesitan {players} colores, y el juego solo tiene {colours}"
  why: Cada jugador junta un tren que nadie más puede llevarse.
  hint:
    one: Añade {n} color o baja `players` a {colours}.
    other: Añade {n} colores o baja `players` a {colours}.
  cases:
    past-limit:
      hint: Baja `players` a {colours}.
    flag:
      why: ""
      hint: Usa --players {colours} o menos.
colour-twice:
  message: el color {colour} también aparece {where}
  why: Dos trenes del mismo color se confundirían.
  hint: Quita uno o cámbialo por otro color.
ink-twice:
  message: "el tren {first} y el tren {second} tienen el mismo tono: {ink}"
  why: Los jugadores no podrían distinguir los dos trenes.
  hint: Dale a uno de ellos otro tono con `ink`.
symbol-twice:
  message: "el tren {first} y el tren {second} tienen el mismo símbolo: {symbol}"
  why: Los jugadores daltónicos, y quienes imprimen en gris, se guían por el símbolo.
  hint: Dale a uno de ellos otro `symbol`, o no lo indiques y recibirá uno que esté libre.
no-wagons:
  message: el juego no tiene vagones
  why: Un jugador consigue un color al encontrar dos de sus fichas.
  hint: "Indica sus imágenes: `wagons: [vaca, caballo, cerdo]`"
  cases:
    some-trains:
      message:
        one: el tren {trains:and} no tiene vagones
        other: los trenes {trains:and} no tienen vagones
      hint: Añade vagones sin `colour`, que sirven para todos los trenes.
two-locomotives:
  message: "el tren {colour} tiene dos locomotoras: la otra está {where}"
  why: Un tren tiene una sola locomotora, y un elemento sin `colour` sirve para todos los trenes.
  hint: Quita una, o dale a cada una su color con `colour`.
  cases:
    every-train:
      message: "todos los trenes tienen dos locomotoras: la otra está {where}"
number-twice:
  message: el vagón {number} también aparece {where}
  why: En un tren, cada número sale una sola vez.
  hint: Dale a uno de ellos otro número, o un color con `colour` si es para un solo tren.
  cases:
    one-train:
      message: el vagón {number} del tren {colour} también aparece {where}
      hint: Dale otro número a uno de ellos.
    counted-on:
      why: En un tren, cada número sale una sola vez. Un vagón sin `number` sigue al anterior.
wagon-gap:
  message: falta el vagón {first}
  why: Los vagones solo se enganchan a sus vecinos, así que nadie podría pasar de {before} a {after}.
  hint: Añade un vagón con el número {first} o cambia este {number} por {first}.
  cases:
    several:
      message: faltan los vagones del {first} al {last}
      hint: Añade los vagones que faltan o cambia este {number} por {first}.
    some-trains:
      message:
        one: falta el vagón {first} en el tren {trains:and}
        other: falta el vagón {first} en los trenes {trains:and}
    several-in-some-trains:
      message:
        one: faltan los vagones del {first} al {last} en el tren {trains:and}
        other: faltan los vagones del {first} al {last} en los trenes {trains:and}
      hint: Añade los vagones que faltan o cambia este {number} por {first}.
colour-not-in-deck:
  message: el juego no tiene el color {typed:code}
  why: Esta ficha no sería de ningún tren.
  hint: Elige {choices:or}, o añade el color a `colours`.
  cases:
    near:
      hint: ¿Querías decir `{near}`?
    no-colours:
      hint: Añade el color a `colours`.
too-few-bonus:
  message: para ganar hacen falta dos fichas extra, y el juego solo tiene una
  why: Quien tiene el tren completo gana al destapar las dos en el mismo turno.
  hint: Indica dos, o quita `bonus` para tener una estación y un semáforo.
  cases:
    none:
      message: para ganar hacen falta dos fichas extra, y el juego no tiene ninguna
    together:
      message: este juego necesita dos fichas extra, y hay menos
      why: Son las que mueven el marcador hacia la noche.
bonus-with-colour:
  message: una ficha extra no puede tener color
  why: "Las fichas extra no son de ningún tren: quien completa primero el suyo va a buscarlas."
  hint: Quita el color o pasa esta ficha a `wagons`.
variant-no-match:
  message: la variante «el mismo dibujo» está activada, pero no hay dos fichas con la misma imagen
  why: La variante nunca entraría en juego.
  hint: "Dale a un vagón la misma imagen en todos los trenes, o escribe `same_picture: false`."
variant-picture-twice:
  message: los vagones {first} y {second} tienen la misma imagen
  why: En la variante «el mismo dibujo», cada imagen debe corresponder a un solo número.
  hint: "Cambia una de las imágenes o su cantidad (`count`), o escribe `same_picture: false`."
variant-bonus-picture:
  message: una ficha extra tiene la misma imagen que el vagón {number}
  why: En la variante «el mismo dibujo», los jugadores creerían que las dos fichas coinciden.
  hint: "Dale otra imagen a una de las dos fichas, o escribe `same_picture: false`."
unequal-trains:
  message:
    one: "el tren {trains:and} es más corto: tiene {wagons}, y el tren {longest} tiene {most}"
    other: "los trenes {trains:and} son más cortos: tienen {wagons}, y el tren {longest} tiene {most}"
  why: Quien junta un tren más corto tiene ventaja.
  hint: Dales a todos los trenes el mismo número de vagones, salvo que quieras dar ventaja al más pequeño.
one-wagon:
  message: cada tren tiene un solo vagón
  why: La primera pareja ya completa un tren así, y no queda nada que enganchar.
  hint: Añade vagones. Entre corchetes, sepáralos con comas.
  cases:
    some-trains:
      message:
        one: el tren {trains:and} tiene un solo vagón
        other: los trenes {trains:and} tienen un solo vagón cada uno
not-from-one:
  message: los números empiezan en el {number}
  why: El juego funciona, con el vagón {number} junto a la locomotora, pero los niños buscarán ahí el vagón 1.
  hint: Numera los vagones desde el 1. Para que muestren otra cosa, usa `label`.
  cases:
    some-trains:
      message:
        one: los números empiezan en el {number} en el tren {trains:and}
        other: los números empiezan en el {number} en los trenes {trains:and}
label-twice:
  message: "los vagones {first} y {second} muestran lo mismo: «{label}»"
  why: Los jugadores se guían por la etiqueta para saber dónde se engancha un vagón.
  hint: Dale a cada vagón su propia etiqueta.
extra-bonus:
  message:
    one: el juego tiene {n} ficha extra, y lo normal son dos
    other: el juego tiene {n} fichas extra, y lo normal son dos
  why: Se gana con dos cualesquiera, así que la partida acaba antes. El folleto lo explicará.
  hint: Deja dos para jugar de la forma habitual.
picture-twice:
  message: los vagones {first} y {second} tienen la misma imagen
  why: Los niños recuerdan un vagón por su imagen y confundirán los dos. No se puede jugar con la variante «el mismo dibujo».
  hint: Cambia una de las imágenes o su cantidad (`count`).
inks-alike:
  message: el color {first} y el color {second} se parecen
  why: Estos dos trenes solo se distinguirían por los símbolos.
  hint: Aclara u oscurece uno de los tonos. El rojo, el amarillo, el verde, el azul, el naranja y el morado van bien para todo el mundo.
  cases:
    protan:
      message: el color {first} y el color {second} se parecen para quienes tienen daltonismo rojo-verde (protanopía)
    deutan:
      message: el color {first} y el color {second} se parecen para quienes tienen daltonismo rojo-verde (deuteranopía)
    tritan:
      message: el color {first} y el color {second} se parecen para quienes tienen daltonismo azul-amarillo (tritanopía)
ink-too-pale:
  message: el color {colour} es tan pálido que se pierde en el fondo de la ficha
  why: Los jugadores tienen que ver el color de una ficha desde el otro lado de la mesa.
  hint: Elige un tono más oscuro o más intenso.

caption-too-long:
  message: la leyenda «{text}» no cabe en una ficha de {size} mm
  why: Incluso en varias líneas, la letra tendría que ser de menos de {points} pt.
  hint: Acórtala, o imprime fichas más grandes con `tile_size`.
label-too-long:
  message: la etiqueta «{text}» no cabe en una ficha de {size} mm
  why: La letra tendría que ser de menos de {points} pt.
  hint: Acórtala, o imprime fichas más grandes con `tile_size`.
text-does-not-fit:
  message: "el texto {typed:code} no cabe en una ficha de {size} mm"
  why: "Tendría que medir menos de {points} pt."
  hint: "Acórtalo, o imprime fichas más grandes con `tile_size`."
caption-small:
  message: la leyenda «{text}» se ha tenido que reducir a {points:.1f} pt
  why: Es una letra difícil para quien empieza a leer.
  hint: Acórtala, o imprime fichas más grandes con `tile_size`.
caption-left-out:
  message: el nombre de la imagen, «{text}», es demasiado largo para una ficha de {size} mm y se omite
  hint: 'Dale a la ficha una leyenda más corta con `caption`, o ninguna con `caption: ""`.'
letters-missing:
  message: la fuente no incluye {letters:list}
  why: En su lugar se imprimiría un recuadro vacío.
  hint: "Indica una fuente TrueType más completa, con una línea como `font: fonts/own.ttf`."
  cases:
    emoji:
      hint: Quítalo; un emoji puede ir en `picture`, pero no en un texto.
script-unsupported:
  message: "la fuente no tiene las letras de esta escritura: {script}"
  hint: "Indica una fuente que las tenga, con una línea como `font: fonts/own.ttf`."
font-unused:
  message: "ningún texto necesita la fuente `{name}`"
  why: "`font` solo sirve para las letras que le faltan a la fuente de lokogen."
  hint: "Para escribir las fichas con ella, pon `caption_font` en lugar de `font`."
caption-font-lacks:
  message: "`{name}` no tiene {letters:list}"
  why: "Esas letras se imprimen con otra fuente y no combinarán."
  hint: "Elige una fuente que tenga las letras de tu idioma."
font-missing:
  message: no existe el archivo de fuente `{name}`
  hint: Indica un archivo .ttf. Las rutas parten de la carpeta donde está el archivo del juego.
font-unreadable:
  message: "`{name}` no es una fuente que se pueda incluir en un PDF"
  why: "Debe tener contornos y permitir que se incruste."
  hint: "Usa un archivo .ttf, .otf o .ttc; casi todas las fuentes .woff también lo tienen."
  cases:
    damaged:
      message: "`{name}` está dañado: no puede dibujar {letters:list}"
      why: ""
      hint: "Vuelve a descargar la fuente, o elige otra."
    too-large:
      message: "`{name}` supera el límite de {limit} MB"
      why: ""
      hint: Elige un archivo de fuente más pequeño.
picture-unknown:
  message: no hay ninguna imagen llamada `{name}`
  hint: "Busca con `lokogen pictures PALABRA` o indica un archivo de imagen tuyo. Para imprimir la palabra misma, escribe {{text: {name:quoted}}}."
  cases:
    near:
      hint: "¿Querías decir {near:or-code}? Busca con `lokogen pictures PALABRA` o indica un archivo de imagen tuyo. Para imprimir la palabra misma, escribe {{text: {name:quoted}}}."
    as-text:
      hint: "Para imprimirlo tal cual, escribe {{text: {name:quoted}}}."
picture-ambiguous:
  message: "`{name}` puede referirse a más de una imagen"
  hint: ¿Querías decir {choices:or-code}?
picture-file-missing:
  message: no existe el archivo `{name}`
  hint: Revisa el nombre. Las rutas parten de la carpeta donde está el archivo del juego.
  cases:
    near:
      hint: ¿Querías decir `{near}`?
picture-is-address:
  message: "`{name}` es una dirección web, no un archivo"
  why: lokogen nunca se conecta a internet.
  hint: Guarda la imagen junto al archivo del juego y escribe aquí su nombre de archivo.
picture-is-folder:
  message: "`{name}` es una carpeta, no una imagen"
  hint: Indica uno de sus archivos. `lokogen new --photos` crea un juego con una carpeta entera.
picture-is-pdf:
  message: "`{name}` es un documento PDF, no una imagen"
  hint: Exporta la página como PNG o SVG, o hazle una captura de pantalla.
picture-empty:
  message: "`{name}` es un archivo vacío"
  hint: Vuelve a copiar la imagen. Si está en la nube, descárgala primero.
language-missing:
  message: "el juego no indica su idioma, y `{name}` se ha leído como una palabra de este: {language}"
  why: "Las reglas se imprimen en inglés."
  hint: "Añade la línea `language: {tag}`."
picture-damaged:
  message: el archivo `{name}` está dañado o incompleto
  why: Esto pasa cuando una descarga o una copia se queda a medias.
  hint: Vuelve a copiar la imagen desde su lugar de origen.
picture-format:
  message: "`{name}` no es una imagen que lokogen pueda leer"
  hint: Ábrela y guárdala como JPEG, PNG, WebP, GIF, HEIC o SVG.
picture-unreadable:
  message: no se puede abrir `{name}` ({cause})
  hint: Comprueba que se abre en un visor de imágenes y que ningún otro programa tiene el archivo bloqueado.
picture-invisible:
  message: "`{name}` no muestra nada: la imagen es totalmente transparente"
  hint: Elige otra imagen, o escribe `blank` para tener un vagón vacío.
picture-has-pages:
  message: "`{name}` tiene {n} páginas y solo se imprime la primera"
  hint: "Da a cada página su propio vagón, con `page: 1`, `page: 2`, etcétera."
picture-page-missing:
  message: "`{name}` no tiene página {page}"
  hint: "Escribe en `page` un número de 1 a {n}, o quita esa clave."
picture-too-large:
  message: "`{name}` ocupa {size} MB, y el límite es de {limit} MB"
  hint: Guarda una copia más pequeña, como JPEG o PNG. Para una ficha basta con 1000 píxeles de ancho.
picture-too-many-pixels:
  message: "`{name}` tiene {size} megapíxeles, y el límite es de {limit}"
  hint: Guarda una copia más pequeña. Para una ficha basta con 1000 píxeles de ancho.
picture-out-of-memory:
  message: la imagen `{name}` es demasiado grande para descomprimirla
  hint: Guarda una copia más pequeña. Para una ficha basta con 1000 píxeles de ancho.
picture-beyond-browser:
  message: "`{name}` es una imagen {format}, que este navegador no puede abrir"
  hint: "Guárdala como JPEG y añade ese archivo."
  cases:
    large:
      message: "`{name}` es demasiado grande para un navegador"
picture-blurry:
  message: la imagen `{name}` es demasiado pequeña para imprimirla con nitidez
  why: Se imprimiría a {dpi} puntos por pulgada, y por debajo de {least} se ve borrosa.
  hint: "Usa el original si lo tienes: las aplicaciones de mensajería y las páginas web reducen las imágenes."
theme-missing:
  message: "no hay ningún tema en la carpeta `{name}`"
  why: "Un tema es una carpeta con un `theme.yaml`, y se busca desde la carpeta del juego."
  hint: "Comprueba el nombre o empieza un tema con `lokogen theme CARPETA`."
part-not-square:
  message: "`{name}` no es cuadrado"
  why: "Representa la ficha entera, así que se recorta o se reduce."
  hint: "Dale una página cuadrada y dibújalo donde deba ir en la ficha."
part-hides-loads:
  message: "`{name}` tiene tanto detalle que las cargas se pierden en él"
  why: "lokogen lo aclara detrás de ellas, pero puede no bastar."
  hint: "Elige una imagen cuyo centro sea claro y tranquilo."
  cases:
    dark:
      message: "`{name}` es tan oscuro que las cargas se pierden en él"
    wagon:
      message: "`{name}` tapa gran parte de la carga"
      why: "El vagón se dibuja delante de lo que lleva."
      hint: "Deja libre la mitad superior de su página."
no-colouring-sheet:
  message: "no se encuentra el tren para colorear en `{name}`"
  why: "Se encuentra por los cuatro cuadrados negros de las esquinas."
  hint: "Vuelve a fotografiar la página entera, plana y con buena luz. Para un dibujo tuyo, usa `locomotive` o `wagon`."
back-shows-drift:
  message: "un reverso con una sola imagen muestra cuánto se desvía la impresora"
  why: "Si cambia de una hoja a otra, un niño distinguirá las fichas por el reverso."
  hint: "Imprime con `backs: fold` o usa `picture` para tener un patrón."
svg-broken:
  message: "`{name}` no es un dibujo que se pueda leer (está dañado)"
  hint: Vuelve a guardar el dibujo como SVG simple o expórtalo como PNG.
  cases:
    xml:
      message: "`{name}` no es un dibujo que se pueda leer (su XML tiene un error en la línea {line})"
    other-root:
      message: "`{name}` no es un dibujo que se pueda leer (empieza por <{tag}>, no por <svg>)"
    inner-damaged:
      message: "`{name}` no es un dibujo que se pueda leer (contiene una imagen dañada)"
    inner-format:
      message: "`{name}` no es un dibujo que se pueda leer (contiene una imagen que no es PNG, JPEG, GIF, WebP ni SVG)"
svg-too-complex:
  message: "`{name}` es un dibujo demasiado complicado para imprimirlo"
  hint: Expórtalo como PNG e indica ese archivo en su lugar.
svg-part-missing:
  message: "el texto «{typed}» de `{name}` no se imprimirá"
  why: "Está en un cuadro de texto que pocos programas saben dibujar."
  hint: "Convierte el texto en trazados en tu programa de dibujo, o exporta el dibujo como PNG."
  cases:
    colour:
      message: "el color `{typed}` de `{name}` es desconocido"
      why: "Lo que esté pintado con él tendrá otro color."
      hint: "Exporta el dibujo como PNG."
    emoji:
      message: "el emoji {typed} de `{name}` puede imprimirse como un recuadro vacío"
      why: "Ahí es texto, y necesita una fuente."
      hint: "Escribe el propio emoji como `picture` del vagón, o exporta el dibujo como PNG."
svg-links-outside:
  message: "`{name}` toma parte de su imagen de `{link}`"
  why: Un SVG no tiene permitido leer otros archivos ni acceder a internet, así que faltaría esa parte.
  hint: Incrusta las imágenes enlazadas al guardar el dibujo, o expórtalo como PNG.
svg-entity:
  message: "`{name}` tiene una entidad XML, `{entity}`, que no es seguro expandir"
  why: Las entidades pueden leer otros archivos o crecer hasta llenar la memoria.
  hint: Vuelve a guardar el dibujo como SVG simple o expórtalo como PNG.

unknown-key:
  message: no se reconoce la clave {typed:code}
  hint: Aquí puedes usar {choices:or}.
  cases:
    near:
      hint: ¿Querías decir `{near}`?
    belongs-at-top:
      hint: "`{key}` va al principio de una línea, sin espacios delante."
    belongs-in-item:
      hint: "`{key}` va dentro de un elemento de `{parent}`."
    belongs-under:
      hint: "`{key}` va debajo de `{parent}:`, con sangría."
key-twice:
  message: la clave `{key}` también aparece en la línea {line}
  why: Solo podría valer una de las dos.
  hint: Junta las dos o quita una.
  cases:
    in-item:
      hint: Quita una. Si aquí empieza un elemento nuevo, ponle un guion delante.
bad-value:
  message: "{what} no puede ser {typed:code}"
  hint: Elige {choices:or}.
  cases:
    near:
      hint: ¿Querías decir `{near}`?
    no-such-symbol:
      message: no hay ningún símbolo llamado {typed:code}
    no-such-theme:
      message: no hay ningún paisaje llamado {typed:code}
    near-theme: {hint: "¿Querías decir `{near}`? Los paisajes son {choices:and}."}
    no-such-setting:
      message: no hay ningún ajuste de impresión llamado {typed:code}
    no-such-language:
      message: lokogen no conoce el idioma {typed:code}
    no-such-paper:
      message: no hay ningún formato de papel llamado {typed:code}
      hint: Elige {choices:or}, o indica un ancho y un alto, como 210x297 o bien 8x10in.
    not-whole:
      message: "{what} debe ser un número entero, no {typed:code}"
      hint: Escribe un número entero de {least} a {most}, en cifras.
    too-high:
      message: "{what} es {typed:code} y supera el límite de {most}"
      hint: Escribe un número entero de {least} a {most}, en cifras.
    too-low:
      message: "{what} es {typed:code}, pero debe ser al menos {least}"
      hint: Escribe un número entero de {least} a {most}, en cifras.
    not-in-range:
      message: "{what} debe ser un número de {least} a {most}, no {typed:code}"
      hint: "Escríbelo con cifras, por ejemplo 1.5."
    not-a-time:
      message: "{typed:code} no es una hora"
      hint: "Escribe horas y minutos, de 0:00 a 24:00, por ejemplo 7:30."
    wagons-by-colour:
      message: "los vagones propios de un tren van dentro de su color"
      hint: "Escribe `{mended}`."
    not-memory:
      message: "{typed:code} no es ni `all` ni un número de fichas"
      hint: Escribe un número entero de {least} a {most}, en cifras.
    not-a-switch:
      message: "{typed:code} no es ni true ni false"
      hint: Escribe `true` (sí) o `false` (no).
    not-players:
      message: "{typed:code} no es un número de jugadores"
      hint: Escribe un número, como 3, o un intervalo, como 2-4.
    one-player:
      message: hacen falta al menos 2 jugadores
      hint: Escribe un número, como 3, o un intervalo, como 2-4.
    not-an-ink:
      message: "{typed:code} no es un tono"
      hint: Escríbelo como "#0b7a75", con las comillas, o como rgb(11, 122, 117).
    not-a-length:
      message: "{what} debe ser una longitud, no {typed:code}"
      hint: "Escribe milímetros, como 45, o añade una unidad: 4.5 cm, 2 in."
    length-out-of-range:
      message: "{what} es de {length} mm, pero debe estar entre {least} y {most} mm"
      hint: Elige una longitud dentro de ese intervalo.
    meant-centimetres:
      hint: Un número sin unidad se entiende en milímetros. Para centímetros, añade `cm`.
    not-two-numbers:
      message: "{what} necesita dos números, no {typed:code}"
      hint: Escríbelos como {example}, con punto y no con coma en los decimales.
    not-a-percentage:
      message: "{what} necesita porcentajes de 0 a 100, no {typed:code}"
      hint: "Indica dónde está el punto, desde la izquierda y desde arriba: [50, 50] es el centro."
    counted-too-high:
      message: el número de este vagón superaría el límite de {most}
      hint: Empieza por un número más bajo.
    two-numbers:
      message: este vagón es a la vez el {first} y el {second}
      hint: Quítale `number`.
    not-a-window:
      message: "{typed:code} no es un lugar para una ventana"
      hint: "Escribe la distancia desde la izquierda, desde arriba y el ancho, sobre 100, como `[59, 30, 28]`; o `none`."
unknown-colour:
  message: no hay ningún color llamado {typed:code}
  hint: 'Elige {choices:or}. Un color propio necesita un nombre y un tono: {{name: {name}, ink: "{ink}"}}'
  cases:
    near:
      hint: '¿Querías decir `{near}`? Un color propio necesita un nombre y un tono: {{name: {name}, ink: "{ink}"}}'
colour-without-name:
  message: este color no tiene nombre
  why: El folleto llama a cada tren por el nombre de su color.
  hint: "Añade uno, como `name: cereza`."
needs-list:
  message: "`{key}` debe ser una lista"
  hint: "Pon cada elemento en su propia línea, con un guion delante, o escribe `{key}: [uno, dos]`."
  cases:
    one-line:
      hint: Escribe {mended:code}.
needs-keys:
  message: "`{key}` necesita sus propias claves, como `{example}`"
  hint: "Escribe cada `clave: valor` en una línea debajo de `{key}:`, con sangría y sin guion."
  cases:
    first-line:
      message: un elemento con claves necesita una también en su primera línea
      hint: Escribe {mended:code}, o `- name:` si es un color.
needs-one-value:
  message: "{what} admite un solo valor, no una lista"
  hint: Escribe el valor justo después de su clave, y ponlo entre comillas rectas si lleva dos puntos.
  cases:
    more-keys:
      message: "{what} admite un solo valor, no más claves"
    in-brackets:
      hint: Si los corchetes o las llaves forman parte del valor, escribe {typed:quoted}.
empty-item:
  message: este elemento de `{key}` está vacío
  hint: Rellénalo o quítalo.
  cases:
    tile:
      hint: Rellénalo o quítalo. Para una ficha sin imagen, escribe `blank`.
hash-in-text:
  message: "{typed:code} se ha leído como un comentario"
  why: Un `#` después de un espacio inicia un comentario, que no forma parte del juego.
  hint: Para conservarlo, escribe {whole:quoted}. Si es un comentario, pon un espacio después de `#`.
dash-indented:
  message: "{typed:code} tiene demasiada sangría"
  why: "Se ha leído como continuación de la línea anterior, que ha quedado como {whole:quoted}."
  hint: "Pon su guion justo debajo de los demás guiones de la lista. Si quieres ese texto, ponlo entre comillas."
ampersand-in-text:
  message: "{what} se ha leído sin {typed:code}"
  why: Al principio de un valor, `&` le da un nombre con el que repetirlo.
  hint: Para imprimirlo, pon todo el texto entre comillas rectas.
too-many-colours:
  message: el juego tiene {count:,} colores y supera el límite de {limit}
  why: Los jugadores no podrían distinguir más trenes.
  hint: Quita algunos. Basta con un color por jugador.
too-many-tiles:
  message: un tren supera el límite de {limit} vagones
  hint: Quita lo que sobre o repártelo entre varios juegos.
  cases:
    locomotives:
      message: el número de locomotoras supera el límite de {limit} trenes
    bonus:
      message: el juego supera el límite de {limit} fichas extra
    table:
      hint: "Toma una parte, por ejemplo con --rows 2-11. De cinco a diez dan un buen juego."
    new-deck:
      message: saldrían {count} vagones, y el límite es de {limit}
      hint: Elige los mejores. Con entre cinco y diez sale un buen juego.
too-many-pictures:
  message: esta ficha tiene {count:,} imágenes y supera el límite de {limit}
  why: Si hubiera más, serían demasiado pequeñas para reconocerlas.
  hint: Usa menos imágenes o baja `count`.
two-loads:
  message: "esta ficha tiene a la vez `{first}` y `{second}`"
  why: "Una ficha lleva una sola carga: imágenes con su `count`, o `text`, `dice`, `dots` o `clock`."
  hint: "Quita uno. Para poner palabras bajo una imagen, usa `caption`."
text-too-long:
  message: "{what} tiene {count:,} caracteres y supera el límite de {limit:,}"
  hint: Acorta el texto.
format-too-new:
  message: el juego está en el formato {typed:code}, y esta versión de lokogen solo lee hasta el {newest}
  hint: Instala una versión más reciente de lokogen.
too-many-problems:
  message: la lectura se ha detenido tras {limit} errores
  hint: Corrígelos y vuelve a comprobar el juego.

deck-not-found:
  message: este archivo de juego no existe
  hint: Revisa el nombre y la carpeta, o empieza un juego con `lokogen new`.
  cases:
    near:
      hint: ¿Querías decir {near}?
    to-copy:
      hint: Los juegos incluidos son {decks:list}.
no-edition:
  message: "el juego `{name}` no tiene edición en el idioma `{code}`"
  hint: "Elige {choices:or}."
  cases:
    own-deck:
      message: "solo los juegos incluidos tienen ediciones"
      hint: "Escribe `language: {code}` en el juego."
deck-is-folder:
  message: esto es una carpeta, no un archivo de juego
  hint: Indica el propio archivo del juego, como {example}.
deck-unreadable:
  message: "no se puede abrir el archivo del juego: {cause}"
  hint: Comprueba que tienes permiso para leerlo y que ningún otro programa lo tiene bloqueado.
deck-too-large:
  message: el archivo del juego supera el límite de {limit} MB
  why: Un archivo de juego es un texto corto que nombra sus imágenes, pero no las contiene.
  hint: Comprueba que es el archivo correcto.
nested-too-deep:
  message: las listas, unas dentro de otras, superan el límite de {limit} niveles
  why: Un juego necesita cuatro niveles como mucho.
  hint: Busca corchetes o llaves que se abran y nunca se cierren.
too-many-nodes:
  message: el juego supera el límite de {limit:,} claves y valores
  why: Cada `*name` cuenta tanto como todo lo que repite.
  hint: Acorta el juego o usa menos repeticiones.
not-text:
  message: esto no es un archivo de texto
  hint: "Comprueba que es el archivo correcto y guárdalo como texto sin formato (en TextEdit: Formato, Convertir a texto normal)."
  cases:
    zip:
      message: esto es un archivo de Word, de Excel o zip, no texto sin formato
    old-office:
      message: esto es un archivo de Word o de Excel, no texto sin formato
    rtf:
      message: esto es un documento de texto enriquecido (RTF), no texto sin formato
    pdf:
      message: esto es un PDF, no texto sin formato
    picture:
      message: esto es una imagen, no texto sin formato
    compressed:
      message: esto es un archivo comprimido, no texto sin formato
not-a-deck:
  message: el archivo no empieza por una clave, como `wagons:`
  hint: "El juego más pequeño ocupa una línea: `wagons: [vaca, caballo, cerdo, oveja, pato]`"
  cases:
    empty:
      message: el archivo del juego está vacío
    table:
      hint: "Para hacer un juego con una lista de palabras, ejecuta: lokogen new my.yaml --table \"{path}\""
second-document:
  message: aquí empieza un segundo juego
  why: Una línea con `---` termina un juego y empieza otro, y en un archivo solo cabe uno.
  hint: Quita el `---` de arriba o pasa el resto a un archivo aparte.
encoding-assumed:
  message: el archivo no está en UTF-8, así que se ha leído como {encoding}
  why: Es lo habitual en el idioma del juego ({language}). Si no es el caso, las letras con tilde saldrán mal.
  hint: "Guarda el archivo con la codificación UTF-8 (en el Bloc de notas: Archivo, Guardar como, Codificación)."
  cases:
    table:
      message: la tabla no está en UTF-8, así que se ha leído como {encoding}
      why: ""
      hint: Si algunas letras salen mal, indica --language o guarda la tabla como xlsx o como CSV UTF-8.
encoding-broken:
  message: aquí hay una letra que no se puede leer
  why: El archivo está dañado o se guardó con una codificación que no se reconoce.
  hint: "Vuelve a escribir la letra. Guarda el archivo con la codificación UTF-8 (en el Bloc de notas: Archivo, Guardar como, Codificación)."
control-character:
  message: aquí hay un carácter de control invisible (U+{number:04X})
  why: No se puede imprimir, y suele colarse al pegar un texto.
  hint: Borra esta parte de la línea y vuelve a escribirla.
tab-indentation:
  message: la sangría de esta línea está hecha con un tabulador
  why: En un archivo de juego, los tabuladores no valen como sangría, porque su ancho cambia de un editor a otro.
  hint: Cambia cada tabulador al principio de una línea por dos espacios.
bad-indentation:
  message: esta línea no está alineada con las de arriba
  why: Los espacios al principio de una línea indican a qué pertenece.
  hint: Pon los guiones de una misma lista uno debajo de otro, y haz lo mismo con las claves de un elemento. Comprueba que a la línea de arriba no le faltan los dos puntos.
  cases:
    dash-below:
      message: el guion siguiente no está alineado con el de este elemento
      why: Una línea con más sangría se lee como continuación del mismo elemento.
      hint: Pon los guiones de una misma lista uno debajo de otro.
missing-space:
  message: falta un espacio después de los dos puntos
  hint: Escribe {mended:code}.
  cases:
    dash:
      message: falta un espacio después del guion
missing-colon:
  message: "{typed:code} no tiene dos puntos tras una clave ni un guion delante"
  hint: "Escribe un ajuste como `clave: valor` y un elemento de una lista como `- elemento`. Empieza tus notas personales con `#`."
hash-starts-comment:
  message: "`#` inicia un comentario, así que no se han leído ni {typed:code} ni el resto de la línea"
  hint: "Pon el texto entre comillas rectas: {typed:quoted}"
colon-in-text:
  message: un texto con dos puntos debe ir entre comillas rectas
  why: Sin ellas, las palabras anteriores a los dos puntos se toman por otra clave.
  hint: Escribe {key} {typed:quoted}, o empieza otra línea para una segunda clave.
comma-in-braces:
  message: la coma ha puesto fin al valor de {key}
  why: Entre {{ y }}, una coma da paso a la siguiente clave.
  hint: "Pon el texto entre comillas rectas: {typed:quoted}"
  cases:
    no-key:
      message: la coma ha puesto fin al valor
    pictures:
      hint: "Si hay varias imágenes, ponlas entre corchetes: {mended:code}"
text-needs-quotes:
  message: un texto que empieza por {sign} debe ir entre comillas rectas
  why: Al principio de un valor, ese signo tiene un significado propio.
  hint: Pon todo el texto entre comillas rectas. Si es un elemento de una lista, ponlo en su propia línea.
backslash-in-quotes:
  message: entre comillas dobles, las barras invertidas no se leen tal cual
  why: Ahí, una barra invertida y la letra que la sigue representan un carácter especial.
  hint: "Usa comillas simples: {typed:single-quoted}"
quote-not-closed:
  message: este signo {quote} no se cierra nunca
  hint: Termina el texto con el mismo signo recto {quote} con el que empieza.
text-after-quote:
  message: el texto sigue después de las comillas de cierre
  why: Un texto que empieza con comillas termina en las siguientes del mismo tipo.
  hint: Escribe {key}{typed:quoted}
  cases:
    in-brackets:
      hint: Separa con comas los elementos de una lista. Si un texto lleva comillas o un apóstrofo, ponlo entre comillas del otro tipo.
bracket-not-closed:
  message: este signo `{opening}` no se cierra nunca
  hint: Añade `{closing}` después de su último elemento.
bad-brackets:
  message: no se distinguen los elementos que hay entre estos corchetes o llaves
  hint: "Pon una sola coma entre los elementos, y entre comillas rectas todo texto que lleve alguno de los signos , : ? [ ] {{ }}"
unknown-alias:
  message: "{alias:code} repite algo marcado con {anchor:code}, pero antes no hay nada con esa marca"
  hint: Corrige el nombre. Si el asterisco forma parte de tu texto, pon el texto entre comillas rectas.
bad-merge:
  message: "`<<` copia claves, y aquí no hay ninguna"
  hint: "Escribe `<<: *name`, donde `&name` marca un elemento con claves."
bad-syntax:
  message: la línea no se entiende a partir de aquí
  hint: "Escribe un solo par `clave: valor` por línea, y pon entre comillas rectas los textos con signos de puntuación."

tile-too-large:
  message: una ficha de {size} mm no cabe en papel {paper}; la más grande que cabe es de {largest} mm
  why: Una ficha nunca se parte, y necesita sitio alrededor para las marcas de corte y el margen.
  hint: Pon el tamaño de las fichas en {largest} o menos, o elige un papel más grande.
  cases:
    none-fits:
      message: una ficha de {size} mm no cabe en papel {paper}
      hint: Elige un papel más grande, o reduce el margen o el sangrado.
back-too-pale:
  message: "el color del dorso es demasiado claro para ocultar la cara"
  why: "Se verían las imágenes a través de la cartulina."
  hint: "Elige un color más oscuro, o pega las fichas en cartón grueso."
back-out-of-reach:
  message: "el desplazamiento deja los dorsos del borde {short} mm fuera del alcance de la impresora"
  why: "Tendrían un borde blanco que los delataría."
  hint: "Pon el tamaño de ficha en {size}, o reduce el desplazamiento de los dorsos."
  cases:
    no-size: {hint: "Reduce el desplazamiento, o usa `backs: fold`, que no lo necesita."}
back-near-edge:
  message: "el desplazamiento deja {short} mm del dibujo que rodea los dorsos fuera del alcance de la impresora"
  why: "Si la impresión se desvía, los dorsos del borde pueden tener un borde blanco."
  hint: "Pon el tamaño de ficha en {size}, o reduce el desplazamiento de los dorsos."
  cases:
    no-size: {hint: "Reduce el desplazamiento, o usa `backs: fold`, que no lo necesita."}
no-such-tile:
  message: el juego no tiene ninguna ficha ni ningún tren `{typed}`
  why: Sus colores son {colours:list}.
  hint: Escribe `{colour}` para un tren, `{colour}:{number}` para un vagón, `{colour}:locomotive` o `bonus`.
paper-too-small:
  message: la hoja de prueba no cabe en papel {paper}
  hint: Haz la prueba en papel A5 o más grande.
image-too-large:
  message: cada imagen tendría {pixels} píxeles de ancho, y el límite es de {limit}
  hint: Baja --dpi. Las imprentas piden 300.
printer-unreadable:
  message: "no se pueden leer los ajustes de impresora de {path}: {cause}"
  hint: Ejecuta `lokogen printer --forget` y vuelve a guardarlos.
  cases:
    newer:
      message: "no se pueden leer los ajustes de impresora de {path}: los guardó una versión más reciente de lokogen"
    damaged:
      message: "no se pueden leer los ajustes de impresora de {path}: el archivo está dañado"
file-locked:
  message: "no se puede guardar {path}: el archivo está abierto en otro programa o es de solo lectura"
  why: No se ha cambiado ningún archivo.
  hint: Ciérralo en tu visor o editor y vuelve a intentarlo.
disk-full:
  message: "no se puede guardar {path}: el disco está lleno"
  why: No se ha cambiado ningún archivo.
  hint: Libera algo de espacio y vuelve a intentarlo.
cannot-write:
  message: "no se puede guardar {path}: {cause:lower}"
  why: No se ha cambiado ningún archivo.
  hint: Elige una carpeta en la que tengas permiso para guardar.
  cases:
    in-the-way:
      message: "no se puede guardar {path}: hay un archivo donde debería haber una carpeta, o al revés"
      hint: Elige otro nombre o mueve lo que estorba.
    studio:
      why: ""
      hint: Inicia el estudio en una carpeta en la que tengas permiso para guardar.
output-is-input:
  message: "{path} se reemplazaría, y el juego se hace a partir de él"
  why: "No se ha cambiado ningún archivo."
  hint: "Escribe en otra carpeta, o con otro nombre."
output-not-ours:
  message: "{path} ya está ahí, y no lo ha escrito lokogen o ha cambiado desde entonces"
  why: "Puede ser trabajo tuyo, así que no se ha cambiado ningún archivo."
  hint: "Muévelo, cámbiale el nombre o elige otro lugar con `-o`."
unfit-name:
  message: "Windows no permite que un archivo se llame `{name}`"
  why: "Un nombre no puede llevar `< > : \" | ? *`, ni ser el de un dispositivo, como `con`, `aux` o `nul`."
  hint: "Elige otro nombre."
  cases:
    letters:
      message: "las letras de `{name}` no se pueden usar aquí en un nombre de archivo"
      why: "La configuración regional del sistema no las tiene."
      hint: "Define `PYTHONUTF8=1` o una configuración con UTF-8, o cambia el nombre del archivo."
output-lost:
  message: "no se han podido escribir los mensajes del comando: {cause:lower}"
  why: Los archivos que ha creado están completos.
  hint: Envía su salida a un lugar con espacio y vuelve a ejecutarlo.
interrupted:
  message: se ha interrumpido la creación del juego
  why: Los archivos anteriores están intactos.
  hint: Vuelve a ejecutar el comando.
worker-stopped:
  message: "el proceso que creaba este juego se ha detenido"
  why: "Puede que faltara memoria. Los archivos anteriores están intactos."
  hint: "Crea este juego por separado."
output-clash:
  message: "{deck} también se está creando en {folder}"
  why: Los archivos de un juego sustituirían a los del otro.
  hint: "Crea los juegos de uno en uno, sin `-o`, y cada uno tendrá su propia carpeta."
which-printing:
  message: "este juego se hizo en varios tamaños o con varios reversos"
  why: "Una ficha nueva debe ser igual que las que tienes."
  hint: "Mira una de las tuyas y añade su opción, o `--printing 0` para el juego tal como está ahora:{printings:lines}"
  cases:
    unknown:
      message: "este juego no tiene la impresión {number}"
record-unreadable:
  message: "{path} está dañado"
  why: "Indica qué archivos escribió lokogen en esa carpeta y cómo se imprimió el juego."
  hint: "Bórralo o elige otra carpeta con `-o`."
  cases:
    newer:
      message: "{path} lo escribió un lokogen más reciente"
      hint: "Actualiza lokogen o elige otra carpeta con `-o`."
usage:
  message: el comando no se ha usado correctamente
  hint: Consulta --help.
  cases:
    no-such-flag:
      message: no existe la opción `{flag}`
    near:
      hint: ¿Querías decir {near:or-code}?
    missing:
      message: el comando necesita {name}
    bad-flag-value:
      message: el valor de {name} falta o no se puede usar
    watch-with-json:
      message: con esta opción el comando no termina nunca, así que no se puede combinar con --json
    needs-table:
      message: "esta opción solo sirve con --table"
    two-sources:
      message: "elige solo uno: --photos, --drawings, --table o un zip"
    no-file-name:
      message: indica un archivo, como my.yaml
    sheet-not-pdf:
      message: la hoja es un PDF, así que su nombre debe terminar en .pdf
    no-such-command:
      message: "no existe la orden `{name}`"
    out-of-range:
      message: "{name} necesita un número entero de {least} a {most}"

file-exists:
  message: este archivo ya existe
  hint: Elige otro nombre, o añade --force para sustituirlo.
  cases:
    no-deck:
      message: "{path} no es un juego, así que no se reemplaza"
      hint: "Para hacer un juego con una lista de palabras, ejecuta: lokogen new my.yaml --table \"{path}\""
    theme:
      message: "{path} ya existe"
      hint: "Elige otra carpeta para el tema nuevo."
folder-unreadable:
  message: "no se puede abrir esta carpeta: {cause}"
  hint: Indica la carpeta que contiene las fotos.
no-photos:
  message: no hay fotos en esta carpeta
  why: No se busca en las subcarpetas.
  hint: Indica una carpeta con archivos JPEG, PNG, WebP, GIF, HEIC o SVG.
table-unreadable:
  message: "no se puede leer la tabla: está dañada o no es un libro"
  hint: Guárdala como xlsx o como CSV.
  cases:
    old-excel:
      message: "no se puede leer la tabla: tiene contraseña o no es un libro"
    cannot-open:
      message: "no se puede abrir la tabla: {cause}"
      hint: Revisa el nombre.
    too-large:
      message: "no se puede leer la tabla: supera el límite de {limit} MB"
      hint: Deja solo las palabras.
    unpacks-too-large:
      message: "no se puede leer la tabla: descomprimida ocupa más de {limit} MB"
      hint: Deja solo las palabras.
    too-many-sheets:
      message: "no se puede leer la tabla: tiene más hojas que el límite de {limit}"
      hint: Copia la hoja con tus palabras a un libro aparte.
table-empty:
  message: la tabla no tiene palabras
  hint: Escribe una palabra por fila, bajo un encabezado como `palabra` o `imagen`.
table-renumbered:
  message: los números de la tabla no van seguidos, así que los vagones se numeran desde el 1
  hint: Revisa su orden en el archivo del juego.
table-bad-count:
  message: "fila {row}: {cause}; por eso se usa 1"
  hint: Escribe un número entero de 1 a {most}, en cifras.
table-no-value:
  message: "fila {row}: la fórmula de la columna {column} no tiene resultado, así que la celda se lee vacía"
  hint: "Abre el archivo en una hoja de cálculo, corrige la fórmula si muestra un error y guárdalo."
table-left-out:
  message: "se omite una parte de la tabla"
  hint: "Si el juego lo necesita, añádelo en él."
  cases:
    columns:
      message: "se omiten estas columnas, desde la fila {row}: {names:list}"
      hint: "Para elegir las columnas, usa --columns."
    sheets:
      message: "se omiten estas hojas: {names:list}"
      hint: "Para elegir una, usa --sheet."
    count:
      message: "fila {row}: solo se puede repetir una imagen, así que se omite la cantidad {text:code}"
    hidden-rows:
      message: "estas filas están ocultas o filtradas, así que se omiten: {rows:list}"
      hint: "Si las quieres, muéstralas y guarda el libro."
    rows-above:
      message: "estas filas están sobre el encabezado, así que se omiten: {rows:list}"
      hint: "Si son vagones, usa --no-header."
    rows-after:
      message: "la tabla es demasiado grande para leerla entera, así que se omiten las filas tras la {row}"
      hint: "Copia las filas que quieras en un archivo nuevo."
    row:
      message: "la fila {row} no tiene nada que cargar en un vagón, así que se omite"
    cell:
      message: "fila {row}: {text:code} se lee como una celda vacía"
    pictures:
      message: "la fila {row} tiene varias imágenes pegadas y solo se usa la primera"
    old-pictures:
      message: "se omiten las imágenes de un archivo antiguo de Excel"
      hint: "Guárdalo como xlsx para conservarlas."
    markup:
      message: "se omiten el formato, los sonidos y otras marcas, desde la fila {row}"
      hint: "Revisa las leyendas en el juego."
    asides:
      message: "estas filas parecen títulos o notas, así que se omiten: {rows:list}"
      hint: "Si son vagones, indica todas las filas que quieras con --rows."
    half:
      message: la fila {row} solo tiene media pareja, así que se omite
    cells:
      message: "estas celdas se omiten: {cells:list}"
table-guessed:
  message: "la tabla se puede leer de dos maneras"
  hint: "Revisa ese vagón en el juego."
  cases:
    header:
      message: "la fila {row} parece un encabezado, así que no es un vagón"
      hint: "Si lo es, usa --no-header."
    one-list:
      message: "cada palabra de una línea se lee como un vagón"
      hint: "Para una imagen y su leyenda, usa --columns 1,2."
    open-quote:
      message: "la fila {row} tiene unas comillas sin cerrar, así que termina con su línea"
    joined:
      message: "la fila {row} tiene más celdas que el encabezado, así que las últimas se unen en {text:code}"
    two-pictures:
      message: "fila {row}: {text:code} y {other:code} dan imágenes distintas, y se usa la segunda"
    side-by-side:
      message: "las listas que están una junto a otra se leen una tras otra"
      hint: "Para elegir tú las columnas, usa --columns."
    across:
      message: "la lista va en horizontal, así que cada columna se lee como un vagón"
      hint: "Para elegir tú las columnas, usa --columns."
    one-side:
      message: "fila {row}: la imagen se ha encontrado solo por {text:code}, y quizá no muestre {other:code}"
    as-typed:
      message: "la lista no se ha podido repartir en columnas con certeza, así que cada celda es un vagón, tal como se escribió"
      hint: "Para elegir tú las columnas, usa --columns."
    no-picture:
      message: "estas palabras no tienen imagen, así que se imprimen como texto: {words:list}"
      hint: "Para dar una imagen a una palabra, elígela en el estudio o indica un archivo tuyo."
    no-answer:
      message: "el resultado no es seguro, así que cada una de estas operaciones forma pareja consigo misma:{sums:lines}"
      hint: "Escribe los resultados en una segunda columna o en el segundo tren."
table-choice:
  message: "la tabla no tiene lo que pide una opción"
  hint: "Consulta --help."
  cases:
    sheet:
      message: "no hay ninguna hoja {name:code}"
      hint: "Elige entre: {names:list}."
    column:
      message: "no hay ninguna columna {name:code} con contenido"
      hint: "Elige entre: {names:list}."
    no-rows:
      message: "esas filas no tienen palabras"
      hint: "Las palabras están en las filas {first} a {last}."
    columns:
      message: "no se entienden estas columnas"
      hint: "Escribe `2,3` o `word=B,caption=C`, con cada uno de estos papeles una vez como mucho: {roles:list}."
    rows:
      message: "no se entienden estas filas"
      hint: "Escribe `2-11`, `2-6,9` o `10` para las diez primeras."
port-taken:
  message: no se puede usar el puerto {port}
  why: Lo ocupa otro programa o está reservado.
  hint: Quita --port y se elegirá uno libre.
edit-unsafe:
  message: no se puede hacer este cambio sin alterar el resto del archivo
  why: El archivo se ha quedado como estaba.
  hint: Haz el cambio en un editor de texto.
studio-bug:
  message: algo ha fallado dentro de lokogen ({error})
  why: No es culpa tuya. Los detalles están en el terminal desde el que se inició el estudio.
  hint: Recarga la página. Si vuelve a pasar, informa del fallo con esos detalles.
parcel-too-large:
  message: el zip superaría el límite de {limit} MB o de {files} archivos
  why: Nadie podría abrirlo.
  hint: Usa menos fotos, o divide el juego en dos.
parcel-unreadable:
  message: no es un juego empaquetado por lokogen, o el archivo falta o está dañado
  hint: Comprueba el nombre, o pide a quien lo envió que vuelva a empaquetar el juego con lokogen.
  cases:
    outside:
      message: el juego nombra {name:code}, que no está en su zip
    too-large:
      message: el zip supera el límite de {limit} MB o de {files} archivos
      hint: Pide a quien lo envió un juego con menos fotos, o más pequeñas.
link-has-files:
  message: "un enlace no puede llevar fotos, dibujos ni fuentes"
  hint: "Envía este juego como archivo, para jugar o como zip."
link-unreadable:
  message: "este enlace está incompleto"
  hint: "Pídelo otra vez. Algunos programas cortan los enlaces largos."
copy-unreadable:
  message: "este zip no contiene juegos, o está dañado o es demasiado grande"
  hint: "Elige una copia guardada o el zip de una carpeta con juegos."
pairs-odd-trains:
  message: las parejas necesitan un número par de trenes, y hay {count}
  why: Sobraría un vagón de cada número.
  hint: Añade o quita un color, u omite `colours` para tener dos trenes.
pairs-no-partner:
  message: "falta el vagón {number} en estos trenes: {trains:and}"
  why: En las parejas, cada tren necesita todos los números, o sobra un vagón.
  hint: Añade su pareja, o quita este vagón.
pairs-alike:
  message: los vagones {first} y {second} son iguales en un tren ({train})
  why: Los dos serían una respuesta correcta, y uno se rechazaría.
  hint: Cambia o quita uno de los dos.
nothing-to-show:
  message: "el vagón {number} no tiene nada que mostrar en un tren con `shows: {shown}`"
  hint: Dale `picture`, `caption` o `second_caption`, según lo que muestre ese tren.
together-long-train:
  message: un tren de {count} vagones es largo para este juego
  why: Sus jugadores tienen dos o tres años.
  hint: Deja {most} vagones como mucho.
goal-unused:
  message: el objetivo no se imprimirá
  why: Dice qué forma una pareja, y estas fichas son para otro juego.
  hint: Elige el juego de parejas o quita el objetivo.
together-small-tiles:
  message: las fichas de {size} mm son tan pequeñas que se pueden tragar
  why: Este juego es para niños de dos o tres años, que se llevan las cosas a la boca.
  hint: Haz las fichas de {least} mm como mínimo.
together-too-hard:
  message: la noche suele llegar antes de que los trenes estén completos
  why: Unos jugadores simulados que recuerdan tres fichas ganan el {won:.0%} de las partidas.
  hint: Usa menos trenes o menos vagones.
cannot-share:
  message: "no se puede compartir el juego: {cause}"
  hint: Conecta este ordenador a la misma wifi que la tableta y vuelve a intentarlo.
  cases:
    chosen:
      hint: LOKOGEN_SHARE_ADDRESS vale `{address}`. Pon una de las direcciones de este ordenador o elimina la variable.
    public:
      message: "no se puede compartir el juego en esta red"
      why: "La dirección de este ordenador, {address}, es pública, como en muchas redes universitarias. lokogen solo atiende direcciones privadas, así que rechazaría las tabletas."
      hint: "Conecta el ordenador y las tabletas a una red doméstica o al punto de acceso de un móvil y vuelve a intentarlo."
too-few-for-bingo:
  message: "un bingo de {grid} necesita {needs} vagones distintos, y el juego tiene {has}"
  hint: Añade vagones.
  cases:
    smaller:
      hint: Añade vagones o elige la cuadrícula {smaller}.
cards-without-backs:
  message: "estas tarjetas no tienen nada en el dorso: {names:list}"
  hint: Ponle una leyenda a cada una.
nothing-for-cards:
  message: todos los vagones están vacíos, así que no hay nada que poner en las tarjetas
  hint: Pon imágenes o palabras en los vagones.
worksheet-unsuited:
  message: "con este juego no se puede hacer la ficha de trabajo {kind:code}"
  why: "{reason}"
  hint: Cambia el juego o elige otras fichas. Si no eliges ninguna, tendrás todas las que le van bien.
no-room-for-cards:
  message: el papel {paper} es demasiado pequeño para esto
  hint: Elige un papel más grande o un margen menor.
