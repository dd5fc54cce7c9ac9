# Model-translated from en/play.yaml, which explains the keys.
needs_browser: Pour jouer, ouvrez ce fichier dans un navigateur où JavaScript est activé.
who: Qui joue ?
who_hint: Touche un joueur pour qu’un robot prenne sa place.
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
only_bot: Robot
bot: Robot {number}
kinds: {person: une personne, forgetful: étourdi, fair: attentif, sharp: futé}
variant_hint: Les tuiles à la même image restent visibles, et tu continues.
spares: Laisser les trains en trop dans la boîte, pour aller plus vite
shed: Les trains en jeu
play: Jouer
resume: Reprendre la partie
again: Rejouer
new_game: Nouvelle partie
rules: Comment jouer
close: Fermer
aim: Rassemble un train complet, puis trouve deux tuiles bonus.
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
seat:
  empty: "{player} n’a pas encore de train"
  collecting: "{player} : {train}, {laid} sur {total}"
turn: À toi, {player} !
begin: Retourne une tuile. En trouveras-tu deux du même train ?
winner: "{player} a gagné !"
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
