# Model-translated from en/problems.yaml, which explains the keys.

too-few-colours:
  message: le jeu n’a qu’une couleur
  why: "Chaque joueur rassemble son propre train : il faut donc deux couleurs pour deux joueurs."
  hint: Indiquez-en au moins deux, ou retirez `colours` pour avoir rouge, jaune, vert et bleu.
  cases:
    none:
      message: le jeu n’a aucune couleur
too-many-players:
  message: il faut {players} couleurs pour {players} joueurs, et le jeu n’en a que {colours}
  why: Chaque joueur rassemble un train que personne d’autre ne peut prendre.
  hint:
    one: Ajoutez {n} couleur, ou ramenez `players` à {colours}.
    other: Ajoutez {n} couleurs, ou ramenez `players` à {colours}.
  cases:
    past-limit:
      hint: Ramenez `players` à {colours}.
    flag:
      why: ""
      hint: Utilisez --players {colours} ou moins.
colour-twice:
  message: la couleur {colour} figure aussi {where}
  why: On confondrait deux trains de la même couleur.
  hint: Retirez-en un, ou donnez-lui une autre couleur.
ink-twice:
  message: "les trains {first} et {second} ont la même teinte : {ink}"
  why: Les joueurs ne pourraient pas distinguer les deux trains.
  hint: Donnez à l’un des deux une autre teinte avec `ink`.
symbol-twice:
  message: "les trains {first} et {second} ont le même symbole : {symbol}"
  why: Les joueurs daltoniens se fient au symbole, comme tous ceux dont le jeu est imprimé en gris.
  hint: Donnez à l’un des deux un autre `symbol`, ou n’en indiquez pas pour en obtenir un qui soit libre.
no-wagons:
  message: le jeu n’a aucun wagon
  why: Un joueur obtient une couleur en trouvant deux de ses tuiles.
  hint: "Indiquez leurs images : `wagons: [vache, cheval, cochon]`"
  cases:
    some-trains:
      message:
        one: le train {trains:and} n’a aucun wagon
        other: les trains {trains:and} n’ont aucun wagon
      hint: "Ajoutez des wagons sans `colour` : ils servent à tous les trains."
two-locomotives:
  message: "le train {colour} a deux locomotives : l’autre est {where}"
  why: Un train n’a qu’une locomotive, et un élément sans `colour` sert à tous les trains.
  hint: Retirez-en une, ou donnez à chacune sa couleur avec `colour`.
  cases:
    every-train:
      message: "chaque train a deux locomotives : l’autre est {where}"
number-twice:
  message: le wagon {number} figure aussi {where}
  why: Dans un train, chaque numéro ne sert qu’une fois.
  hint: Donnez à l’un des deux un autre numéro, ou une couleur avec `colour` s’il est destiné à un seul train.
  cases:
    one-train:
      message: le wagon {number} du train {colour} figure aussi {where}
      hint: Donnez un autre numéro à l’un des deux.
    counted-on:
      why: Dans un train, chaque numéro ne sert qu’une fois. Un wagon sans `number` suit le précédent.
wagon-gap:
  message: il manque le wagon {first}
  why: "Les wagons ne s’accrochent qu’à leurs voisins : personne ne pourrait passer de {before} à {after}."
  hint: Ajoutez un wagon portant le numéro {first}, ou remplacez ce {number} par {first}.
  cases:
    several:
      message: il manque les wagons {first} à {last}
      hint: Ajoutez les wagons manquants, ou remplacez ce {number} par {first}.
    some-trains:
      message:
        one: il manque le wagon {first} dans le train {trains:and}
        other: il manque le wagon {first} dans les trains {trains:and}
    several-in-some-trains:
      message:
        one: il manque les wagons {first} à {last} dans le train {trains:and}
        other: il manque les wagons {first} à {last} dans les trains {trains:and}
      hint: Ajoutez les wagons manquants, ou remplacez ce {number} par {first}.
colour-not-in-deck:
  message: le jeu n’a pas de couleur {typed:code}
  why: Cette tuile n’appartiendrait à aucun train.
  hint: Choisissez {choices:or}, ou ajoutez cette couleur à `colours`.
  cases:
    near:
      hint: Vouliez-vous dire `{near}` ?
    no-colours:
      hint: Ajoutez cette couleur à `colours`.
too-few-bonus:
  message: il faut deux tuiles bonus pour gagner, et le jeu n’en a qu’une
  why: Un joueur dont le train est complet gagne en retournant les deux dans le même tour.
  hint: Indiquez-en deux, ou retirez `bonus` pour avoir une gare et un signal.
  cases:
    none:
      message: il faut deux tuiles bonus pour gagner, et le jeu n’en a aucune
    together:
      message: ce jeu demande deux tuiles bonus, et il y en a moins
      why: Ce sont elles qui avancent le pion vers la nuit.
bonus-with-colour:
  message: une tuile bonus ne peut pas avoir de couleur
  why: "Les tuiles bonus n’appartiennent à aucun train : le premier qui complète le sien part à leur recherche."
  hint: Retirez la couleur, ou déplacez cette tuile dans `wagons`.
variant-no-match:
  message: la variante « la même image » est activée, mais aucune image ne figure sur deux tuiles
  why: La variante ne servirait jamais.
  hint: "Donnez à un wagon la même image dans tous les trains, ou écrivez `same_picture: false`."
variant-picture-twice:
  message: les wagons {first} et {second} ont la même image
  why: Dans la variante « la même image », chaque image doit correspondre à un seul numéro.
  hint: "Changez l’une des images ou sa quantité (`count`), ou écrivez `same_picture: false`."
variant-bonus-picture:
  message: une tuile bonus a la même image que le wagon {number}
  why: Dans la variante « la même image », les joueurs croiraient que les deux vont ensemble.
  hint: "Changez l’image de l’une des deux tuiles, ou écrivez `same_picture: false`."
unequal-trains:
  message:
    one: "le train {trains:and} est plus court : {wagons}, contre {most} pour le train {longest}"
    other: "les trains {trains:and} sont plus courts : {wagons}, contre {most} pour le train {longest}"
  why: Celui qui rassemble un train plus court est avantagé.
  hint: Donnez le même nombre de wagons à tous les trains, sauf si c’est un coup de pouce pour le plus jeune.
one-wagon:
  message: chaque train n’a qu’un wagon
  why: "La première paire suffit à compléter un tel train : il n’y a rien à accrocher."
  hint: Ajoutez des wagons. Entre crochets, séparez-les par des virgules.
  cases:
    some-trains:
      message:
        one: le train {trains:and} n’a qu’un wagon
        other: les trains {trains:and} n’ont qu’un wagon chacun
not-from-one:
  message: les numéros commencent à {number}
  why: Le jeu fonctionne, avec le wagon {number} derrière la locomotive, mais les enfants y chercheront le wagon 1.
  hint: Numérotez les wagons à partir de 1. Pour y afficher autre chose, utilisez `label`.
  cases:
    some-trains:
      message:
        one: les numéros commencent à {number} dans le train {trains:and}
        other: les numéros commencent à {number} dans les trains {trains:and}
label-twice:
  message: les wagons {first} et {second} portent tous deux « {label} »
  why: Les joueurs se fient à l’étiquette pour savoir où accrocher un wagon.
  hint: Donnez à chaque wagon sa propre étiquette.
extra-bonus:
  message:
    one: le jeu a {n} tuile bonus, au lieu des deux habituelles
    other: le jeu a {n} tuiles bonus, au lieu des deux habituelles
  why: "Deux suffisent pour gagner, n’importe lesquelles : la partie finit donc plus tôt. Le livret le précisera."
  hint: Gardez-en deux pour une partie classique.
picture-twice:
  message: les wagons {first} et {second} ont la même image
  why: Les enfants retiennent un wagon grâce à son image et confondront les deux. On ne peut pas jouer avec la variante « la même image ».
  hint: Changez l’une des images ou sa quantité (`count`).
inks-alike:
  message: les couleurs {first} et {second} se ressemblent
  why: Seuls les symboles distingueraient ces deux trains.
  hint: Éclaircissez ou foncez l’une des teintes. Le rouge, le jaune, le vert, le bleu, l’orange et le violet conviennent à tout le monde.
  cases:
    protan:
      message: les couleurs {first} et {second} se ressemblent pour les joueurs atteints de daltonisme rouge-vert (protanopie)
    deutan:
      message: les couleurs {first} et {second} se ressemblent pour les joueurs atteints de daltonisme rouge-vert (deutéranopie)
    tritan:
      message: les couleurs {first} et {second} se ressemblent pour les joueurs atteints de daltonisme bleu-jaune (tritanopie)
ink-too-pale:
  message: la teinte du train {colour} est si pâle qu’elle disparaît sur le fond de la tuile
  why: Les joueurs doivent voir la couleur d’une tuile depuis l’autre bout de la table.
  hint: Choisissez une teinte plus foncée ou plus vive.

caption-too-long:
  message: la légende « {text} » ne tient pas sur une tuile de {size} mm
  why: Même sur plusieurs lignes, il faudrait l’écrire en moins de {points} pt.
  hint: Raccourcissez-la, ou imprimez des tuiles plus grandes avec `tile_size`.
label-too-long:
  message: l’étiquette « {text} » ne tient pas sur une tuile de {size} mm
  why: Il faudrait l’écrire en moins de {points} pt.
  hint: Raccourcissez-la, ou imprimez des tuiles plus grandes avec `tile_size`.
text-does-not-fit:
  message: "le texte {typed:code} ne tient pas sur une tuile de {size} mm"
  why: "Il devrait faire moins de {points} pt."
  hint: "Raccourcissez-le, ou imprimez des tuiles plus grandes avec `tile_size`."
caption-small:
  message: la légende « {text} » a dû être réduite à {points:.1f} pt
  why: C’est difficile à lire pour un débutant.
  hint: Raccourcissez-la, ou imprimez des tuiles plus grandes avec `tile_size`.
caption-left-out:
  message: le nom de l’image, « {text} », est trop long pour une tuile de {size} mm et ne sera pas imprimé
  hint: 'Donnez à la tuile une légende plus courte avec `caption`, ou aucune avec `caption: ""`.'
letters-missing:
  message: la police ne contient pas {letters:list}
  why: Un rectangle vide serait imprimé à la place.
  hint: "Indiquez une police TrueType plus complète, avec une ligne comme `font: fonts/own.ttf`."
  cases:
    emoji:
      hint: Retirez-le ; un emoji peut aller dans `picture`, mais pas dans un texte.
script-unsupported:
  message: "la police n’a pas les lettres de cette écriture : {script}"
  hint: "Indiquez une police qui les a, avec une ligne comme `font: fonts/own.ttf`."
font-unused:
  message: "aucun texte n’a besoin de la police `{name}`"
  why: "`font` ne sert qu’aux lettres qui manquent à la police de lokogen."
  hint: "Pour écrire les tuiles avec elle, mettez `caption_font` à la place de `font`."
caption-font-lacks:
  message: "`{name}` n’a pas {letters:list}"
  why: "Ces lettres sont imprimées dans une autre police et ne seront pas assorties."
  hint: "Choisissez une police qui a les lettres de votre langue."
font-missing:
  message: le fichier de police `{name}` n’existe pas
  hint: Indiquez un fichier .ttf. Un chemin part du dossier où se trouve le fichier du jeu.
font-unreadable:
  message: "`{name}` n’est pas une police que l’on peut mettre dans un PDF"
  why: "Elle doit avoir des contours et autoriser l’incorporation."
  hint: "Prenez un fichier .ttf, .otf ou .ttc ; la plupart des polices .woff en ont un aussi."
  cases:
    damaged:
      message: "`{name}` est abîmé : il ne peut pas dessiner {letters:list}"
      why: ""
      hint: "Téléchargez de nouveau la police, ou choisissez-en une autre."
    too-large:
      message: "`{name}` dépasse la limite de {limit} Mo"
      why: ""
      hint: Choisissez un fichier de police plus petit.
picture-unknown:
  message: aucune image ne s’appelle `{name}`
  hint: "Cherchez avec `lokogen pictures MOT`, ou indiquez votre propre fichier image. Pour imprimer le mot lui-même, écrivez {{text: {name:quoted}}}."
  cases:
    near:
      hint: "Vouliez-vous dire {near:or-code} ? Cherchez avec `lokogen pictures MOT`, ou indiquez votre propre fichier image. Pour imprimer le mot lui-même, écrivez {{text: {name:quoted}}}."
    as-text:
      hint: "Pour l’imprimer tel quel, écrivez {{text: {name:quoted}}}."
picture-ambiguous:
  message: "`{name}` peut désigner plusieurs images"
  hint: Vouliez-vous dire {choices:or-code} ?
picture-file-missing:
  message: le fichier `{name}` n’existe pas
  hint: Vérifiez le nom. Un chemin part du dossier où se trouve le fichier du jeu.
  cases:
    near:
      hint: Vouliez-vous dire `{near}` ?
picture-is-address:
  message: "`{name}` est une adresse web, pas un fichier"
  why: lokogen ne va jamais sur Internet.
  hint: Enregistrez l’image à côté du fichier du jeu, et écrivez ici le nom de son fichier.
picture-is-folder:
  message: "`{name}` est un dossier, pas une image"
  hint: Indiquez l’un de ses fichiers. `lokogen new --photos` crée un jeu à partir d’un dossier entier.
picture-is-pdf:
  message: "`{name}` est un document PDF, pas une image"
  hint: Exportez la page en PNG ou en SVG, ou faites-en une capture d’écran.
picture-empty:
  message: "`{name}` est un fichier vide"
  hint: Copiez l’image à nouveau. Si elle est stockée en ligne, téléchargez-la d’abord.
language-missing:
  message: "le jeu n’indique pas sa langue, et `{name}` a été lu comme un mot de celle-ci : {language}"
  why: "Les règles sont imprimées en anglais."
  hint: "Ajoutez la ligne `language: {tag}`."
picture-damaged:
  message: le fichier `{name}` est endommagé ou incomplet
  why: Cela arrive quand un téléchargement ou une copie s’arrête en cours de route.
  hint: Copiez l’image à nouveau depuis son emplacement d’origine.
picture-format:
  message: "`{name}` n’est pas une image que lokogen sait lire"
  hint: Ouvrez-la et enregistrez-la en JPEG, PNG, WebP, GIF, HEIC ou SVG.
picture-unreadable:
  message: impossible d’ouvrir `{name}` ({cause})
  hint: Vérifiez que le fichier s’ouvre dans une visionneuse d’images et qu’aucun autre programme ne le bloque.
picture-invisible:
  message: "`{name}` ne montre rien : l’image est entièrement transparente"
  hint: Choisissez une autre image, ou écrivez `blank` pour un wagon vide.
picture-has-pages:
  message: "`{name}` a {n} pages, et seule la première est imprimée"
  hint: "Donnez un wagon à chaque page, avec `page: 1`, `page: 2` et ainsi de suite."
picture-page-missing:
  message: "`{name}` n’a pas de page {page}"
  hint: "Écrivez un numéro de 1 à {n} dans `page`, ou retirez cette clé."
picture-too-large:
  message: "`{name}` pèse {size} Mo, et la limite est de {limit} Mo"
  hint: Enregistrez une copie plus petite, en JPEG ou en PNG. 1000 pixels de large suffisent amplement pour une tuile.
picture-too-many-pixels:
  message: "`{name}` compte {size} mégapixels, et la limite est de {limit}"
  hint: Enregistrez une copie plus petite. 1000 pixels de large suffisent amplement pour une tuile.
picture-out-of-memory:
  message: l’image `{name}` est trop grande pour être décompressée
  hint: Enregistrez une copie plus petite. 1000 pixels de large suffisent amplement pour une tuile.
picture-beyond-browser:
  message: "`{name}` est une image {format}, que ce navigateur ne sait pas ouvrir"
  hint: "Enregistrez-la en JPEG, puis ajoutez ce fichier."
  cases:
    large:
      message: "`{name}` est trop grande pour un navigateur"
picture-blurry:
  message: l’image `{name}` est trop petite pour une impression nette
  why: Elle serait imprimée à {dpi} points par pouce, et paraît floue en dessous de {least}.
  hint: "Utilisez l’original si vous l’avez : les messageries et les pages web réduisent les images."
theme-missing:
  message: "il n’y a pas de thème dans le dossier `{name}`"
  why: "Un thème est un dossier qui contient un `theme.yaml`, cherché à partir du dossier du jeu."
  hint: "Vérifiez le nom, ou commencez un thème avec `lokogen theme DOSSIER`."
part-not-square:
  message: "`{name}` n’est pas carré"
  why: "Il représente toute la tuile : il est donc rogné ou réduit."
  hint: "Donnez-lui une page carrée, et dessinez-le là où il doit être sur la tuile."
part-hides-loads:
  message: "`{name}` est si chargé que les chargements s’y perdent"
  why: "lokogen l’éclaircit derrière eux, ce qui peut ne pas suffire."
  hint: "Choisissez une image dont le milieu est clair et calme."
  cases:
    dark:
      message: "`{name}` est si sombre que les chargements s’y perdent"
    wagon:
      message: "`{name}` cache une grande partie du chargement"
      why: "Un wagon est dessiné devant ce qu’il porte."
      hint: "Laissez vide la moitié haute de sa page."
no-colouring-sheet:
  message: "le train à colorier est introuvable dans `{name}`"
  why: "Il est repéré grâce aux quatre carrés noirs aux coins de sa page."
  hint: "Photographiez de nouveau toute la page, à plat et bien éclairée. Pour un dessin à vous, utilisez `locomotive` ou `wagon`."
back-shows-drift:
  message: "un dos à une seule image montre le décalage de l’imprimante"
  why: "S’il varie d’une planche à l’autre, un enfant reconnaîtra les tuiles à leur dos."
  hint: "Imprimez avec `backs: fold`, ou utilisez `picture` pour un motif."
svg-broken:
  message: "`{name}` n’est pas un dessin lisible (il est endommagé)"
  hint: Enregistrez le dessin à nouveau en SVG simple, ou exportez-le en PNG.
  cases:
    xml:
      message: "`{name}` n’est pas un dessin lisible (son XML a une erreur à la ligne {line})"
    other-root:
      message: "`{name}` n’est pas un dessin lisible (il commence par <{tag}>, et non par <svg>)"
    inner-damaged:
      message: "`{name}` n’est pas un dessin lisible (il contient une image endommagée)"
    inner-format:
      message: "`{name}` n’est pas un dessin lisible (il contient une image qui n’est pas en PNG, JPEG, GIF, WebP ou SVG)"
svg-too-complex:
  message: "`{name}` est un dessin trop compliqué pour être imprimé"
  hint: Exportez-le en PNG, et indiquez ce fichier à sa place.
svg-part-missing:
  message: "le texte « {typed} » de `{name}` ne sera pas imprimé"
  why: "Il est dans un cadre de texte que peu de programmes savent dessiner."
  hint: "Convertissez le texte en chemins dans votre logiciel de dessin, ou exportez le dessin en PNG."
  cases:
    colour:
      message: "la couleur `{typed}` de `{name}` est inconnue"
      why: "Ce qui en est peint aura une autre couleur."
      hint: "Exportez le dessin en PNG."
    emoji:
      message: "l’émoji {typed} de `{name}` risque de s’imprimer comme une case vide"
      why: "C’est là du texte, qui a besoin d’une police."
      hint: "Écrivez l’émoji lui-même comme `picture` du wagon, ou exportez le dessin en PNG."
svg-links-outside:
  message: "`{name}` va chercher une partie de son image dans `{link}`"
  why: "Un SVG n’a pas le droit de lire d’autres fichiers ni d’aller sur le web : cette partie manquerait."
  hint: Incorporez les images liées quand vous enregistrez le dessin, ou exportez-le en PNG.
svg-entity:
  message: "`{name}` contient une entité XML, `{entity}`, qu’il serait risqué de développer"
  why: Les entités peuvent lire d’autres fichiers, ou grossir jusqu’à remplir la mémoire.
  hint: Enregistrez le dessin à nouveau en SVG simple, ou exportez-le en PNG.

unknown-key:
  message: la clé {typed:code} est inconnue
  hint: Ici, vous pouvez utiliser {choices:or}.
  cases:
    near:
      hint: Vouliez-vous dire `{near}` ?
    belongs-at-top:
      hint: "`{key}` se place en début de ligne, sans espace devant."
    belongs-in-item:
      hint: "`{key}` se place dans un élément de `{parent}`."
    belongs-under:
      hint: "`{key}` se place sous `{parent}:`, en retrait."
key-twice:
  message: la clé `{key}` figure aussi à la ligne {line}
  why: Une seule des deux pourrait compter.
  hint: Réunissez les deux, ou retirez-en une.
  cases:
    in-item:
      hint: Retirez-en une. Si un nouvel élément commence ici, mettez un tiret devant.
bad-value:
  message: "{what} ne peut pas être {typed:code}"
  hint: Choisissez {choices:or}.
  cases:
    near:
      hint: Vouliez-vous dire `{near}` ?
    no-such-symbol:
      message: aucun symbole ne s’appelle {typed:code}
    no-such-theme:
      message: aucun décor ne s’appelle {typed:code}
    near-theme: {hint: "Vouliez-vous dire `{near}` ? Les décors sont {choices:and}."}
    no-such-setting:
      message: aucun réglage d’impression ne s’appelle {typed:code}
    no-such-language:
      message: lokogen ne connaît pas la langue {typed:code}
    no-such-paper:
      message: aucun format de papier ne s’appelle {typed:code}
      hint: Choisissez {choices:or}, ou donnez une largeur et une hauteur, comme 210x297 ou 8x10in.
    not-whole:
      message: "{what} doit être un nombre entier, et non {typed:code}"
      hint: Écrivez un nombre entier de {least} à {most}, en chiffres.
    too-high:
      message: "{what} vaut {typed:code}, ce qui dépasse la limite de {most}"
      hint: Écrivez un nombre entier de {least} à {most}, en chiffres.
    too-low:
      message: "{what} vaut {typed:code}, mais doit valoir au moins {least}"
      hint: Écrivez un nombre entier de {least} à {most}, en chiffres.
    not-in-range:
      message: "{what} doit être un nombre de {least} à {most}, et non {typed:code}"
      hint: "Écrivez-le en chiffres, par exemple 1.5."
    not-a-time:
      message: "{typed:code} n’est pas une heure"
      hint: "Écrivez les heures et les minutes, de 0:00 à 24:00, par exemple 7:30."
    wagons-by-colour:
      message: "les wagons propres à un train s’écrivent dans sa couleur"
      hint: "Écrivez `{mended}`."
    not-memory:
      message: "{typed:code} n’est ni `all` ni un nombre de tuiles"
      hint: Écrivez un nombre entier de {least} à {most}, en chiffres.
    not-a-switch:
      message: "{typed:code} n’est ni true ni false"
      hint: Écrivez `true` (oui) ou `false` (non).
    not-players:
      message: "{typed:code} n’est pas un nombre de joueurs"
      hint: Écrivez un nombre, comme 3, ou un intervalle, comme 2-4.
    one-player:
      message: il faut au moins 2 joueurs
      hint: Écrivez un nombre, comme 3, ou un intervalle, comme 2-4.
    not-an-ink:
      message: "{typed:code} n’est pas une teinte"
      hint: Écrivez-la sous la forme "#0b7a75", avec les guillemets, ou rgb(11, 122, 117).
    not-a-length:
      message: "{what} doit être une longueur, et non {typed:code}"
      hint: "Écrivez des millimètres, comme 45, ou ajoutez une unité : 4.5 cm, 2 in."
    length-out-of-range:
      message: "{what} est de {length} mm, mais doit se situer entre {least} et {most} mm"
      hint: Choisissez une longueur dans cet intervalle.
    meant-centimetres:
      hint: Un nombre sans unité est en millimètres. Pour des centimètres, ajoutez `cm`.
    not-two-numbers:
      message: "{what} demande deux nombres, et non {typed:code}"
      hint: Suivez le modèle {example}, avec un point et non une virgule devant les décimales.
    not-a-percentage:
      message: "{what} demande des pourcentages de 0 à 100, et non {typed:code}"
      hint: "Indiquez la position du point depuis la gauche, puis depuis le haut : [50, 50] est le centre."
    counted-too-high:
      message: le numéro de ce wagon dépasserait la limite de {most}
      hint: Commencez par un numéro plus petit.
    two-numbers:
      message: ce wagon porte à la fois les numéros {first} et {second}
      hint: Retirez son `number`.
    not-a-window:
      message: "{typed:code} n’est pas une place pour une fenêtre"
      hint: "Indiquez la distance depuis la gauche, depuis le haut et la largeur, sur 100, comme `[59, 30, 28]` ; ou `none`."
unknown-colour:
  message: aucune couleur ne s’appelle {typed:code}
  hint: 'Choisissez {choices:or}. Pour créer votre couleur, il faut un nom et une teinte : {{name: {name}, ink: "{ink}"}}'
  cases:
    near:
      hint: 'Vouliez-vous dire `{near}` ? Pour créer votre couleur, il faut un nom et une teinte : {{name: {name}, ink: "{ink}"}}'
colour-without-name:
  message: cette couleur n’a pas de nom
  why: Le livret désigne chaque train par le nom de sa couleur.
  hint: "Ajoutez-en un, comme `name: cerise`."
needs-list:
  message: "`{key}` doit être une liste"
  hint: "Mettez chaque élément sur sa propre ligne, précédé d’un tiret, ou écrivez `{key}: [un, deux]`."
  cases:
    one-line:
      hint: Écrivez {mended:code}.
needs-keys:
  message: "`{key}` demande ses propres clés, comme `{example}`"
  hint: "Écrivez chaque `clé: valeur` sur une ligne sous `{key}:`, en retrait et sans tiret."
  cases:
    first-line:
      message: un élément qui a des clés doit aussi en avoir une sur sa première ligne
      hint: Écrivez {mended:code}, ou `- name:` pour une couleur.
needs-one-value:
  message: "{what} demande une seule valeur, et non une liste"
  hint: Écrivez la valeur juste après sa clé, et mettez-la entre guillemets droits si elle contient un deux-points.
  cases:
    more-keys:
      message: "{what} demande une seule valeur, et non d’autres clés"
    in-brackets:
      hint: Si les crochets ou les accolades en font partie, écrivez {typed:quoted}.
empty-item:
  message: cet élément de `{key}` est vide
  hint: Complétez-le ou retirez-le.
  cases:
    tile:
      hint: Complétez-le ou retirez-le. Pour une tuile sans image, écrivez `blank`.
hash-in-text:
  message: le texte {typed:code} a été lu comme un commentaire
  why: Un `#` après un espace ouvre un commentaire, qui ne fait pas partie du jeu.
  hint: Pour le garder, écrivez {whole:quoted}. Si c’est un commentaire, mettez un espace après le `#`.
dash-indented:
  message: "la ligne {typed:code} est trop décalée"
  why: "Elle a été lue comme la suite de la ligne du dessus, qui est devenue {whole:quoted}."
  hint: "Placez son tiret juste sous les autres tirets de la liste. Si ce texte est voulu, mettez-le entre guillemets."
ampersand-in-text:
  message: lokogen a lu {what} sans {typed:code}
  why: Au début d’une valeur, `&` lui donne un nom qui permet de la répéter.
  hint: Pour l’imprimer, mettez tout le texte entre guillemets droits.
too-many-colours:
  message: le jeu a {count:,} couleurs, ce qui dépasse la limite de {limit}
  why: Les joueurs ne pourraient pas distinguer davantage de trains.
  hint: Retirez-en. Une couleur par joueur suffit.
too-many-tiles:
  message: un train dépasse la limite de {limit} wagons
  hint: Retirez-en, ou répartissez-les entre plusieurs jeux.
  cases:
    locomotives:
      message: le nombre de locomotives dépasse la limite de {limit} trains
    bonus:
      message: le jeu dépasse la limite de {limit} tuiles bonus
    table:
      hint: "Prenez-en une partie, par exemple avec --rows 2-11. Cinq à dix font un bon jeu."
    new-deck:
      message: cela ferait {count} wagons, et la limite est de {limit}
      hint: Choisissez les meilleurs. Cinq à dix wagons font un bon jeu.
too-many-pictures:
  message: cette tuile a {count:,} images, ce qui dépasse la limite de {limit}
  why: Au-delà, elles seraient trop petites pour être reconnues.
  hint: Mettez moins d’images, ou réduisez `count`.
two-loads:
  message: "cette tuile a à la fois `{first}` et `{second}`"
  why: "Une tuile a un seul chargement : des images avec leur `count`, ou `text`, `dice`, `dots` ou `clock`."
  hint: "Retirez-en un. Pour des mots sous une image, utilisez `caption`."
text-too-long:
  message: "{what} compte {count:,} caractères, ce qui dépasse la limite de {limit:,}"
  hint: Raccourcissez le texte.
format-too-new:
  message: le jeu est au format {typed:code}, et cette version de lokogen ne lit les formats que jusqu’à {newest}
  hint: Installez une version plus récente de lokogen.
too-many-problems:
  message: la lecture s’est arrêtée après {limit} erreurs
  hint: Corrigez-les, puis vérifiez le jeu à nouveau.

deck-not-found:
  message: ce fichier de jeu n’existe pas
  hint: Vérifiez le nom et le dossier, ou créez un jeu avec `lokogen new`.
  cases:
    near:
      hint: Vouliez-vous dire {near} ?
    to-copy:
      hint: Les jeux fournis sont {decks:list}.
no-edition:
  message: "le jeu `{name}` n’a pas d’édition dans la langue `{code}`"
  hint: "Choisissez {choices:or}."
  cases:
    own-deck:
      message: "seuls les jeux fournis ont des éditions"
      hint: "Écrivez `language: {code}` dans le jeu."
deck-is-folder:
  message: ceci est un dossier, pas un fichier de jeu
  hint: Indiquez le fichier du jeu lui-même, comme {example}.
deck-unreadable:
  message: "impossible d’ouvrir le fichier du jeu : {cause}"
  hint: Vérifiez que vous avez le droit de le lire et qu’aucun autre programme ne le bloque.
deck-too-large:
  message: le fichier du jeu dépasse la limite de {limit} Mo
  why: Un fichier de jeu est un texte court, qui nomme ses images sans les contenir.
  hint: Vérifiez que c’est le bon fichier.
nested-too-deep:
  message: l’imbrication des listes dépasse la limite de {limit} niveaux
  why: Un jeu a besoin de quatre niveaux au plus.
  hint: Cherchez des crochets ou des accolades ouverts et jamais refermés.
too-many-nodes:
  message: le jeu dépasse la limite de {limit:,} clés et valeurs
  why: Chaque `*name` compte pour tout ce qu’il répète.
  hint: Raccourcissez le jeu, ou mettez-y moins de répétitions.
not-text:
  message: ceci n’est pas un fichier texte
  hint: "Vérifiez que c’est le bon fichier, et enregistrez-le en texte brut (dans TextEdit : Format, Convertir au format Texte)."
  cases:
    zip:
      message: ceci est un fichier Word, Excel ou zip, pas du texte brut
    old-office:
      message: ceci est un fichier Word ou Excel, pas du texte brut
    rtf:
      message: ceci est un document en texte enrichi (RTF), pas du texte brut
    pdf:
      message: ceci est un PDF, pas du texte brut
    picture:
      message: ceci est une image, pas du texte brut
    compressed:
      message: ceci est un fichier compressé, pas du texte brut
not-a-deck:
  message: le fichier ne commence pas par une clé, comme `wagons:`
  hint: "Le plus petit jeu tient en une ligne : `wagons: [vache, cheval, cochon, mouton, canard]`"
  cases:
    empty:
      message: le fichier du jeu est vide
    table:
      hint: "Pour faire un jeu d’une liste de mots, lancez : lokogen new my.yaml --table \"{path}\""
second-document:
  message: un deuxième jeu commence ici
  why: Une ligne `---` termine un jeu et en commence un autre, or un fichier n’en contient qu’un.
  hint: Retirez le `---` au-dessus, ou déplacez la suite dans un fichier à part.
encoding-assumed:
  message: le fichier n’est pas en UTF-8 ; il a donc été lu en {encoding}
  why: C’est l’usage pour la langue du jeu ({language}). Si ce n’est pas le cas ici, les lettres accentuées seront mal imprimées.
  hint: "Enregistrez le fichier avec l’encodage UTF-8 (dans le Bloc-notes : Fichier, Enregistrer sous, Encodage)."
  cases:
    table:
      message: le tableau n’est pas en UTF-8 ; il a donc été lu en {encoding}
      why: ""
      hint: Si des lettres s’affichent mal, précisez --language, ou enregistrez le tableau en xlsx ou en CSV UTF-8.
encoding-broken:
  message: une lettre est illisible ici
  why: Le fichier est endommagé, ou enregistré dans un encodage impossible à reconnaître.
  hint: "Retapez la lettre. Enregistrez le fichier avec l’encodage UTF-8 (dans le Bloc-notes : Fichier, Enregistrer sous, Encodage)."
control-character:
  message: il y a ici un caractère de contrôle invisible (U+{number:04X})
  why: Il ne peut pas être imprimé, et vient le plus souvent d’un copier-coller.
  hint: Effacez cette partie de la ligne et retapez-la.
tab-indentation:
  message: cette ligne est mise en retrait avec une tabulation
  why: Dans un fichier de jeu, une tabulation ne compte pas comme un retrait, car sa largeur varie selon l’éditeur.
  hint: Remplacez chaque tabulation en début de ligne par deux espaces.
bad-indentation:
  message: cette ligne n’est pas alignée sur celles du dessus
  why: Les espaces au début d’une ligne indiquent à quoi elle se rattache.
  hint: Placez les tirets d’une même liste les uns sous les autres, ainsi que les clés d’un même élément. Vérifiez que la ligne du dessus a bien son deux-points.
  cases:
    dash-below:
      message: le tiret suivant n’est pas aligné sur celui de cet élément
      why: Une ligne plus en retrait est lue comme la suite du même élément.
      hint: Placez les tirets d’une même liste les uns sous les autres.
missing-space:
  message: il manque un espace après le deux-points
  hint: Écrivez {mended:code}.
  cases:
    dash:
      message: il manque un espace après le tiret
missing-colon:
  message: "{typed:code} n’a ni deux-points après une clé, ni tiret devant"
  hint: "Écrivez un réglage sous la forme `clé: valeur`, et un élément de liste sous la forme `- élément`. Commencez une note personnelle par `#`."
hash-starts-comment:
  message: "`#` ouvre un commentaire : {typed:code} et le reste de la ligne n’ont donc pas été lus"
  hint: "Mettez le texte entre guillemets droits : {typed:quoted}"
colon-in-text:
  message: un texte qui contient un deux-points doit être entre guillemets droits
  why: Sinon, les mots avant le deux-points sont pris pour une autre clé.
  hint: Écrivez {key} {typed:quoted}, ou passez à la ligne pour une deuxième clé.
comma-in-braces:
  message: la virgule a mis fin à la valeur de la clé {key}
  why: Entre {{ et }}, une virgule annonce la clé suivante.
  hint: "Mettez le texte entre guillemets droits : {typed:quoted}"
  cases:
    no-key:
      message: la virgule a mis fin à la valeur
    pictures:
      hint: "S’il y a plusieurs images, mettez-les entre crochets : {mended:code}"
text-needs-quotes:
  message: un texte qui commence par {sign} doit être entre guillemets droits
  why: Au début d’une valeur, ce signe a un sens particulier.
  hint: Mettez tout le texte entre guillemets droits. Si c’est un élément de liste, placez-le sur sa propre ligne.
backslash-in-quotes:
  message: entre guillemets doubles, une barre oblique inverse n’est pas lue telle quelle
  why: Avec la lettre qui la suit, elle y représente un caractère spécial.
  hint: "Utilisez des guillemets simples : {typed:single-quoted}"
quote-not-closed:
  message: ce {quote} n’est jamais refermé
  hint: Terminez le texte par le même {quote} droit qu’au début.
text-after-quote:
  message: le texte continue après son guillemet fermant
  why: Un texte qui commence par un guillemet se termine au prochain guillemet du même type.
  hint: Écrivez {key}{typed:quoted}
  cases:
    in-brackets:
      hint: Séparez les éléments d’une liste par des virgules. Si un texte contient des guillemets ou une apostrophe, entourez-le de l’autre type de guillemets.
bracket-not-closed:
  message: ce `{opening}` n’est jamais refermé
  hint: Ajoutez `{closing}` après son dernier élément.
bad-brackets:
  message: impossible de distinguer les éléments entre ces crochets ou ces accolades
  hint: "Mettez une seule virgule entre les éléments, et des guillemets droits autour de tout texte qui contient l’un des signes , : ? [ ] {{ }}"
unknown-alias:
  message: "{alias:code} répète ce qui est marqué {anchor:code}, mais rien ne porte cette marque plus haut"
  hint: Corrigez le nom. Si l’astérisque fait partie de votre texte, mettez le texte entre guillemets droits.
bad-merge:
  message: "`<<` copie des clés, et il n’y en a pas ici"
  hint: "Écrivez `<<: *name`, où `&name` marque un élément qui a des clés."
bad-syntax:
  message: la ligne est incompréhensible à partir d’ici
  hint: "Écrivez une seule paire `clé: valeur` par ligne, et mettez entre guillemets droits les textes qui contiennent de la ponctuation."

tile-too-large:
  message: une tuile de {size} mm ne tient pas sur du papier {paper} ; la taille maximale est de {largest} mm
  why: Une tuile n’est jamais coupée en deux, et il lui faut de la place autour pour les repères de coupe et la marge.
  hint: Réglez la taille des tuiles sur {largest} ou moins, ou choisissez un papier plus grand.
  cases:
    none-fits:
      message: une tuile de {size} mm ne tient pas sur du papier {paper}
      hint: Choisissez un papier plus grand, ou réduisez la marge ou le fond perdu.
back-too-pale:
  message: "la couleur du dos est trop pâle pour cacher la face"
  why: "On verrait les images à travers le carton."
  hint: "Choisissez une couleur plus foncée, ou collez les tuiles sur un carton épais."
back-out-of-reach:
  message: "le décalage met les dos du bord {short} mm hors de portée de l’imprimante"
  why: "Ils auraient un bord blanc, qui les ferait reconnaître."
  hint: "Réglez la taille des tuiles sur {size}, ou réduisez le décalage des dos."
  cases:
    no-size: {hint: "Réduisez le décalage des dos, ou prenez `backs: fold`, qui s’en passe."}
back-near-edge:
  message: "le décalage met {short} mm du motif qui entoure les dos hors de portée de l’imprimante"
  why: "Si l’impression dérive, les dos du bord peuvent avoir un bord blanc."
  hint: "Réglez la taille des tuiles sur {size}, ou réduisez le décalage des dos."
  cases:
    no-size: {hint: "Réduisez le décalage des dos, ou prenez `backs: fold`, qui s’en passe."}
no-such-tile:
  message: le jeu n’a ni tuile ni train `{typed}`
  why: Ses couleurs sont {colours:list}.
  hint: Écrivez `{colour}` pour un train, `{colour}:{number}` pour un wagon, `{colour}:locomotive` ou `bonus`.
paper-too-small:
  message: la feuille de test ne tient pas sur du papier {paper}
  hint: Faites le test sur du papier A5 ou plus grand.
image-too-large:
  message: chaque image ferait {pixels} pixels de large, et la limite est de {limit}
  hint: Réduisez --dpi. Les imprimeurs demandent 300.
printer-unreadable:
  message: "impossible de lire les réglages d’imprimante dans {path} : {cause}"
  hint: Lancez `lokogen printer --forget`, puis enregistrez-les à nouveau.
  cases:
    newer:
      message: "impossible de lire les réglages d’imprimante dans {path} : ils viennent d’une version plus récente de lokogen"
    damaged:
      message: "impossible de lire les réglages d’imprimante dans {path} : le fichier est endommagé"
file-locked:
  message: "impossible d’enregistrer {path} : le fichier est ouvert dans un autre programme, ou en lecture seule"
  why: Aucun fichier n’a été modifié.
  hint: Fermez-le dans votre visionneuse ou votre éditeur, puis réessayez.
disk-full:
  message: "impossible d’enregistrer {path} : le disque est plein"
  why: Aucun fichier n’a été modifié.
  hint: Libérez de la place, puis réessayez.
cannot-write:
  message: "impossible d’enregistrer {path} : {cause:lower}"
  why: Aucun fichier n’a été modifié.
  hint: Choisissez un dossier où vous avez le droit d’écrire.
  cases:
    in-the-way:
      message: "impossible d’enregistrer {path} : il y a un fichier là où il faudrait un dossier, ou l’inverse"
      hint: Choisissez un autre nom, ou déplacez ce qui gêne.
    studio:
      why: ""
      hint: Lancez le studio dans un dossier où vous avez le droit d’écrire.
output-is-input:
  message: "{path} serait remplacé, alors que le jeu en est tiré"
  why: "Aucun fichier n’a été modifié."
  hint: "Écrivez dans un autre dossier, ou sous un autre nom."
output-not-ours:
  message: "{path} est déjà là, et ce n’est pas lokogen qui l’a écrit tel quel"
  why: "C’est peut-être votre travail : aucun fichier n’a donc été modifié."
  hint: "Déplacez-le, renommez-le ou choisissez un autre endroit avec `-o`."
unfit-name:
  message: "Windows n’accepte pas de fichier nommé `{name}`"
  why: "Un nom ne peut contenir aucun des signes `< > : \" | ? *`, ni être celui d’un périphérique, comme `con`, `aux` ou `nul`."
  hint: "Choisissez un autre nom."
  cases:
    letters:
      message: "les lettres de `{name}` ne peuvent pas servir ici dans un nom de fichier"
      why: "Les réglages régionaux du système ne les connaissent pas."
      hint: "Définissez `PYTHONUTF8=1` ou des réglages en UTF-8, ou renommez le fichier."
output-lost:
  message: "impossible d’écrire les messages de la commande : {cause:lower}"
  why: Les fichiers qu’elle a créés sont complets.
  hint: Envoyez sa sortie là où il y a de la place, puis relancez-la.
interrupted:
  message: la fabrication a été interrompue
  why: Les fichiers précédents sont intacts.
  hint: Relancez la commande.
worker-stopped:
  message: "le processus qui fabriquait ce jeu s’est arrêté"
  why: "La mémoire a peut-être manqué. Les fichiers précédents sont intacts."
  hint: "Fabriquez ce jeu à part."
output-clash:
  message: le jeu {deck} est lui aussi fabriqué dans {folder}
  why: Les fichiers d’un jeu remplaceraient ceux de l’autre.
  hint: "Fabriquez les jeux un par un, sans `-o`, et chacun aura son propre dossier."
which-printing:
  message: "ce jeu a été fait en plusieurs tailles ou avec plusieurs dos"
  why: "Une nouvelle tuile doit ressembler à celles que vous avez."
  hint: "Regardez l’une des vôtres et ajoutez son option, ou `--printing 0` pour le jeu tel qu’il est maintenant :{printings:lines}"
  cases:
    unknown:
      message: "ce jeu n’a pas de tirage {number}"
record-unreadable:
  message: "{path} est endommagé"
  why: "Il indique quels fichiers lokogen a écrits dans ce dossier, et comment le jeu a été imprimé."
  hint: "Supprimez-le, ou choisissez un autre dossier avec `-o`."
  cases:
    newer:
      message: "{path} a été écrit par un lokogen plus récent"
      hint: "Mettez lokogen à jour, ou choisissez un autre dossier avec `-o`."
usage:
  message: la commande a été mal utilisée
  hint: Consultez --help.
  cases:
    no-such-flag:
      message: l’option `{flag}` n’existe pas
    near:
      hint: Vouliez-vous dire {near:or-code} ?
    missing:
      message: il manque {name} à la commande
    bad-flag-value:
      message: la valeur pour {name} est absente ou inutilisable
    watch-with-json:
      message: "avec cette option, la commande ne s’arrête jamais : elle est donc incompatible avec --json"
    needs-table:
      message: "cette option ne va qu’avec --table"
    two-sources:
      message: choisissez entre --photos, --drawings, --table et un zip
    no-file-name:
      message: indiquez un fichier, comme my.yaml
    sheet-not-pdf:
      message: "la feuille est un PDF : son nom doit donc finir par .pdf"
    no-such-command:
      message: "il n’y a pas de commande `{name}`"
    out-of-range:
      message: "{name} attend un nombre entier de {least} à {most}"

file-exists:
  message: ce fichier existe déjà
  hint: Choisissez un autre nom, ou ajoutez --force pour le remplacer.
  cases:
    no-deck:
      message: "{path} n’est pas un jeu, et n’est donc pas remplacé"
      hint: "Pour faire un jeu d’une liste de mots, lancez : lokogen new my.yaml --table \"{path}\""
    theme:
      message: "{path} existe déjà"
      hint: "Choisissez un autre dossier pour le nouveau thème."
folder-unreadable:
  message: "impossible d’ouvrir ce dossier : {cause}"
  hint: Indiquez le dossier qui contient les photos.
no-photos:
  message: il n’y a pas de photos dans ce dossier
  why: Les sous-dossiers ne sont pas parcourus.
  hint: Indiquez un dossier de fichiers JPEG, PNG, WebP, GIF, HEIC ou SVG.
table-unreadable:
  message: "impossible de lire le tableau : il est endommagé, ou ce n’est pas un classeur"
  hint: Enregistrez-le en xlsx ou en CSV.
  cases:
    old-excel:
      message: "impossible de lire le tableau : il a un mot de passe, ou ce n’est pas un classeur"
    cannot-open:
      message: "impossible d’ouvrir le tableau : {cause}"
      hint: Vérifiez le nom.
    too-large:
      message: "impossible de lire le tableau : il dépasse la limite de {limit} Mo"
      hint: Ne gardez que les mots.
    unpacks-too-large:
      message: "impossible de lire le tableau : une fois décompressé, il dépasse {limit} Mo"
      hint: Ne gardez que les mots.
    too-many-sheets:
      message: "le tableau ne peut pas être lu : il a plus de feuilles que la limite de {limit}"
      hint: Copiez la feuille qui contient vos mots dans un classeur à part.
table-empty:
  message: le tableau ne contient aucun mot
  hint: Écrivez un mot par ligne, sous un en-tête comme `mot` ou `image`.
table-renumbered:
  message: les numéros du tableau ne se suivent pas ; les wagons sont donc numérotés à partir de 1
  hint: Vérifiez leur ordre dans le fichier du jeu.
table-bad-count:
  message: "ligne {row} : {cause} ; la valeur 1 est donc utilisée"
  hint: Écrivez un nombre entier de 1 à {most}, en chiffres.
table-no-value:
  message: "ligne {row} : la formule de la colonne {column} n’a pas de résultat, la cellule est donc lue comme vide"
  hint: "Ouvrez le fichier dans un tableur, corrigez la formule si elle affiche une erreur, puis enregistrez."
table-left-out:
  message: "une partie du tableau est laissée de côté"
  hint: "Si le jeu en a besoin, ajoutez-le dans son fichier."
  cases:
    columns:
      message: "ces colonnes sont ignorées, à partir de la ligne {row} : {names:list}"
      hint: "Pour choisir les colonnes, utilisez --columns."
    sheets:
      message: "ces feuilles sont ignorées : {names:list}"
      hint: "Pour en choisir une, utilisez --sheet."
    count:
      message: "ligne {row} : seule une image peut être répétée, la quantité {text:code} est donc ignorée"
    hidden-rows:
      message: "ces lignes sont masquées ou filtrées, donc ignorées : {rows:list}"
      hint: "Si vous les voulez, affichez-les et enregistrez le classeur."
    rows-above:
      message: "ces lignes sont au-dessus de l’en-tête, donc ignorées : {rows:list}"
      hint: "Si ce sont des wagons, utilisez --no-header."
    rows-after:
      message: "le tableau est trop grand pour être lu en entier, les lignes après la {row} sont donc ignorées"
      hint: "Copiez les lignes voulues dans un nouveau fichier."
    row:
      message: "la ligne {row} n’a rien à mettre dans un wagon, elle est donc ignorée"
    cell:
      message: "ligne {row} : {text:code} est lu comme une cellule vide"
    pictures:
      message: "la ligne {row} a plusieurs images collées, et seule la première est utilisée"
    old-pictures:
      message: "les images d’un ancien fichier Excel sont ignorées"
      hint: "Enregistrez-le en xlsx pour les garder."
    markup:
      message: "la mise en forme, les sons et les autres balises sont ignorés, à partir de la ligne {row}"
      hint: "Vérifiez les légendes dans le jeu."
    asides:
      message: "ces lignes ressemblent à des titres ou à des notes, et sont laissées de côté : {rows:list}"
      hint: "Si ce sont des wagons, indiquez toutes les lignes voulues avec --rows."
    half:
      message: la ligne {row} n’a qu’une moitié de paire, elle est donc laissée de côté
    cells:
      message: "ces cellules sont laissées de côté : {cells:list}"
table-guessed:
  message: "le tableau peut se lire de deux façons"
  hint: "Vérifiez ce wagon dans le jeu."
  cases:
    header:
      message: "la ligne {row} ressemble à un en-tête, ce n’est donc pas un wagon"
      hint: "Si c’en est un, utilisez --no-header."
    one-list:
      message: "chaque mot d’une ligne est lu comme un wagon"
      hint: "Pour une image et sa légende, utilisez --columns 1,2."
    open-quote:
      message: "la ligne {row} a un guillemet jamais fermé, elle s’arrête donc à sa fin"
    joined:
      message: "la ligne {row} a plus de cellules que l’en-tête, les dernières sont donc réunies en {text:code}"
    two-pictures:
      message: "ligne {row} : {text:code} et {other:code} donnent deux images, et c’est la seconde qui est utilisée"
    side-by-side:
      message: "les listes placées côte à côte sont lues l’une après l’autre"
      hint: "Pour choisir vous-même les colonnes, utilisez --columns."
    across:
      message: "la liste est horizontale : chaque colonne est lue comme un wagon"
      hint: "Pour choisir vous-même les colonnes, utilisez --columns."
    one-side:
      message: "ligne {row} : l’image a été trouvée par {text:code} seul, et ne montre peut-être pas {other:code}"
    as-typed:
      message: "la liste n’a pas pu être répartie en colonnes avec certitude, donc chaque cellule devient un wagon, telle qu’elle a été saisie"
      hint: "Pour choisir vous-même les colonnes, utilisez --columns."
    no-picture:
      message: "ces mots n’ont pas d’image et sont donc imprimés en texte : {words:list}"
      hint: "Pour donner une image à un mot, choisissez-la dans le studio ou indiquez un fichier à vous."
    no-answer:
      message: "le résultat n'est pas certain, donc chacun de ces calculs forme une paire avec lui-même :{sums:lines}"
      hint: "Écrivez les résultats dans une deuxième colonne, ou dans le deuxième train."
table-choice:
  message: "le tableau n’a pas ce que demande une option"
  hint: "Voir --help."
  cases:
    sheet:
      message: "il n’y a pas de feuille {name:code}"
      hint: "Choisissez parmi : {names:list}."
    column:
      message: "il n’y a pas de colonne {name:code} remplie"
      hint: "Choisissez parmi : {names:list}."
    no-rows:
      message: "ces lignes n’ont pas de mots"
      hint: "Les mots sont aux lignes {first} à {last}."
    columns:
      message: "ces colonnes sont incompréhensibles"
      hint: "Écrivez `2,3` ou `word=B,caption=C`, avec chacun de ces rôles une fois au plus : {roles:list}."
    rows:
      message: "ces lignes sont incompréhensibles"
      hint: "Écrivez `2-11`, `2-6,9`, ou `10` pour les dix premières."
port-taken:
  message: impossible d’utiliser le port {port}
  why: Un autre programme l’occupe, ou il est réservé.
  hint: Retirez --port, et un port libre sera choisi.
edit-unsafe:
  message: impossible de faire cette modification sans déranger le reste du fichier
  why: Le fichier est resté tel quel.
  hint: Faites la modification dans un éditeur de texte.
studio-bug:
  message: lokogen a rencontré un problème interne ({error})
  why: Vous n’y êtes pour rien. Les détails sont dans le terminal qui a lancé le studio.
  hint: Rechargez la page. Si cela se reproduit, signalez-le en joignant ces détails.
parcel-too-large:
  message: le zip dépasserait la limite de {limit} Mo ou de {files} fichiers
  why: Personne ne pourrait l’ouvrir.
  hint: Utilisez moins de photos, ou partagez le jeu en deux.
parcel-unreadable:
  message: ce n’est pas un jeu emballé par lokogen, ou le fichier est absent ou abîmé
  hint: Vérifiez le nom, ou demandez à l’expéditeur d’emballer de nouveau le jeu avec lokogen.
  cases:
    outside:
      message: le jeu nomme {name:code}, qui n’est pas dans son zip
    too-large:
      message: le zip dépasse la limite de {limit} Mo ou de {files} fichiers
      hint: Demandez à l’expéditeur un jeu avec moins de photos, ou de plus petites.
link-has-files:
  message: "un lien ne peut contenir ni photos, ni dessins, ni polices"
  hint: "Envoyez ce jeu sous forme de fichier, à jouer ou en zip."
link-unreadable:
  message: "ce lien est incomplet"
  hint: "Redemandez-le. Certains programmes coupent les liens trop longs."
copy-unreadable:
  message: "ce zip ne contient aucun jeu, ou il est abîmé ou trop gros"
  hint: "Choisissez une copie enregistrée, ou le zip d’un dossier de jeux."
pairs-odd-trains:
  message: les paires demandent un nombre pair de trains, et il y en a {count}
  why: Il resterait un wagon de chaque numéro.
  hint: Ajoutez ou retirez une couleur, ou omettez `colours` pour avoir deux trains.
pairs-no-partner:
  message: "le wagon {number} manque dans ces trains : {trains:and}"
  why: Aux paires, chaque train doit avoir chaque numéro, sinon il reste un wagon.
  hint: Ajoutez son partenaire, ou retirez ce wagon.
pairs-alike:
  message: les wagons {first} et {second} sont identiques dans un train ({train})
  why: Chacun serait une bonne réponse, et l’un des deux serait refusé.
  hint: Modifiez ou retirez l’un des deux.
nothing-to-show:
  message: "le wagon {number} n’a rien à montrer dans un train avec `shows: {shown}`"
  hint: Donnez-lui `picture`, `caption` ou `second_caption`, selon ce que montre ce train.
together-long-train:
  message: un train de {count} wagons est long pour ce jeu
  why: Ses joueurs ont deux ou trois ans.
  hint: Gardez {most} wagons au plus.
goal-unused:
  message: le but du jeu ne sera pas imprimé
  why: Il dit ce qui fait une paire, et ces tuiles sont faites pour un autre jeu.
  hint: Choisissez le jeu des paires, ou retirez le but.
together-small-tiles:
  message: des tuiles de {size} mm sont assez petites pour être avalées
  why: Ce jeu est pour des enfants de deux ou trois ans, qui portent tout à la bouche.
  hint: Choisissez des tuiles d’au moins {least} mm.
together-too-hard:
  message: la nuit tombe le plus souvent avant que les trains soient complets
  why: Des joueurs simulés qui retiennent trois tuiles gagnent {won:.0%} des parties.
  hint: Prenez moins de trains ou moins de wagons.
cannot-share:
  message: "le jeu ne peut pas être partagé : {cause}"
  hint: Reliez cet ordinateur au même Wi-Fi que la tablette, puis réessayez.
  cases:
    chosen:
      hint: LOKOGEN_SHARE_ADDRESS vaut `{address}`. Donnez-lui une adresse de cet ordinateur, ou supprimez cette variable.
    public:
      message: "le jeu ne peut pas être partagé sur ce réseau"
      why: "L’adresse de cet ordinateur, {address}, est publique, comme sur bien des réseaux de campus. lokogen ne sert que les adresses privées, les tablettes seraient donc refusées."
      hint: "Reliez l’ordinateur et les tablettes à un réseau domestique ou au partage de connexion d’un téléphone, puis réessayez."
too-few-for-bingo:
  message: "un loto en grille {grid} demande {needs} wagons différents, et le jeu en a {has}"
  hint: Ajoutez des wagons.
  cases:
    smaller:
      hint: Ajoutez des wagons, ou choisissez la grille {smaller}.
cards-without-backs:
  message: "ces cartes n’ont rien au dos : {names:list}"
  hint: Donnez une légende à chacune.
nothing-for-cards:
  message: tous les wagons sont vides, il n’y a donc rien à mettre sur les cartes
  hint: Donnez aux wagons des images ou des mots.
worksheet-unsuited:
  message: "ce jeu ne permet pas de faire la fiche {kind:code}"
  why: "{reason}"
  hint: Modifiez le jeu ou choisissez d’autres fiches. Si vous n’en choisissez aucune, vous aurez toutes celles qui conviennent.
no-room-for-cards:
  message: le papier {paper} est trop petit pour cela
  hint: Choisissez un papier plus grand ou une marge plus petite.
