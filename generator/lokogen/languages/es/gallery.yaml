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
  story: Cuando se pone el sol, el búho enciende el farol del tren de la noche. «¡Uh, uh! ¡Viajeros al País de los Sueños!»
  verses:
    - La primera parada es la bañera. ¡Chof, chof! Hasta los pies quedan limpios.
    - Luego viene el cepillo. Arriba, abajo y dando vueltas.
    - Ahora, un libro. Solo un cuento. Bueno, quizá dos.
    - ¿Quién bosteza por ahí? Es el osito. Quiere un abrazo.
    - "La última parada es tu cama calentita. Las ruedas susurran: chis, chis, chis. Buenas noches."
birthday:
  title: El tren del cumple
  about: Una fiesta para cuatro, con dedicatoria en la portada.
  story: ¡Chu, chu! ¿Qué asoma por la curva? ¡Es el tren del cumple! Solo pasa una vez al año, y hoy viene a verte a ti.
  verses:
    - Trae una tarta enorme. ¡Toma aire y pide un deseo!
    - Trae dos regalos. Uno suena y el otro cruje. ¿Qué serán?
    - Trae tres globos. ¡Sujétalos bien, que el vagón sale volando!
    - Y trae cuatro magdalenas, para compartir con tus amigos. ¡Feliz cumpleaños!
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
  story: "«¡Todos a bordo! —gritó el capitán—. En algún lugar hay un tesoro, y este tren lo va a encontrar. ¿Quién se viene?»"
  verses:
    - Dentro de una bota vieja había un mapa. Y en el mapa, una gran cruz.
    - Izaron las velas del barco pirata. ¡Una, dos y a navegar!
    - Se acercó un tiburón con muchísimos dientes. Pero solo quería sonreír.
    - "«¡Tierra a la vista!» Allí estaba la isla, igualita que en el mapa."
    - "«¡Cavad aquí!», chilló el loro, que no sabía guardar un secreto."
    - ¡Venga esa pala! Cava que te cava… ¡cloc! ¿Qué crees que había en el cofre?
  words:
    Ahoy!: ¡A bordo!
space:
  title: El expreso espacial
  about: Un viaje de la Tierra a las estrellas.
  words:
    Moon: Luna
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
  story: Una mañana, una pequeña locomotora se despertó y estiró las ruedas. «¡Hoy hay feria junto al mar! —resopló—. ¡Me llevo a todo el que quiera venir!»
  verses:
    - Primero llegaron dos vacas. «¡Muu! ¿Queda sitio junto a la ventanilla?»
    - Luego, dos caballos, felices de que por una vez tirara otro.
    - Subieron unos comilones. «¿Falta mucho para comer?» Eran las siete de la mañana.
    - Por eso los plátanos iban justo detrás. ¡Agarraos bien, plátanos!
    - "Seis pianos subieron rodando. En cada curva cantaban: ¡plin, plan, plon!"
    - El viejo cañón también quiso ir. Prometió disparar solo confeti.
    - Las mesas eran para la merienda. ¿Y los armarios? ¡Para los gorros de fiesta!
    - "«¡Mete la barriga!», le dijo el oso al elefante. «¡Túnel!», gritaron las jirafas."
    - Dos cerdos llegaron tarde y llenos de barro. «¡Esperadnos! ¡Oinc, oinc!»
    - Al final subieron los baúles, llenos de sorpresas. ¡Chu, chu! Y todos se fueron al mar.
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
  goal: Encuentra un dibujo y la letra por la que empieza su nombre.
picture-words:
  title: ¡Ya sé leer!
  about: "Parejas: cada dibujo encuentra su palabra."
  goal: Encuentra un dibujo y su palabra.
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
  goal: Encuentra una suma y su resultado en puntos.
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
