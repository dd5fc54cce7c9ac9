# Model-translated from en/starter.yaml, which explains the keys.
title: Mon train
wagons: [vache, cheval, cochon, mouton, canard]
gift:
  birthday: {one: "{name} a {n} an !", other: "{name} a {n} ans !"}
  any_day: {one: "{name}, {n} an", other: "{name}, {n} ans"}
  dedication: Fait pour toi, avec amour
comments:
  top: "Un jeu lokogen. Modifiez-le, puis fabriquez-le. Une ligne qui commence par # est ignorée."
  colours: Un train par couleur, et un joueur par train.
  trains: Un train par couleur.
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
    side: [recto, verso, définition, traduction, sens, question, réponse, contraire, synonyme,
      rime, présent, passé, infinitif, singulier, masculin, féminin, capitale, pays, résultat]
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
  small_words: >-
    alors après au aussi avec avions avoir beaucoup bien car ce chez comme cours court dans de des
    donc du elle en encore est et être il ils je la le les leur ma mais me mes moi mon ne ni non
    nous on ont or ou oui où par pas plus pour puis que qui sa sans se ses son sont sous suis sur
    ta te tes toi ton tout très tu un une vers vis vous
  months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre,
    décembre]
  dated_months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre,
    novembre, décembre]
  weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
  time_format: 'hh:mm:ss'
  date_format: 'dddd d mmmm yyyy'
  zero: "zéro"
  first_names: >-
    Adèle Agathe Alba Ambre Anaïs Ange Antoine Apolline Augustin Aurore Axel Baptiste Camille
    Capucine Cerise Clémence Clément Colombe Élise Éloïse Enzo Étienne Fleur Gabin Gabriel Gaspard
    Hugo Inès Jean Jeanne Jules Julie Juliette Lilou Lola Lou Louise Lucie Maël Maëlle Manon Marceau
    Margaux Margot Marguerite Marin Marine Marius Martin Mathéo Mathilde Mathis Maxime Mohamed
    Myrtille Nathan Nicolas Nino Noé Noël Noémie Océane Olivier Perle Pierre Prune Raphaël Rayan
    Romane Romy Sacha Timéo Victoire Victor Violette Yanis
notes:
  names: "Ces mots ressemblent à des prénoms, ils sont donc imprimés comme du texte. S’il s’agit de choses, ajoutez --columns word={column}:{code}."
  both: "Les mots de la colonne {column} sont imprimés sous les légendes."
  index: "Les numéros du tableau commencent à 0 : ils ne donnent que l’ordre, et les wagons sont numérotés à partir de 1."
  pairs: Ces deux colonnes pourraient se chercher dans un jeu de paires. Pour cela, ajoutez --game pairs.
  sides: La colonne {first} est un train, et la colonne {second} l’autre.
  all_text: "La plupart de ces mots n’ont pas d’image, ils sont donc tous imprimés comme du texte. Pour avoir les images qui existent, ajoutez --columns word={column}:{code}."
  small_words: "Ce sont souvent des verbes ou des mots-outils, ils sont donc imprimés comme du texte : {words:list}."
  titles: "Ces lignes sont des titres, et non des wagons : {rows:list}."
  numbered: "Les numéros de la liste ne donnent que l’ordre."
  answers: "Les résultats ne figurent pas sur les tuiles. Ils sont au dos des cartes-images."
camera_words: [capture, d'écran, copie, à]
nameless: [téléchargement, sans titre, design sans titre]
copy_names: [NAME - Copie, NAME copie, Copie de NAME]
theme:
  top: "Un thème lokogen. Modifiez ses images ; dans un SVG, #ff00ff devient la couleur de chaque train."
  more: "Pour utiliser aussi l’un de ceux-ci, retirez son #."
  wrote: "Le thème {folder} est écrit. Pour l’utiliser, ajoutez au jeu la ligne : theme: {typed}"
  zones: {panel: visible, load: chargement, number: numéro, caption: légende, symbol: symbole, driver: conducteur}
