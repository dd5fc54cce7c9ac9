# Model-translated from en/terms.yaml, which explains the keys.
and: "{rest} et {last}"
or: "{rest} ou {last}"
thousands_mark: "\u00A0"
on_line: à la ligne {line}
earlier: plus haut dans le fichier
row: ligne {row}
own_colour: cerise
own_theme: "personnel"
subjects:
  title: le titre
  author: le nom de l’auteur
  story: l’histoire
  verse: le texte d’un wagon
  goal: le but du jeu
  font: la police
  name: le nom
  picture: une image
  caption: la légende
  label: l’étiquette
  number: le numéro d’un wagon
  tile_size: la taille des tuiles
  back_offset: le décalage des dos
  margin: la marge
  bleed: le fond perdu
  paper: un côté du papier
  card_thickness: l’épaisseur du carton
  part_of_ink: une composante de cette teinte
  count_in_table: la quantité
scripts:
  Arabic: arabe
  Hebrew: hébraïque
  Devanagari: devanagari
  Bengali: bengalie
  Tamil: tamoule
  Thai: thaïe
causes:
  ENOENT: Fichier ou dossier introuvable
  EACCES: Accès refusé
  EPERM: Opération non autorisée
  ENOTDIR: Ce n’est pas un dossier
  EISDIR: C’est un dossier
  EROFS: Disque en lecture seule
  ENOSPC: Plus de place sur le disque
  ENAMETOOLONG: Nom de fichier trop long
  ELOOP: Trop de niveaux de liens symboliques
  EINVAL: Argument non valide
  EIO: Erreur de lecture ou d’écriture
  unknown: aucune raison indiquée
columns:
  word: mot
  picture: image
  caption: légende
  second_caption: seconde légende
  number: numéro
  label: étiquette
  count: quantité
  colour: couleur du train
  text: texte
  dice: dés
  dots: points
  clock: horloge
  name: prénoms
