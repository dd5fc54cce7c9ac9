# Model-translated from en/gallery.yaml, which explains the keys.
first-words:
  title: Mis primeras palabras
  about: Dos trenes cortos con cosas que los peques ya saben nombrar.
  words:
    Choo choo!: ¡Chu, chu!
little-train:
  title: Mi primer tren
  about: Un tren de tres vagones grandes, para formarlo juntos.
picnic:
  title: Nos vamos de pícnic
  about: Dos trenes de fruta para contar, y ganan todos.
farm:
  title: En la granja
  about: Dos trenes cortos con los sonidos de los animales.
  words:
    moo!: ¡muu!
    baa!: ¡bee!
    oink!: ¡oinc, oinc!
    quack!: ¡cua, cua!
bedtime:
  title: El tren de los sueños
  about: Un juego corto y tranquilo, del baño a la cama.
birthday:
  title: El tren del cumple
  about: Una fiesta para cuatro, con dedicatoria en la portada.
  words:
    Happy birthday, with lots of love!: ¡Feliz cumpleaños, con mucho cariño!
building-site:
  title: ¡Manos a la obra!
  about: Seis grandes máquinas, en el orden en que trabajan.
  words:
    crane: grúa
feelings:
  title: ¿Cómo te sientes?
  about: Seis caras para nombrar e imitar.
  words:
    happy: alegría
    sad: tristeza
    angry: enfado
    scared: miedo
    surprised: sorpresa
    tired: cansancio
shapes:
  title: El tren de las formas
  about: Seis formas, del círculo al hexágono.
  words:
    circle: círculo
seaside:
  title: En la playa
  about: Animales marinos y juguetes de playa, con colores de verano.
  words:
    coral: coral
    navy: marino
    sand: arena
    fish: peces
    beach toys: juguetes
autumn:
  title: El tren del otoño
  about: Tesoros de un paseo de otoño, y quienes los recogen.
spring:
  title: El tren de la primavera
  about: Las primeras flores, crías de animales y un huevo de Pascua.
draw-your-own:
  title: Mi propio tren
  about: Vagones vacíos para llenarlos de dibujos.
halloween:
  title: El tren del fantasmita
  about: Un fantasma sonriente tira de calabazas llenas de sorpresas.
underwater:
  title: El expreso de la ballena
  about: Una ballena tira de conchas llenas de animales marinos.
castle:
  title: El tren del castillo
  about: Un desfile real con un dragón al final.
pirates:
  title: En busca del tesoro
  about: Sigue el mapa hasta la isla y desentierra el tesoro.
  words:
    Ahoy!: ¡A bordo!
space:
  title: El expreso espacial
  about: Un viaje de la Tierra a las estrellas.
  words:
    Saturn: Saturno
    telescope: telescopio
christmas:
  title: El tren de la Navidad
  about: Papá Noel lleva los regalos por la nieve.
  words:
    Ho ho ho!: ¡Jo, jo, jo!
    reindeer: reno
zoo:
  title: ¡Vamos al zoo!
  about: Ocho vagones de animales y un maquinista distinto en cada tren.
  words:
    Tilly: Tito
    Freddie: Rita
    Pip: Pepa
    Foxy: Zoe
dinosaurs:
  title: El tren de los dinosaurios
  about: Nombres largos para aprender, del huevo al tiranosaurio.
  words:
    diplodocus: diplodocus
life-cycle:
  title: Del huevo a la rana
  about: "Un ciclo de vida: cada vagón es la etapa siguiente."
counting:
  title: Contamos hasta diez
  about: Cada vagón lleva tantas cosas como dice su número.
  words:
    one: uno
    two: dos
    three: tres
    four: cuatro
    five: cinco
    six: seis
    seven: siete
    eight: ocho
    nine: nueve
    ten: diez
locomotive:
  title: La locomotora
  about: El juego clásico, con la carga del poema de Julian Tuwim.
  words:
    grand pianos: pianos de cola
    tables and wardrobes: mesas y armarios
    elephant, bear and giraffes: elefante, oso y jirafas
    trunks and crates: baúles y cajones
rhymes:
  file: rhymes.yaml
  about: "Parejas: encuentra dos dibujos cuyos nombres riman."
first-letters:
  title: ¿Con qué letra empieza?
  about: "Parejas: cada dibujo encuentra su primera letra."
picture-words:
  title: ¡Ya sé leer!
  about: "Parejas: cada dibujo encuentra su palabra."
school:
  title: Vamos al cole
  about: Todo lo que va en la cartera.
week:
  title: Los días de la semana
  about: De lunes a domingo, con un plan para cada día.
  words:
    Monday: lunes
    Tuesday: martes
    Wednesday: miércoles
    Thursday: jueves
    Friday: viernes
    Saturday: sábado
    Sunday: domingo
    off to school: ¡al cole!
    we paint: pintamos
    we play: jugamos
    we make music: tocamos
    we bake: cocinamos
    we ride: ¡en bici!
    we visit: con los abuelos
alphabet:
  file: alphabet.yaml
  about: Un vagón con dibujo para cada una de las 27 letras.
months:
  title: Los meses del año
  about: De enero a diciembre, con un dibujo para cada mes.
  words:
    January: enero
    February: febrero
    March: marzo
    April: abril
    May: mayo
    June: junio
    July: julio
    August: agosto
    September: septiembre
    October: octubre
    November: noviembre
    December: diciembre
sums-and-dots:
  title: ¿Cuánto suma?
  about: "Parejas: cada suma encuentra su resultado en puntos."
sums:
  title: Sumas y restas
  about: El resultado dice dónde va cada vagón.
clocks:
  title: ¿Qué hora es?
  about: Ordena las horas en punto y las medias.
  words:
    one o’clock: la una
    half past one: la una y media
    two o’clock: las dos
    half past two: las dos y media
    three o’clock: las tres
    half past three: las tres y media
