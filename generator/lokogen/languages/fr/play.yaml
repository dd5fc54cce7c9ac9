# Model-translated from en/play.yaml, which explains the keys.
needs_browser: "Ce jeu ne peut pas fonctionner ici. Ouvrez le fichier dans un navigateur récent, avec JavaScript. Un iPad ou un iPhone ne peut pas lire un fichier : demandez à l’expéditeur de partager le jeu depuis lokogen, ou d’envoyer une adresse web."
who: Qui joue ?
which: Quel jeu ?
company:
  alone: Tout seul
  robot: Avec un robot
  friends: Avec des amis
more: Un joueur de plus
fewer: Un joueur de moins
players:
  cat-face: Chat
  dog-face: Chien
  rabbit-face: Lapin
  fox: Renard
  bear: Ours
  frog: Grenouille
  panda: Panda
  lion: Lion
  mouse-face: Souris
  monkey-face: Singe
  tiger-face: Tigre
  koala: Koala
  pig-face: Cochon
  cow-face: Vache
only_bot: Robot
bot: Robot {number}
kinds:
  forgetful: étourdi
  fair: attentif
  sharp: futé
variant_hint: Les tuiles à la même image restent visibles, et tu continues.
spares: Laisser les trains en trop dans la boîte, pour aller plus vite
face_up: Tous les wagons visibles, pour les tout-petits
classroom: Tableau de la classe, avec les mots en grand
shed: Les trains en jeu
play: Jouer
resume: Reprendre la partie
again: Rejouer
new_game: Nouvelle partie
home: Premier écran
gallery: Plus de jeux
mute: Couper le son
rules: Comment jouer
close: Fermer
board: Les tuiles sur la table
place:
  down: Tuile {number}, face cachée
  up: Tuile {number}, face visible. {tile}
  gone: Place {number}, vide
tile:
  locomotive: Locomotive, {train}
  wagon: Wagon {label}, {train}
  bonus: Tuile bonus
  loaded: "{tile} : {load}"
  plain_wagon: Wagon, {train}
  dot: point
  no_dots: aucun point
  clock: une horloge, la petite aiguille {short} et la grande aiguille {long}
  at: sur le {number}
  between: entre le {number} et le {next}
sums:
  plus: plus
  minus: moins
  times: fois
  divided_by: divisé par
  equals: égale
  less: est plus petit que
  more: est plus grand que
  open: ouvrez la parenthèse
  close: fermez la parenthèse
  blank: combien
  point: virgule
  and: et
  fraction: "{top} sur {bottom}"
  fractions:
    1/2: un demi
    1/3: un tiers
    2/3: deux tiers
    1/4: un quart
    3/4: trois quarts
seat:
  score: {one: "{whose} : {n} paire", other: "{whose} : {n} paires"}
  line: "{whose}, {laid} sur {total}"
  track: "Le jour : case {step} sur {total}"
turn: À toi, {player} !
tap: Touche l’écran pour continuer.
winner: "{player} a gagné !"
winners: "{players} gagnent ensemble !"
alone_in: {one: "Fini en {n} tour !", other: "Fini en {n} tours !"}
robot:
  wait: "{player} retourne une tuile"
  same-picture: "{player} trouve la même image"
  pair: "{player} trouve une paire !"
  attach: "{player} accroche une tuile !"
  miss: "{player} n’a pas de chance"
  step: "{player} retourne une tuile bonus"
  win: "{player} a gagné !"
locomotive:
  aim: Rassemble un train complet, puis trouve deux tuiles bonus.
  begin: Retourne une tuile. En trouveras-tu deux du même train ?
  why:
    only_one: Maintenant, retourne une autre tuile.
    needs_pair: Ce wagon n’a pas encore de voisin, alors il attend une paire.
    one_bonus: Encore une tuile bonus, et c’est gagné !
    same_picture: Les images sont pareilles et restent visibles. Continue !
    first_pair: "{player} rassemble maintenant {train}. Continue !"
    pair: Les deux tuiles rejoignent le train. Continue !
    locomotive: La locomotive n’a pas besoin de paire. Continue !
    neighbour: Ce wagon a déjà un voisin dans le train. Continue !
    complete: Le train est complet ! Trouve maintenant deux tuiles bonus.
    no_pair: Ces tuiles n’étaient pas du même train.
    train_taken: Quelqu’un d’autre rassemble déjà ce train.
    other_train: Cette tuile était d’un autre train.
    no_neighbour: Ce wagon n’avait ni paire ni voisin.
    early_bonus: Les tuiles bonus ne comptent qu’avec un train complet.
    needs_bonus: Pour gagner, il faut deux tuiles bonus dans le même tour.
    win: Un train complet et deux tuiles bonus. En voiture !
pairs:
  aim: Retourne deux wagons. Celui qui trouve le plus de paires gagne.
  begin: Retourne un wagon. Trouveras-tu celui qui va avec ?
  why:
    wait: Quel wagon va avec ?
    pair: Ils vont ensemble. Rejoue !
    miss: Ces deux-là n’allaient pas ensemble.
    last_pair: Toutes les paires sont trouvées !
together:
  aim: Chacun son tour, retournez une tuile. Accrochez tous les wagons avant que le soleil n’atteigne la lune, et vous gagnez tous.
  begin: Quel wagon vient ensuite ?
  face_up:
    aim: Chacun son tour, touchez le wagon qui vient ensuite. Accrochez tous les wagons, et vous gagnez tous.
    miss: Il attend son tour.
  won: Tout le monde gagne !
  lost: Bonne nuit, les trains !
  why:
    attach: C’est le wagon qui vient ensuite.
    miss: Ce wagon vient plus tard.
    step: Le soleil avance d’un pas vers la nuit.
    all_whole: Tous les wagons sont accrochés. En voiture !
    night: La nuit est tombée. On réessaie ?
