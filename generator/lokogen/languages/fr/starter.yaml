# Model-translated from en/starter.yaml, which explains the keys.
title: Mon train
wagons: [vache, cheval, cochon, mouton, canard]
comments:
  top: "Un jeu lokogen. Modifiez-le, puis fabriquez-le. Une ligne qui commence par # est ignorée."
  colours: Un train par couleur, et un joueur par train.
  wagons: Chaque train a ces wagons, dans cet ordre. Une image est un mot, un emoji ou un fichier.
  example: "Pour ajouter votre photo :"
  print: Réglages de l’impression.
example: {picture: photos/mamie.jpg, caption: Mamie}
tables:
  headings:
    word: [mot, mots, vocabulaire, terme, chargement]
    picture: [image, images, photo, photos, fichier, nom du fichier, illustration, dessin]
    caption: [légende, légendes, description]
    number: [numéro, n°, nº, ordre]
    label: [étiquette, lettre]
    count: [quantité, combien]
    text: [texte, calcul]
    second_caption: [seconde légende]
    dice: [dé, dés]
    dots: [points]
    clock: [horloge, heure]
    colour: [couleur]
    name: [nom, prénom, prénoms, élève]
    side: [recto, verso, définition, traduction, sens, question, réponse]
    unused: [thème, nature, catégorie, niveau, leçon, remarque, exemple, genre, pluriel,
      prononciation, classe, âge]
  languages:
    en: [anglais]
    pl: [polonais]
    de: [allemand]
    fr: [en français]
    es: [espagnol]
    uk: [ukrainien]
    foreign: [italien, portugais, russe, arabe, néerlandais]
  articles: [le, la, les, l', un, une, des]
  months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre,
    décembre]
  dated_months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre,
    novembre, décembre]
  weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
camera_words: [capture, d'écran, copie, à]
nameless: [téléchargement, sans titre, design sans titre]
copy_names: [NAME - Copie, NAME copie, Copie de NAME]
