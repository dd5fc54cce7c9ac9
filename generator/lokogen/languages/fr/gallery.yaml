# Model-translated from en/gallery.yaml, which explains the keys.
first-words:
  title: Mes premiers mots
  about: Deux petits trains d’objets que les tout-petits savent nommer.
  words:
    Choo choo!: Tchou tchou !
little-train:
  title: Mon premier train
  about: Un train de trois grands wagons, à former ensemble.
picnic:
  title: En route pour le pique-nique
  about: Deux trains de fruits à compter, et tout le monde gagne.
farm:
  title: À la ferme
  about: Deux petits trains avec les cris des animaux.
  words:
    moo!: meuh !
    baa!: bêê !
    oink!: groin groin !
    quack!: coin coin !
bedtime:
  title: Le train du dodo
  about: Un jeu court et calme, du bain jusqu’au lit.
birthday:
  title: Le train d’anniversaire
  about: Une fête pour quatre, avec une dédicace sur la couverture.
  words:
    Happy birthday, with lots of love!: Joyeux anniversaire et gros bisous !
building-site:
  title: Sur le chantier
  about: Six gros engins, dans l’ordre des travaux.
  words:
    crane: grue
feelings:
  title: Le train des émotions
  about: Six visages à nommer et à imiter.
  words:
    happy: la joie
    sad: la tristesse
    angry: la colère
    scared: la peur
    surprised: la surprise
    tired: la fatigue
shapes:
  title: Le train des formes
  about: Six formes, du rond à l’hexagone.
  words:
    circle: rond
seaside:
  title: Au bord de la mer
  about: Animaux marins et jouets de plage, aux couleurs des vacances.
  words:
    coral: corail
    navy: marine
    sand: sable
    fish: poissons
    beach toys: jouets de plage
autumn:
  title: Le train de l’automne
  about: Les trésors d’une promenade en automne, et ceux qui les ramassent.
spring:
  title: Le train du printemps
  about: Les premières fleurs, des bébés animaux et un œuf de Pâques.
draw-your-own:
  title: Mon train à moi
  about: Des wagons vides pour les dessins de l’enfant.
halloween:
  title: Le petit train fantôme
  about: Un gentil fantôme tire des citrouilles pleines de surprises.
underwater:
  title: Le train de la baleine
  about: Une baleine tire des coquillages remplis d’animaux marins.
castle:
  title: En route pour le château
  about: Un cortège royal, avec un dragon tout au bout.
pirates:
  title: La chasse au trésor
  about: Suis la carte jusqu’à l’île et déterre le trésor.
  words:
    Ahoy!: Ohé !
space:
  title: Le train des étoiles
  about: Un voyage de la Terre aux étoiles.
  words:
    Saturn: Saturne
    telescope: télescope
christmas:
  title: Le train de Noël
  about: Le père Noël conduit ses cadeaux à travers la neige.
  words:
    Ho ho ho!: Ho ho ho !
    reindeer: renne
zoo:
  title: En route pour le zoo
  about: Huit wagons d’animaux, et un conducteur différent par train.
  words:
    Tilly: Timéo
    Freddie: Gaby
    Pip: Paco
    Foxy: Roxane
dinosaurs:
  title: Le train des dinosaures
  about: De longs noms à apprendre, de l’œuf au T-rex.
  words:
    diplodocus: diplodocus
life-cycle:
  title: De l’œuf à la grenouille
  about: Un cycle de vie, avec un wagon pour chaque étape.
counting:
  title: Je compte jusqu’à dix
  about: Chaque wagon porte autant d’objets que son numéro.
  words:
    one: un
    two: deux
    three: trois
    four: quatre
    five: cinq
    six: six
    seven: sept
    eight: huit
    nine: neuf
    ten: dix
locomotive:
  title: La locomotive
  about: Le jeu classique, chargé comme dans le poème de Julian Tuwim.
  words:
    grand pianos: pianos à queue
    tables and wardrobes: tables et armoires
    elephant, bear and giraffes: éléphant, ours et girafes
    trunks and crates: malles et caisses
rhymes:
  file: rhymes.yaml
  about: "Paires : trouve deux images dont les noms riment."
first-letters:
  title: La première lettre
  about: "Paires : chaque image trouve sa première lettre."
picture-words:
  title: Je sais lire !
  about: "Paires : chaque image trouve son mot."
school:
  title: Vive la rentrée
  about: Tout ce qui va dans le cartable.
week:
  title: Les jours de la semaine
  about: Du lundi au dimanche, une activité par jour.
  words:
    Monday: lundi
    Tuesday: mardi
    Wednesday: mercredi
    Thursday: jeudi
    Friday: vendredi
    Saturday: samedi
    Sunday: dimanche
    off to school: à l’école !
    we paint: on peint
    we play: on joue
    we make music: en musique !
    we bake: on cuisine
    we ride: à vélo !
    we visit: chez papi et mamie
alphabet:
  file: alphabet.yaml
  about: Un wagon et une image pour chaque lettre, de A à Z.
months:
  title: Au fil des mois
  about: De janvier à décembre, avec une image par mois.
  words:
    January: janvier
    February: février
    March: mars
    April: avril
    May: mai
    June: juin
    July: juillet
    August: août
    September: septembre
    October: octobre
    November: novembre
    December: décembre
sums-and-dots:
  title: Combien ça fait ?
  about: "Paires : chaque addition trouve son résultat en points."
sums:
  title: Je calcule jusqu’à dix
  about: Le résultat donne la place du wagon dans le train.
clocks:
  title: Quelle heure est-il ?
  about: Range les heures et les demies dans l’ordre.
  words:
    one o’clock: une heure
    half past one: une heure et demie
    two o’clock: deux heures
    half past two: deux heures et demie
    three o’clock: trois heures
    half past three: trois heures et demie
