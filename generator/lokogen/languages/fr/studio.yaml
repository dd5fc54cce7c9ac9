# Model-translated from en/studio.yaml, which explains the keys.
page_language: Langue de cette page
trouble:
  one: "{n} problème"
  other: "{n} problèmes"
undo: Annuler
redo: Rétablir
build: Créer les PDF
building: Création en cours…
close: Fermer
saved: Enregistré dans {file}
time: Environ {minutes} min pour {players} joueurs
time.over: Plus de {minutes} min pour {players} joueurs
time.basis: Une estimation, avec des joueurs simulés qui retiennent {memory} tuiles et en retournent une toutes les {seconds_a_flip} secondes.
sheets:
  one: "{n} feuille {paper}"
  other: "{n} feuilles {paper}"
gallery.title: Choisissez un train pour commencer
gallery.text: Vous aurez votre propre copie, dont vous pourrez changer chaque image et chaque mot.
gallery.new: Un nouveau train
gallery.own: "Votre jeu : {name}"
view.trains: Trains
view.sheets: Feuilles
view.booklet: Livret
view.blind: Daltonisme
view.grey: Gris
hint.trains: Cliquez sur une tuile pour la modifier. Déposez une photo sur une tuile, ou à côté des trains pour ajouter un wagon.
hint.sheets: Les pages de tiles.pdf.
hint.booklet: Les règles, illustrées avec vos propres tuiles.
hint.blind: Quand deux couleurs se ressemblent, les symboles permettent toujours de distinguer les trains.
hint.grey: L’aspect des tuiles quand « Encre » est réglé sur « Noir et blanc ».
hint.blocked: Corrigez ces erreurs pour voir les pages.
hint.broken: Le fichier est illisible pour le moment et reste tel quel. Corrigez-le dans votre éditeur, et les trains reviendront.
vision: Type de daltonisme
vision.deutan: Vert non perçu (deutéranopie)
vision.protan: Rouge non perçu (protanopie)
vision.tritan: Bleu non perçu (tritanopie)
page: Page {n}
line: Ligne {n}
show: Afficher
panel.tile: Tuile
panel.game: Jeu
panel.print: Impression
tile.wagon: Wagon {n}
tile.locomotive: Locomotive
tile.bonus: Tuile bonus
add.wagon: Ajouter un wagon
add.bonus: Ajouter une tuile bonus
this_train: Seulement dans ce train ({colour})
earlier: Déplacer vers la locomotive
later: Déplacer vers la fin
remove: Retirer
caption: Légende
count: Quantité
label: À la place du numéro
focus: Faites glisser le cercle sur ce qui doit rester visible
focus.keys: "Cadrage : déplacez-le avec les flèches du clavier"
zoom: "Zoom"
turn: "Tourner"
fit: "Montrer"
fit.crop: "Une partie qui remplit la fenêtre"
fit.whole: "Toute la photo"
fit.cutout: "Le dessin, sans le papier"
picture: Image
search: Chercher, dans la langue du jeu
photo: Votre propre photo…
blank: Vide, pour y dessiner
beside: Ajouter à côté de l’image actuelle
nothing: Aucune image ne porte ce nom. Essayez un mot plus simple, ou une photo.
too_large: "{name} dépasse la limite de 100 Mo. Enregistrez une copie plus petite."
title: Titre
theme: Décor
language: Langue du jeu
colours: Trains, un par joueur
colours.add: Ajouter un train
colour.ink: Couleur
colour.name: Nom de la couleur
colour.symbol: Symbole
colour.remove: Retirer ce train
players: Joueurs
variant: Variante « la même image »
variant.offer: La proposer
variant.on: Toujours
variant.off: Jamais
paper: Papier
tile_size: Taille des tuiles (mm)
backs: Dos
backs.duplex: Recto verso, bord long
backs.duplex-short: Recto verso, bord court
backs.separate: Recto seul, dos sur des pages séparées
backs.fold: Recto seul, puis plier et coller
backs.none: Recto seul, sans dos
ink: Encre
ink.full: Tout en couleur
ink.low: Économie d’encre
ink.grey: Noir et blanc
ink.outline: "Contours à colorier"
margin: Marge de l’imprimante (mm)
bleed: Fond perdu (mm)
back_offset: Décaler les dos vers la droite, le bas (mm)
conflict.title: Le jeu a été modifié ailleurs
conflict.text: Un éditeur ou un autre onglet l’a enregistré pendant que vous travailliez. Votre dernière modification n’a pas été enregistrée.
conflict.theirs: Abandonner ma modification
conflict.both: Appliquer ma modification à la nouvelle version
done.title: Votre jeu est prêt
file.tiles: Les tuiles
file.tiles.about: À imprimer sur du carton, puis à découper
file.rules: Les règles
file.rules.about: À lire sur écran
file.rules_print: Le livret
file.rules_print.about: Recto verso, bord court ; à plier
file.box: La boîte
file.box.about: Pour des tuiles de 0,5 mm d’épaisseur au plus
file.rules_card: "La carte de règle"
file.rules_card.about: "À plier et à ranger dans la boîte"
advice: Les tuiles occupent {sheets}. Imprimez à 100 %, sans « ajuster à la page ». {backs}.
folder: Les fichiers sont aussi dans {folder}
refused: Cela n’a pas été possible. Le jeu n’a pas changé.
offline: Le studio s’est arrêté. Relancez-le avec « lokogen studio » ; ce qui a été enregistré est dans le fichier du jeu.
