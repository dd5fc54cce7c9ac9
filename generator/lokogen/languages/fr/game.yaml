# Model-translated from en/game.yaml, which explains the keys.
name: français
also: [french]
code_page: cp1252
decimal_mark: ","
division_sign: ":"
accented: àâçéèêëîïôùûü
plurals:
  one: {is: [0, 1]}

colours:
  red: {name: rouge, train: le train rouge}
  yellow: {name: jaune, train: le train jaune}
  green: {name: vert, train: le train vert, also: [verte]}
  blue: {name: bleu, train: le train bleu, also: [bleue]}
  orange: {name: orange, train: le train orange}
  purple: {name: violet, train: le train violet, also: [violette]}
  pink: {name: rose, train: le train rose}
  brown: {name: marron, train: le train marron, also: [brun]}
  turquoise: {name: turquoise, train: le train turquoise}
  black: {name: noir, train: le train noir, also: [noire]}
  grey: {name: gris, train: le train gris, also: [grise]}
  lime: {name: vert pomme, train: le train vert pomme, also: [vert clair]}
own_colour_train: le train « {name} »
symbols:
  heart: {name: cœur, train: le train au cœur}
  star: {name: étoile, train: le train à l’étoile}
  leaf: {name: feuille, train: le train à la feuille}
  drop: {name: goutte, train: le train à la goutte}
  sun: {name: soleil, train: le train au soleil}
  moon: {name: lune, train: le train à la lune}
  flower: {name: fleur, train: le train à la fleur}
  square: {name: carré, train: le train au carré}
  diamond: {name: losange, train: le train au losange}
  bolt: {name: éclair, train: le train à l’éclair}
  cross: {name: croix, train: le train à la croix}
  triangle: {name: triangle, train: le train au triangle}
  circle: {name: rond, train: le train au rond, also: [cercle]}
games:
  locomotive:
    name: locomotive
    title: La course des trains
    about: Qui aura le premier tout un train d’une couleur ?
  pairs:
    name: paires
    title: Les paires
    about: Trouve deux wagons qui vont ensemble, comme une image et son mot.
  together:
    name: ensemble
    title: Tous ensemble
    about: Dès deux ans. Formez les trains avant la nuit, et tout le monde gagne.

themes:
  plain: {name: simple}
  meadow: {name: prairie}
  winter: {name: hiver}
  night: {name: nuit}
  seaside: {name: mer}
  space: {name: espace}
  jungle: {name: jungle}
  building-site: {name: chantier}
  castle: {name: château, also: [chevaliers]}
  pirates: {name: pirates}
  birthday: {name: anniversaire}
  autumn: {name: automne}
  spring: {name: printemps}
  school: {name: école}
  halloween: {name: Halloween}
  underwater: {name: fonds marins, also: [sous la mer, océan]}

blank: [vide]

sheet:
  number: Feuille {n} sur {total}
  scale: Imprimer à 100 % (taille réelle)
  backs:
    duplex: Recto verso, bord long
    duplex-short: Recto verso, bord court
    separate: "Dos séparés : à imprimer au verso ou à coller"
    fold: Plier sur les pointillés, coller, découper
    none: "Sans dos : coller sur un carton uni, puis découper"
  back: Dos de la feuille {n}
  ruler: "{length} mm : mesurer avant de couper"
  length: "{length} mm"
  size: "tuiles {size} mm"
  bleed: "fond perdu {bleed} mm"
  inks: {full: couleur, low: encre réduite, grey: gris, outline: contours}
  set: "exemplaire {number}"
  spare: de rechange

goals:
  same: Trouve deux wagons qui montrent la même chose.
  word: Trouve une image et son mot.
  meaning: Trouve deux mots qui veulent dire la même chose.
  letter: Trouve une image et la première lettre de son nom.
  sound: Trouve une image et le premier son de son nom.
  sum: Trouve un calcul et son résultat.

booklet:
  subtitle: Un jeu de mémoire sur rails
  players: "{players} joueurs"
  age: dès {n} ans
  one_player: 1 joueur
  about: environ {n} min
  over: plus de {n} min
  few_minutes: quelques minutes
  tiles: {one: "{n} tuile", other: "{n} tuiles"}
  wagons: {one: "{n} wagon", other: "{n} wagons"}
  yours: "À toi : {train}"
  any_two: Deux tuiles bonus suffisent, n’importe lesquelles.
  story:
    end: Fin
    draw_next: Où va le train maintenant ? Dessine la suite !
    draw_yourself: À présent, dessine-toi dans le train !
  box:
    title: Dans la boîte
    text: Il y a {tiles}. Chaque train a sa locomotive et ses wagons.
    grey: Ce jeu est imprimé en gris. Quand la règle dit « couleur », regardez le symbole et le motif.
    wagons: Un wagon montre sa couleur, son numéro et son chargement.
    outline: "Colorie chaque train d’une couleur à lui : le symbole te dit quelles tuiles vont ensemble. En attendant, quand la règle dit « couleur », regarde le symbole."
    letters: "Un wagon montre sa couleur, sa lettre et son chargement. Les wagons se suivent dans cet ordre."
    labels: "Un wagon montre sa couleur, son écriteau et son chargement. Les wagons se suivent dans cet ordre."
    hidden: "Le chargement d’un wagon te dit sa place dans le train. Les wagons se suivent dans cet ordre."
    bonus:
      one: "{n} tuile bonus n’appartient à aucun train. Il faut des bonus pour gagner."
      other: "{n} tuiles bonus n’appartiennent à aucun train. Il en faut pour gagner."
  set_up:
    title: Préparation
    text: Étalez toutes les tuiles face cachée et mélangez bien. Le plus jeune commence, puis on joue dans le sens des aiguilles d’une montre. Personne n’a encore de couleur. Qui aura un train complet en premier ?
  house_rule: "Un conseil : s’il y a moins de joueurs que de trains, laissez les trains en trop dans la boîte. La partie sera bien plus courte."
  turn:
    title: À ton tour
    text: Retourne une tuile pour que tout le monde la voie, puis une autre. Elles ne te servent à rien ? Cache-les à leur place et retiens-les bien ! C’est au joueur suivant.
  pairs:
    title: Deux de la même couleur
    text: Deux tuiles de la même couleur font une paire, quels que soient les wagons. Ta première paire te donne ta couleur, si elle est encore libre. Ensuite, tu ne prends que cette couleur, et elle n’est qu’à toi. Prends ta paire et retourne deux autres tuiles !
  attaching:
    title: Accrocher un wagon
    text: Un wagon de ta couleur vient juste avant ou juste après l’un des tiens ? Alors, pas besoin de paire. Accroche-le tout de suite et continue !
  locomotive:
    title: La locomotive
    text: Quand tu as une couleur, ta locomotive n’a besoin ni de paire ni de voisin. Prends-la dès que tu la trouves, et continue ! Le premier wagon s’accroche juste derrière.
  flipping_on:
    title: Tu rejoues
    text: Chaque fois que tu prends une tuile, tu rejoues. S’il n’y a plus de tuile visible, comme après une paire, retournes-en deux autres. S’il en reste une, n’en retourne qu’une. Elles ne te servent pas ? Cache-les. Ton tour est fini.
  variant:
    title: "Variante : la même image"
    text: Ta nouvelle tuile a la même image que les tuiles visibles ? Elle reste visible aussi, et tu continues. Toute tuile visible peut faire une paire. Les locomotives à la même image vont ensemble, jamais les bonus.
    offered: Décidez avant la partie si vous jouez ainsi.
    "on": Ce jeu se joue ainsi.
  winning:
    title: Pour gagner
    text: Quand ton train a sa locomotive et tous ses wagons, cherche les tuiles bonus. Retournes-en deux dans le même tour, et tu gagnes ! On ne peut pas les prendre avant, ni en prendre une seule.
  reminder:
    title: En un coup d’œil
    text: À chaque tuile retournée, suis la première ligne qui convient.
  outcomes:
    win: {short: Gagné !, when: "Une deuxième tuile bonus, et ton train est complet.", then: Tu gagnes !}
    pair: {short: Une paire !, when: "Deux tuiles de ta couleur, ou d’une couleur libre si tu n’en as pas encore.", then: Prends les deux et continue.}
    attach: {short: Accroche !, when: "Ta locomotive, ou ton wagon qui va à côté d’une de tes tuiles.", then: Prends la tuile et continue.}
    wait: {short: Elle reste visible, when: C’est la seule tuile visible., then: Laisse-la et continue.}
    same-picture: {short: La même image, when: "Avec la variante : la même image que les tuiles visibles.", then: Laisse-la et continue.}
    miss: {short: Cache-les, when: Tout le reste., then: Cache les tuiles. Au suivant !}
  time:
    whole: "Durée pour {players} joueurs : {minutes}."
    fewer: "Sans les trains en trop : {minutes}."
  more: D’autres façons de jouer
  credit: Créé avec lokogen. Inspiré du jeu « Lokomotywa », édité par GRAiMY, et du poème de Julian Tuwim. Sans lien avec l’éditeur. Images de la bibliothèque Noto Emoji (Google, Apache-2.0), police Andika (SIL, OFL).
  short_credit: Créé avec lokogen. Images de Noto Emoji (Google, Apache-2.0) ; police Andika (SIL, OFL).
  pairs_game:
    set_up:
      title: Préparation
      text: Étalez tous les wagons face cachée et mélangez bien. S’il y a assez de locomotives, chacun en prend une pour mener sa file. Les tuiles bonus restent dans la boîte. Le plus jeune commence.
    turn:
      title: À ton tour
      text: Retourne deux wagons pour que tout le monde les voie. Leur couleur ne compte pas. Regarde ce qu’ils transportent et dis-le à voix haute. Vont-ils ensemble ?
    winning:
      title: Pour gagner
      text: Quand il ne reste plus de wagon, placez vos files côte à côte. La plus longue gagne ! En cas d’égalité, la victoire est partagée.
    alone:
      title: En solo
      text: Compte les tours qu’il te faut pour trouver toutes les paires. Feras-tu mieux la prochaine fois ?
    easier:
      title: Pour commencer
      text: La première fois, prenez seulement quelques paires, face visible. Lesquelles vont ensemble ?
    answers:
      title: Les réponses
      text: Les wagons placés côte à côte ici vont ensemble.
      framed: Dans un cadre, les wagons qui montrent la même chose ou la même quantité peuvent se remplacer.
    brief: "Mélangez seulement les wagons, face cachée. Retournes-en deux. S’ils ont la même place dans leur train, c’est une paire : prends-les et rejoue. La file la plus longue gagne."
    stand_in: Un wagon qui montre la même chose ou la même quantité peut aussi convenir.
    outcomes:
      pair:
        short: Une paire !
        when: Ils vont ensemble.
        then: Accroche-les et rejoue.
      miss:
        short: Cache-les
        when: Ils ne vont pas ensemble.
        then: Cache-les. Au suivant !
  together:
    start: Départ
    youngest:
      title: Pour les tout-petits
      text: Pour un enfant de deux ans, posez tous les wagons face visible. Voici la locomotive ! Quel wagon va derrière ? Et ensuite ? Nommez ce que chacun transporte, et formez tout le train. Tchou tchou !
    set_up:
      title: Avant la nuit
      text: Envie d’un défi ? Posez les locomotives face visible. Mélangez les wagons et deux tuiles bonus, face cachée. Découpez le pion au dos de ce livret et placez sa flèche sur la case Départ.
    turn:
      title: À ton tour
      text: Retourne une seule tuile. Puis c’est au suivant. Vous avez le droit de vous entraider !
    winning:
      title: Tout le monde gagne
      text: Tous les wagons sont accrochés avant que le pion n’atteigne la lune ? Vous avez tous gagné ! Si la nuit arrive d’abord, c’est l’heure de dormir. Réessayez demain matin !
    track:
      title: Du matin à la nuit
      text: Chaque tuile bonus fait avancer le pion d’une case.
    marker:
      title: Le pion
      text: "Découpez le soleil le long des pointillés. Sa flèche montre votre case. Il est grand pour que personne ne l’avale. Ne prenez rien de plus petit."
    few: {one: "Prenez deux trains, chacun avec son premier wagon.", other: "Prenez deux trains, chacun avec ses {n} premiers wagons."}
    brief: Les locomotives sont face visible, les wagons et deux tuiles bonus face cachée. Le pion est sur la case Départ. Chacun à son tour retourne une tuile. Si c’est le wagon suivant, accrochez-le ; sinon, cachez la tuile. Une tuile bonus fait avancer le pion. Finissez avant la nuit, et tout le monde gagne !
    outcomes:
      attach:
        short: Accroche-le !
        when: Le wagon qui vient ensuite dans son train.
        then: Accroche-le !
      miss:
        short: Pas encore
        when: Tout autre wagon.
        then: Montre-le à tous et recache-le.
      step:
        short: Le temps passe
        when: "Une tuile bonus : le temps passe."
        then: Avance le pion et recache la tuile.

box:
  tray: Fond
  lid: Couvercle
  part: partie {n} sur {total}
  legend: "Marquer les plis d’un tiret à l’autre, puis découper, plier et coller les languettes dedans"
  size: pour des tuiles de {size} mm, épaisses de {thickness} mm
  card: "Découpez le cadre, pliez aux repères s’il y en a et rangez dans la boîte"
  glue: colle
  join: coller ici la partie suivante
bingo:
  name: Loto
  caller: Pour le meneur

calibration:
  title: Feuille de test
  print: Imprimez cette feuille à 100 %, recto verso, bord long.
  scale: "1. Échelle : cette règle doit mesurer {length} mm. Sinon, désactivez « ajuster à la page »."
  margin: "2. Marge : regardez les cadres le long des bords. Votre marge est le nombre du cadre le plus extérieur qui est entier sur les quatre côtés."
  turn_over: Retournez la feuille et tenez-la devant une fenêtre ou une lampe.
  flip: "3. Retournement : dans quel cercle voit-on le point noir ?"
  long_edge: "Ici : le bord long. Tout va bien."
  short_edge: "Ici : le bord court. Imprimez avec le bord long, ou utilisez backs: duplex-short."
  short_edge_studio: "Ici : le bord court. Imprimez avec le bord long, ou choisissez le bord court sous Dos."
  across: "4. Premier nombre : quel tiret est sur la ligne verticale ?"
  down: "5. Second nombre : quel tiret est sur la ligne horizontale ?"
  save: "6. Enregistrez la marge et les deux nombres, par exemple :"
  type: 6. Dans le studio, ouvrez {tab}, {section}. Saisissez la marge dans « {margin} », le premier nombre dans « {right} » et le second dans « {down} ».
