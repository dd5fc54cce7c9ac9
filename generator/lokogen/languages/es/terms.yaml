# Model-translated from en/terms.yaml, which explains the keys.
and: "{rest} y {last}"
or: "{rest} o {last}"
thousands_mark: "."
on_line: en la línea {line}
earlier: más arriba en el archivo
row: fila {row}
own_colour: cereza
own_theme: "propio"
subjects:
  title: el título
  author: el nombre del autor
  story: el cuento
  verse: el texto de un vagón
  goal: el objetivo
  font: la fuente
  name: el nombre
  picture: una imagen
  caption: la leyenda
  label: la etiqueta
  number: el número de un vagón
  tile_size: el tamaño de las fichas
  back_offset: el desplazamiento de los dorsos
  margin: el margen
  bleed: el sangrado
  paper: un lado del papel
  card_thickness: el grosor de la cartulina
  part_of_ink: un componente de este tono
  count_in_table: la cantidad
scripts:
  Arabic: árabe
  Hebrew: hebrea
  Devanagari: devanagari
  Bengali: bengalí
  Tamil: tamil
  Thai: tailandesa
causes:
  ENOENT: No existe el archivo o la carpeta
  EACCES: Permiso denegado
  EPERM: Operación no permitida
  ENOTDIR: No es una carpeta
  EISDIR: Es una carpeta
  EROFS: El disco es de solo lectura
  ENOSPC: No queda espacio en el disco
  ENAMETOOLONG: El nombre del archivo es demasiado largo
  ELOOP: Demasiados niveles de enlaces simbólicos
  EINVAL: Argumento no válido
  EIO: Error de lectura o escritura
  unknown: no se indica el motivo
columns:
  word: palabra
  picture: imagen
  caption: leyenda
  second_caption: segunda leyenda
  number: número
  label: etiqueta
  count: cantidad
  colour: color del tren
  text: texto
  dice: dados
  dots: puntos
  clock: reloj
  name: nombres
