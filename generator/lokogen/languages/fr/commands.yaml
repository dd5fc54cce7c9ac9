# Model-translated from en/commands.yaml, which explains the keys.
stopped: Arrêté.
wrote: "Fichier enregistré : {path}."
progress:
  building: Fabrication
  drawing: Dessin
  playing: Simulation
build:
  built:
    one: "Le jeu « {title} » est prêt : {n} tuile."
    other: "Le jeu « {title} » est prêt : {n} tuiles."
  nothing: Rien n’a été enregistré pour {deck}.
  long: "Une partie à {players} joueurs dure {minutes}, ce qui est trop pour un jeune enfant. Moins de wagons ou moins de couleurs la raccourcissent."
  without_spares: "Si les trains en trop restent dans la boîte, elle dure {minutes}."
  chosen: "Les tuiles choisies :"
  rules: les règles, à lire à l’écran
  watching: En attente de modifications. Ctrl+C pour arrêter.
matching:
  sheets: "Cela correspond au jeu tel qu’il a été imprimé : {printing}."
  own_theme: "Le dos et la taille correspondent au jeu imprimé : {printing}. Le recto montre votre thème tel qu’il est maintenant : comparez-le si vous l’avez modifié."
  nothing: "Aucune feuille antérieure de ce jeu n’a été trouvée ; les tuiles font donc {size} mm. Vérifiez que les vôtres ont cette taille."
  overruled: "Comme demandé, cela diffère du jeu imprimé : {printing}."
  no_back: "Les anciennes planches ont donné ces réglages : {printing}. Elles n’indiquent pas leur dos : comparez-le avant d’imprimer."
  printing: "{parts:list}"
  look: "thème « {theme} » (dos : {back:list})"
  choice: "--printing {number}   {printing}"
filing:
  elsewhere: "{usual} est pris par un autre jeu ; les fichiers de celui-ci sont donc dans {own}."
  removed: "Restes d’une exécution précédente, supprimés : {names:list}"
  cut_again: "Les lignes de découpe de {folder} ont été refaites pour correspondre aux nouvelles feuilles."
printing:
  scale: "Imprimez à 100 % (taille réelle, jamais « ajuster à la page ») :"
  scale_in_grey: "Imprimez en noir et blanc, à 100 % (taille réelle, jamais « ajuster à la page ») :"
  stock:
    card: {one: "{n} feuille de carton {paper}", other: "{n} feuilles de carton {paper}"}
    paper: {one: "{n} feuille de papier {paper}", other: "{n} feuilles de papier {paper}"}
    thin: {one: "{n} feuille de papier fin {paper}", other: "{n} feuilles de papier fin {paper}"}
  total: {one: "Soit {n} feuille en tout.", other: "Soit {n} feuilles en tout."}
  sides:
    duplex: recto verso, bord long
    duplex-short: recto verso, bord court
    separate: "recto seul : d’abord les pages {fronts}, puis retournez les feuilles pour les pages {backs}, ou collez-les"
    fold: recto seul ; puis plier, coller et découper
    none: recto seul
    rules_print: recto verso, sur le bord court ; pliez et agrafez
    box: recto seul ; une boîte pour des tuiles de {thickness} mm d’épaisseur
    rules_card: recto seul ; à découper et à ranger dans la boîte
  saved_settings: "Vos réglages d’imprimante enregistrés ont été utilisés : {settings}."
  tip:
    one: "Astuce : --tile-size {size} économiserait {n} feuille."
    other: "Astuce : --tile-size {size} économiserait {n} feuilles."
check:
  heading: "{title} (langue : {language}, décor : {theme})"
  columns:
    train: Train
    ink: Teinte
    symbol: Symbole
    wagons: Wagons
    tile: Tuile
    picture: Image
    caption: Légende
    trains: Trains
  tile:
    locomotive: locomotive
    wagon: wagon {number}
    bonus: bonus
  blank: vide
  all_trains: tous
  players:
    "on": "Joueurs : {players}. La variante « la même image » est activée."
    offered: "Joueurs : {players}. La variante « la même image » est proposée."
    "off": "Joueurs : {players}. La variante « la même image » est désactivée."
  game: "Jeu : {game}. Joueurs : {players}."
  about: "Durée : environ {minutes} min pour {players} joueurs (estimation)."
  over: "Durée : plus de {minutes} min pour {players} joueurs (estimation)."
  sheets:
    one: "Feuilles : {tiles} de {size} mm sur {n} feuille {paper}."
    other: "Feuilles : {tiles} de {size} mm sur {n} feuilles {paper}."
  warnings:
    one: "{n} avertissement."
    other: "{n} avertissements."
  no_problems: Aucun problème.
new:
  wrote:
    one: Le fichier {path} a été créé, avec {n} wagon par train.
    other: Le fichier {path} a été créé, avec {n} wagons par train.
  next: "Étape suivante : lokogen build {path}"
  gift:
    driver: "La photo {photo} est dans la locomotive et sur le couvercle. Pour en choisir une autre, modifiez `locomotives` dans le fichier."
    no_driver: "Aucune photo ne montre une personne seule, donc le conducteur habituel reste. Pour en choisir une, indiquez-la sous `locomotives` dans le fichier."
    too_many: "À cet âge, les trains n’ont que {n} places. Restent de côté : {names:list}"
    next: "Étape suivante : lokogen build {path} --box"
  other_language: Ce jeu n’est pas dans votre langue. Pour en avoir un qui le soit, ajoutez --language {code}.
  long_train: Voilà un long train. Pour de jeunes enfants, cinq à dix wagons font un bon jeu.
  dealt: La liste est répartie entre les trains. Pour la donner en entier à chacun, ajoutez --no-deal.
  not_pictures: "Fichiers ignorés, car ce ne sont pas des images : {names:list}"
  sheet: La feuille `{name}` a été lue.
  separator: "Les cellules sont séparées par `{mark}`."
  header: "La ligne {row} est l’en-tête."
  no_header: "Le tableau n’a pas d’en-tête."
  column_as: "Colonne {column} : {role}."
  in_language: "{role} ({language})"
  pasted: "Les images collées sont enregistrées dans {folder}. Gardez ce dossier avec le jeu."
  overrule: "Si c’est faux, utilisez --columns, --rows, --sheet, --separator, --header ou --no-header."
  mended:
    left_out: "{origin} : {cause} ; cet élément est donc ignoré"
    blank: "{origin} : {cause} ; le wagon reste donc vide, pour y dessiner"
    as_text: "{origin} : {cause}, donc le wagon le porte sous forme de texte"
    no_label: "{origin} : {cause} ; le wagon montre donc son numéro"
    letters_dropped: "{origin} : {cause} ; cela est donc retiré de la légende"
    no_caption: "{origin} : {cause} ; la légende est donc omise"
    title: "{cause} ; le titre est donc `{title}`"
  could_deal: C’est un long train pour de jeunes enfants. Pour répartir la liste entre les trains, ajoutez --deal.
  not_dealt: "La liste n’est pas répartie : aux paires, les trains doivent se correspondre, et une ligne qui nomme son train y reste."
playtest:
  heading:
    everything: "{title} : {games} entre {players} robots qui retiennent tout."
    some: "{title} : {games} entre {players} robots qui retiennent les {memory} dernières tuiles."
    nothing: "{title} : {games} entre {players} robots qui ne retiennent rien."
  heading_alone:
    everything: "{title} : {games} ; un robot qui retient tout."
    some: "{title} : {games} ; un robot qui retient les {memory} dernières tuiles."
    nothing: "{title} : {games} ; un robot qui ne retient rien."
  heading_with_variant:
    everything: "{title} : {games} entre {players} robots qui retiennent tout, avec la variante « la même image »."
    some: "{title} : {games} entre {players} robots qui retiennent les {memory} dernières tuiles, avec la variante « la même image »."
    nothing: "{title} : {games} entre {players} robots qui ne retiennent rien, avec la variante « la même image »."
  games:
    one: "{n} partie"
    other: "{n} parties"
  turns: "Tours : moyenne {mean:.1f}, médiane {median}, 90e centile {p90}"
  time: "Durée : environ {minutes} min, à {seconds} secondes par tuile retournée (estimation)"
  won: "Gagnées avant la nuit : {share:.0%}"
  wins_by_seat: "Victoires par place :   {shares:list}"
  wins_by_colour: "Victoires par couleur : {shares:list}"
  unfinished: "Parties inachevées : {count}"
  none_ended: Aucune partie ne s’est terminée. Mettez moins de trains ou moins de wagons.
  advantage: "Avantage côté {trains:and} : on gagne {with_it:.0%} des parties avec un tel train, contre {with_another:.0%} avec un autre."
  no_advantage: Aucun train n’est nettement avantagé dans ces parties.
  unequal: Les trains n’ont pas la même longueur. Pour un jeu équitable, donnez à tous le même nombre de wagons.
  seat: C’est à la place {seat} qu’on gagne le plus souvent. Donnez-la au plus jeune.
  without_spares: Si les trains en trop restent dans la boîte, une partie dure {fewer} tours au lieu de {turns}.
  shorter_without_spares: Si les trains en trop restent dans la boîte, une partie dure {fewer} tours au lieu de {turns}, soit {cut:.0%} de moins.
pictures:
  type_this: Tapez ceci
  or_this: Ou ceci
  to_see: Pour les voir, ajoutez --sheet pictures.pdf
  none: Aucune image n’a un nom proche de `{word}`. Essayez un mot plus simple, ou prenez une photo.
calibrate:
  print: "Imprimez la feuille sur du papier {paper} fin : 100 %, recto verso, bord long."
  then: Suivez les étapes indiquées, puis enregistrez les valeurs relevées avec `lokogen printer`.
printer:
  saved: "Réglages enregistrés dans {path} :"
  used: Ils servent pour chaque jeu, sauf si son fichier ou une option en décide autrement.
  nothing: Rien n’est enregistré. `lokogen calibrate` crée une feuille de test qui indique quoi enregistrer.
export:
  wrote_one: "Fichier enregistré dans {folder} : {first}"
  wrote_more: "Fichiers enregistrés dans {folder} : {first} et {more} de plus"
  rgb: "Chaque page fait {size} mm avec {bleed} mm de fond perdu. Dites à l’imprimeur que les couleurs sont en RGB."
  cut_size: "Après l’import de {name}, vérifiez que les traits mesurent {width} × {height} mm, à {left} mm de la gauche et {top} mm du haut."
  play: "Ouvrez-le dans un navigateur, sur un ordinateur ou un appareil Android. Il n’a pas besoin d’internet. Un iPad ou un iPhone ne peut pas lancer un fichier : utilisez `lokogen play --share`."
  wall: Affichez les pages dans l’ordre, de gauche à droite. Si l’imprimante laisse un bord blanc, repliez-le, et les rails se rejoignent.
  tts_copy: Copiez deck.json dans le dossier Saves/Saved Objects de Tabletop Simulator, et laissez les images ici.
  tts_online: "Pour jouer en ligne, mettez les images en ligne et donnez --url, ou utilisez Upload All dans le Cloud Manager du jeu."
  tts_untried: Le format suit la documentation de Tabletop Simulator. Il n’a pas été essayé dans ce logiciel.
  deck: On l’ouvre avec `lokogen new mon.yaml --from {name}`, ou en le déposant dans le studio. Il ne contient de vos photos que ce que montrent les tuiles.
  deck_whole: On l’ouvre avec `lokogen new mon.yaml --from {name}`, ou en le déposant dans le studio. Vos photos y sont entières, non recadrées.
play:
  shared: Sur une tablette reliée au même Wi-Fi, visez le code avec l’appareil photo, ou ouvrez {address}
  firewall: "Si la tablette n’ouvre pas le jeu, le pare-feu le bloque peut-être. Si vous avez répondu Annuler à sa question, autorisez lokogen ou Python dans ses réglages."
  until: Sur ce réseau, toute personne qui a l’adresse peut voir les tuiles. Ctrl-C arrête le partage.
studio:
  address: Le studio est à l’adresse {address}
  saving: Chaque modification est aussitôt enregistrée dans le fichier du jeu. Ctrl+C arrête le studio.
  wrong_address: Ouvrez l’adresse affichée par `lokogen studio`.
