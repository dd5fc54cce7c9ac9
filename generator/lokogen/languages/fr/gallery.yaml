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
  story: Quand le soleil se couche, le hibou allume la lanterne du train de nuit. « Hou, hou ! En voiture pour le pays des rêves ! »
  verses:
    - "Premier arrêt : le bain. Plif, plouf ! Même les orteils sont propres."
    - Voici la brosse à dents. En haut, en bas, et tout autour.
    - Maintenant, un livre. Une seule histoire. Bon, peut-être deux.
    - Qui bâille ainsi ? C’est Nounours. Il veut un câlin.
    - "Terminus : ton lit bien chaud. Les roues murmurent : chut, chut, chut. Bonne nuit."
birthday:
  title: Le train d’anniversaire
  about: Une fête pour quatre, avec une dédicace sur la couverture.
  story: Tchou tchou ! Qui arrive là-bas, dans le virage ? C’est le train d’anniversaire ! Il ne passe qu’une fois par an, et aujourd’hui, il vient pour toi.
  verses:
    - Il apporte un gros gâteau. Prends ton souffle et fais un vœu !
    - Il apporte deux cadeaux. L’un fait toc, l’autre fait cric. Qu’est-ce que c’est ?
    - Il apporte trois ballons. Tiens-les bien, ou le wagon va s’envoler !
    - Et quatre cupcakes, à partager avec tes amis. Joyeux anniversaire !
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
  story: "« Ohé ! crie le capitaine. Un trésor nous attend quelque part, et ce train va le trouver. Qui vient avec moi ? »"
  verses:
    - Dans une vieille botte, ils trouvent une carte. Dessus, il y a une grande croix.
    - Ils hissent la voile du bateau pirate. Oh, hisse ! C’est parti !
    - Un requin s’approche, avec des dents partout. Mais il veut juste sourire.
    - "« Terre ! » Voici une île, la même que sur la carte."
    - "« Creusez ici ! » crie le perroquet, qui ne sait pas garder un secret."
    - Vite, la pelle ! On creuse, on creuse… toc ! À ton avis, qu’y a-t-il dans le coffre ?
  words:
    Ahoy!: Ohé !
space:
  title: Le train des étoiles
  about: Un voyage de la Terre aux étoiles.
  words:
    Moon: Lune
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
    penguin: manchot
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
  story: Un beau matin, une petite locomotive se réveille et étire ses roues. « Aujourd’hui, c’est la fête au bord de la mer ! J’emmène tous ceux qui veulent ! »
  verses:
    - Voici d’abord deux vaches. « Meuh ! Il reste une place près de la fenêtre ? »
    - Puis deux chevaux, ravis de se faire tirer, pour une fois.
    - Des gourmands montent à leur tour. « On déjeune bientôt ? » Il est sept heures du matin.
    - Alors on met les bananes juste derrière eux. Accrochez-vous, les bananes !
    - "Six pianos grimpent à bord. À chaque virage, ils chantent : pling, plang, plong !"
    - Le vieux canon vient aussi. C’est promis, il ne lancera que des confettis.
    - Les tables, c’est pour le pique-nique. Et les armoires ? Pour les chapeaux de fête !
    - "« Rentre ton ventre ! » dit l’ours à l’éléphant. « Un tunnel ! » crient les girafes."
    - Deux cochons accourent, en retard et pleins de boue. « Attendez-nous ! »
    - Enfin, voilà les malles, pleines de surprises. Tchou tchou ! En route pour la mer !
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
  goal: Trouve une image et la première lettre de son nom.
picture-words:
  title: Je sais lire !
  about: "Paires : chaque image trouve son mot."
  goal: Trouve une image et son mot.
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
  goal: Trouve une addition et son résultat en points.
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
