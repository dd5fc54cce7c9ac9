# Model-translated from en/studio.yaml, which explains the keys.

page_language: Langue de cette page
home: Tous les jeux
status.saved: Enregistré dans {file}
status.saving: Enregistrement…
status.unsaved: Pas tout enregistré
status.offline: Le studio est arrêté
status.gone: Le fichier a disparu
status.unreadable: Le fichier est illisible
trouble: {one: "{n} problème", other: "{n} problèmes"}
undo: Annuler
redo: Rétablir
undo.this: Annuler cela
undo.all: Annuler quand même
redo.all: Rétablir quand même
quit: Quitter
quit.unsaved: "Quelque chose que vous avez saisi n’est pas enregistré. Quitter quand même ?"
farewell: Le studio est fermé
farewell.about: Vous pouvez fermer cet onglet. Vous retrouverez vos jeux la prochaine fois.
build: Créer les PDF

start: Que transportera votre train ?
start.about: "Choisissez ce que vous avez : vous obtenez un jeu de mémoire complet, à imprimer."
start.photos: Des photos
start.photos.about: Famille, amis ou animaux. Cinq à dix suffisent.
start.drawings: Des dessins
start.drawings.about: Photographiez-les un à un. Le papier disparaît.
start.words: Une liste de mots
start.words.about: Tapez ou collez-les, les images suivent.
start.gallery: Un jeu tout prêt
start.gallery.about: Animaux, dinosaures, lettres, calculs et plus.
start.nothing: Partir d’un train tout simple
start.zip: Ouvrir un jeu reçu…
words.how: Un mot par ligne. Un mot sans image est imprimé en grand.
words.example: "pomme\nbanane\ncarotte"
words.go: Créer le jeu
list.read: "La liste telle qu’elle a été lue"
list.role: "Ce que contient la colonne {n}"
list.language: "Langue de la colonne {n}"
list.unused: "ignorée"
list.other: "Autre ou aucune"
list.loads: "Ce que portent les wagons"
list.loads.pictures: "Images"
list.loads.words: "Mots seuls"
list.loads.names: "Prénoms"
list.note.names: "On dirait des prénoms, ils sont donc imprimés en toutes lettres."
list.note.all_text: "Les mots sont imprimés en grandes lettres, sans images."
list.note.pairs: "Ces deux colonnes pourraient aussi faire un jeu de paires."
list.note.dealt: "La liste est répartie entre les trains."
list.note.could_deal: "Ce train est long pour de jeunes enfants. Une fois le jeu créé, vous pourrez répartir les wagons."
gift: "Un cadeau d’anniversaire"
gift.name: "Prénom de l’enfant"
gift.age: "Âge"
gift.about: "Jusqu’à trois ans, on joue tous ensemble, avec de petits trains. Dès quatre ans, c’est une course. La photo de l’enfant va sur le couvercle."
gift.photos: "Choisir des photos…"
gift.chosen: "Photos choisies : {n}"
gift.plain: "Seulement le jeu tout prêt"
beginning: Chargement des wagons…
own: Vos jeux
own.folder: Ils sont rangés dans {folder}
gallery: Jeux tout prêts
gallery.about: Vous aurez votre propre copie, dont vous pourrez changer chaque image et chaque mot.
age: Dès {age} ans
no_deck: Il n’y a pas de jeu nommé {name} dans ce dossier.

view: Affichage
view.trains: Trains
view.play: Jouer
view.sheets: Feuilles
view.booklet: Livret
view.lid: "Boîte"
view.colours: Couleurs
hint.trains: Cliquez sur une tuile pour la modifier. Déposez une photo sur une tuile, ou à côté des trains pour ajouter un wagon.
deal: Répartir les wagons
deal.about: Ces trains sont longs. Chacun pourrait avoir une partie de la liste.
hint.play: Essayez le jeu avant de l’imprimer. Pour jouer sur un iPad, une autre tablette ou un téléphone, partagez-le.
hint.sheets: Les tuiles telles qu’elles seront imprimées. Cliquez sur une page pour l’agrandir.
hint.booklet: Les règles, illustrées avec vos propres tuiles.
hint.lid: "Le couvercle de la boîte. L’enfant qui y figure conduit aussi tous les trains."
lid.photo: "La photo du couvercle"
hint.colours: Quand deux couleurs se ressemblent, les symboles permettent toujours de distinguer les trains.
blocked: Corrigez les erreurs ci-dessous pour voir ceci.
drawing: Un instant…
play.save: Enregistrer dans un fichier
sharing: Partager avec une tablette
sharing.how: Sur une tablette ou un téléphone relié au même Wi-Fi, visez ce code avec l’appareil photo.
sharing.code: Code QR de l’adresse du jeu
sharing.until: Sur ce réseau, toute personne qui a l’adresse peut voir les tuiles, jusqu’à ce que vous fermiez cette fenêtre. Une partie déjà ouverte continue.
sharing.firewall: "Si la tablette n’ouvre pas le jeu, le pare-feu le bloque peut-être. Si vous avez répondu Annuler à sa question, autorisez lokogen ou Python dans ses réglages."
sharing.stop: Arrêter le partage
vision: Montrer les tuiles ainsi
vision.deutan: Vert non perçu (deutéranopie)
vision.protan: Rouge non perçu (protanopie)
vision.tritan: Bleu non perçu (tritanopie)
vision.grey: Noir et blanc
time: Environ {minutes} min pour {players} joueurs
time.over: Plus de {minutes} min pour {players} joueurs
time.basis: Une estimation, avec des joueurs simulés qui retiennent {memory} tuiles et en retournent une toutes les {seconds_a_flip} secondes.
sheets: {one: "{n} feuille {paper}", other: "{n} feuilles {paper}"}
page: Page {n}
bonus: Tuiles bonus
add.wagon: Ajouter un wagon
add.bonus: Ajouter une tuile bonus

panel: Que modifier
panel.tile: Tuile
panel.game: Jeu
panel.print: Impression
tile.wagon: Wagon {n}
tile.locomotive: Locomotive
tile.bonus: Tuile bonus
this_train: Seulement dans ce train ({colour})
share: Faire comme dans les autres trains
move: Place
earlier: Déplacer vers la locomotive
later: Déplacer vers la fin
remove: Retirer
caption: Légende
caption.reset: Utiliser le nom de l’image
second_caption: Seconde légende
count: Quantité
fewer: un de moins
more: un de plus
label: Numéro ou lettre
load: Ce que porte la tuile
load.picture: Image
load.text: Texte
load.dice: Dés
load.dots: Points
load.clock: Horloge
crop: Ce qu’on voit de la photo
crop.keys: La partie imprimée. Les flèches la déplacent ; plus et moins règlent le zoom.
zoom: Zoom
turn: Tourner
fit.crop: Une partie
fit.whole: En entier
fit.paper: Sur papier blanc
fit.plainer: "L’image reste comme elle est montrée ici, pour qu’aucune partie ne soit perdue."
fit.cutout: Sans le papier
search: Chercher une image
search.sound: "Chercher"
search.sound.word: "ce mot"
search.sound.start: "ce son au début"
search.sound.middle: "ce son au milieu"
search.sound.end: "ce son à la fin"
nothing: Aucune image ne porte ce nom. Essayez un mot plus simple, ou une photo.
photo: Votre photo…
blank: Vide
usual_driver: Le conducteur habituel
beside: Ajouter à côté de l’image actuelle

topic: Thème
topic.farm: Ferme et maison
topic.wild: Animaux sauvages
topic.birds: Oiseaux
topic.water: Animaux de l’eau
topic.little: Petites bêtes
topic.life: Cycles de vie
topic.animal: Têtes d’animaux
topic.fruit: Fruits et légumes
topic.food: À table
topic.railway: Chemin de fer
topic.vehicles: Véhicules
topic.toys: Jouets
topic.sport: Sport
topic.music: Musique
topic.school: École
topic.home: Maison
topic.clothes: Vêtements
topic.body: Corps
topic.nature: Nature
topic.trees: Arbres et forêt
topic.flowers: Fleurs
topic.garden: Jardin et champs
topic.places: Lieux
topic.family: Famille et métiers
topic.fairy: Contes
topic.holidays: Fêtes
topic.shapes: Formes
topic.actions: Actions
topic.feelings: Émotions
topic.numbers: Nombres
topic.colours: Couleurs

title: Titre
game: À quoi on joue
theme: Décor
parts: "Votre train et votre décor"
parts.about: "Déposez une photo ou un dessin sur un élément. Le train à colorier se trouve dans l’onglet Impression."
part.scenery: "Derrière le train"
part.locomotive: "La locomotive"
part.wagon: "Le wagon"
part.coloured: "Une photo du train colorié"
part.cover: "Le fond de la couverture et du couvercle"
art: "Image sur toute la carte…"
trains: Trains
trains.add: Ajouter un train
train.ink: Couleur
train.name: Nom du train
train.symbol: Symbole
train.shows: Il montre
shows.both: L’image et son mot
shows.picture: L’image
shows.word: Le mot
shows.second-word: Le second mot, ou la traduction
shows.first-letter: La première lettre
shows.first-sound: "Le premier son"
letters: "Initiales et premiers sons"
letters.both: "les deux : Aa"
letters.small: "en minuscules : a"
letters.capital: "en majuscules : A"
train.remove: Retirer ce train
numbers.hide: Masquer les numéros des wagons
own_wagons: Trains avec leurs propres wagons
own_wagons.about: Un train coché se modifie à part. Décoché, il reprend les mêmes wagons que les autres.
back: Le dos des tuiles
back.text: Un mot court
usual: Par défaut
reset: revenir au choix par défaut
words: Dédicace, langues et polices
dedication: Dédicace, sur la couverture et le couvercle
author: "Qui l’a fait"
story: "Le début de l’histoire"
verse: "Son passage de l’histoire"
highlight: Lettres mises en valeur
language: Langue du jeu
second_language: Seconde langue
caption_language: "Langue des légendes"
same_language: "La même"
none: Aucune
caption_font: Police des tuiles
font: Police pour d’autres alphabets
font.choose: Fichier de police…
rules: Règles
rules.players: Joueurs
rules.goal: "Ce qui fait une paire"
rules.same_picture: Variante « la même image »
variant.offer: La proposer
variant.on: Toujours
variant.off: Jamais

print.paper: Papier
print.tile_size: Taille des tuiles (mm)
print.backs: Dos
backs.duplex: Recto verso, bord long
backs.duplex-short: Recto verso, bord court
backs.separate: Recto seul, dos sur des pages séparées
backs.fold: Recto seul, puis plier et coller
backs.none: Recto seul, sans dos
print.ink: Encre
ink.full: Tout en couleur
ink.low: Économie d’encre
ink.grey: Noir et blanc
ink.outline: Contours à colorier
printer: Régler l’imprimante
printer.about: Si les dos sont décalés, imprimez la feuille de test. Elle donne la marge et deux nombres à saisir ici. Ils restent sur cet ordinateur, pour tous vos jeux.
printer.test: Créer la feuille de test
print.margin: Marge de l’imprimante (mm)
print.bleed: Fond perdu (mm)
offset.right: Dos vers la droite (mm)
offset.down: Dos vers le bas (mm)
printer.remember: Utiliser ce papier pour tous mes jeux
printer.remembered: Le papier est retenu.
printer.overruled: Ce jeu a ses propres réglages d’imprimante, qui l’emportent sur ceux de la vôtre.
printer.own.margin: Marge (mm)
printer.own.back_offset: Décalage des dos (mm)
printer.follow: Les retirer du jeu
box.about: La boîte fait partie des PDF. Si vous collez les tuiles sur du carton épais, elle doit être plus profonde.
option.thickness: Épaisseur d’une tuile finie (mm)
box.make: Créer le jeu avec cette boîte
sets: Exemplaires pour une classe
sets.about: "Chaque exemplaire a son propre dos : les tuiles mélangées se trient facilement."
option.sets: Nombre d’exemplaires
sets.make: Créer les exemplaires
reprint: Remplacer des tuiles perdues
reprint.about: "Cliquez sur celles qui manquent."
option.set: Quel est leur dos ?
set: Exemplaire {n}
sets.count: {one: "{n} exemplaire", other: "{n} exemplaires"}
reprint.make: En faire une feuille
reprint.now: "Tel que le jeu est maintenant : {words}"
exports: Autres fichiers
classroom: Fiches, loto, cartes-images et frise
export.bingo: Loto
export.bingo.about: "Un carton par enfant, et la feuille du meneur"
export.flashcards: Cartes-images
export.flashcards.about: Une grande image et son mot
export.wall: Un train pour le mur
export.wall.about: Chaque wagon sur sa propre page
export.worksheets: "Fiches d’activités"
export.worksheets.about: "À relier, repasser, colorier et découper, avec le corrigé"
export.colouring: "Un train à colorier"
export.colouring.about: "Sa photo devient la locomotive et le wagon du jeu"
option.cards: Nombre de cartons
option.grid: Grille
option.shows: Les cartons montrent
option.shows.both: image et mot
option.shows.picture: l’image
option.shows.word: le mot
option.per_sheet: Cartes par feuille
option.words: Le mot est
option.words.back: au dos
option.words.front: sous l’image
option.kinds: "Quelles fiches"
option.kinds.mat: "un imagier"
option.kinds.join: "relier"
option.kinds.trace: "repasser les mots"
option.kinds.colour: "colorier le train"
option.kinds.first-sound: "écrire le premier son"
option.kinds.order: "découper et remettre en ordre"
export.play: Le jeu sur écran
export.play.about: Un seul fichier, play.html, pour ordinateur ou Android
export.deck: Transmettre le jeu
export.deck.about: Un zip à ouvrir dans lokogen. Sans vos notes, ni le nom, la date et le lieu des photos
option.photos: Photos dans le zip
option.photos.shown: seulement ce que montrent les tuiles
option.photos.whole: entières, non recadrées
export.pdf: Pour un imprimeur
export.pdf.about: Des PDF avec une tuile par page
export.png: Images des tuiles
export.png.about: Un fichier PNG pour chacune
export.cut: Pour une machine de découpe
export.cut.about: Les lignes de coupe
export.tts: Pour Tabletop Simulator
export.tts.about: Un objet enregistré, pour cet ordinateur
option.corners: Coins arrondis des images et de la coupe (mm)

making: Création des fichiers
making.photos: En attente de vos photos…
done: Vos fichiers sont prêts
done.game: Votre jeu est prêt
not_done: À corriger d’abord
file.tiles: Les tuiles
file.tiles.about: À imprimer sur du carton, puis à découper
file.rules: Les règles
file.rules.about: À lire sur écran
file.rules_print: Le livret
file.rules_print.about: Recto verso, bord court ; à plier
file.box: La boîte
file.box.about: À découper, plier et coller
file.rules_card: La carte de règle
file.rules_card.about: À découper et à ranger dans la boîte
folder: Les fichiers sont aussi dans {folder}
close: Fermer

news: Notifications
uploading: Ajout du fichier {at} sur {count}…
upload.too_large: "{name} dépasse la limite de {limit} Mo. Enregistrez une copie plus petite."
upload.failed: "{name} n’a pas pu être ajouté. Vérifiez que c’est un fichier et non un dossier, puis réessayez."
gone: "{file} a été supprimé ou déplacé : rien ne peut être enregistré."
gone.restore: Remettre le fichier
broken: Le fichier est illisible pour le moment et reste tel quel. Corrigez-le dans votre éditeur, et les trains reviendront.
broken.restore: Revenir à la dernière bonne version
versions: "Versions précédentes"
versions.about: "Chaque état de ce jeu est conservé. Si vous en rétablissez un, l’état actuel reste dans cette liste."
versions.now: "Version actuelle"
versions.bring_back: "Restaurer"
versions.unreadable: "Cette version est illisible et n’a donc pas d’image."
versions.more: "Voir les plus anciennes"
saved_outside: "Un autre programme a enregistré {file} à {time}."
trains.paired: "Ce jeu se joue avec deux trains, les autres ont donc été retirés."
own_wagon_gone: Un autre train ({colour}) avait son propre wagon à cette place, qui a été retiré aussi.
own_wagons.gone: "Ce train ({colour}) a de nouveau les mêmes wagons que les autres. Les siens ont été retirés : {n}."
train.gone: Un train ({colour}) a été retiré.
train.gone.own: "Un train ({colour}) a été retiré, avec les tuiles que lui seul avait : {n}."
set_apart: "Ce train ({colour}) a maintenant ses propres wagons : les changements des autres ne l’atteindront plus. Pour revenir en arrière, voyez Jeu, Trains avec leurs propres wagons."

problems: Problèmes
has_problem: A un problème
line: Ligne {n}
show: Afficher
quotes: « {text} »
unsaved: « {mine} » n’est pas enregistré.
unsaved.drop: Abandonner
clash: Ceci a été modifié en même temps dans une autre fenêtre. Que gardez-vous ?
clash.mine: "Ma version : « {mine} »"
clash.theirs: "L’autre : « {theirs} »"
refused.nonsense: Cela n’a pas été possible. Le jeu n’a pas changé.
refused.offline: "Le studio s’est arrêté : plus rien ne peut être enregistré. Relancez-le et continuez dans la page qu’il ouvre."
refused.unreadable: Rien ne peut être modifié tant que le fichier est illisible.
refused.gone: Cet élément n’est plus dans le jeu. « Annuler » peut le ramener.
refused.clash: "Ceci vient d’être modifié dans une autre fenêtre : rien n’a été fait. Vérifiez, puis réessayez."
refused.undo_all: Le jeu a été modifié depuis dans un autre onglet ou programme. Annuler retirerait aussi ces modifications, et Rétablir les ramènerait.
refused.redo_all: Le jeu a été modifié depuis dans un autre onglet ou programme. Rétablir retirerait ces modifications, et Annuler les ramènerait.
refused.no_name: Un train a besoin d’un nom, car les règles s’en servent.
refused.name_taken: Un autre train s’appelle « {name} ». Choisissez un autre nom, ou renommez d’abord celui-là.
refused.name_is_colour: « {name} » est un nom de couleur, qui serait imprimé « {colour} ». Tapez ce mot, ou complétez le nom, par exemple d’une initiale.

mend.same_name: deux trains portent le même nom
mend.trains: Ajoutez un train dans l’onglet Jeu.
mend.even: Ajoutez ou retirez un train sous Jeu.
mend.show: Donnez-lui une image ou une légende, choisissez une seconde langue, ou changez ce que montre son train.
mend.players: Ajoutez un train, ou choisissez moins de joueurs.
mend.differ: Donnez à chaque train son nom, sa couleur et son symbole.
mend.wagons: Ajoutez des wagons avec le + derrière un train.
mend.bonus: Ajoutez-en une avec le + sous les trains.
mend.variant: Changez une image, ou désactivez la variante dans Jeu, Règles.
mend.shorten: Raccourcissez le texte, ou agrandissez les tuiles dans Impression.
mend.caption: Tapez une légende plus courte.
mend.letters: Retirez-le. Pour les lettres d’un autre alphabet, choisissez dans l’onglet Jeu une police qui les contient.
mend.font: Choisissez une autre police, ou revenez à celle par défaut.
mend.picture: Choisissez une autre image ou une photo.
mend.fewer: Mettez moins d’images.
mend.printer: Sous Impression, réglez de nouveau l’imprimante.
mend.offset: Décalez moins les dos, ou choisissez des tuiles plus petites.
mend.words: Cinq à dix wagons font un bon jeu.
mend.table: Vérifiez les wagons, et corrigez ceux qui ne vont pas.
mend.in_the_way: Les liens ci-dessus fonctionnent quand même. Pour que les fichiers soient aussi dans le dossier, déplacez ou renommez celui-là.
