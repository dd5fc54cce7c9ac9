win:
  card: Couvre tout le carton pour gagner.
  line: Couvre toute une ligne ou une colonne pour gagner.
same_cards: "Les enfants qui ont le même carton gagnent ensemble : jusqu’à {together} à la fois. Pour que tous les cartons diffèrent, il faut {needs} wagons différents, et il y en a {has}."
colouring:
  child: "Colorie ton propre train !"
  adult: "Pour l’adulte : photographiez toute la page, avec ses quatre carrés noirs, et donnez la photo à lokogen."
  next: "Une fois la page coloriée, photographiez-la et écrivez `theme: {{coloured: photo.jpg}}` dans le fichier du jeu."
worksheets:
  name: "Prénom :"
  say: "Montre et nomme ce que tu vois."
  join: "Relie ce qui va ensemble."
  trace: "Repasse sur le modèle, puis écris à ton tour."
  colour: "Colorie le train."
  first_sound: "Dis le mot. Écris son premier son."
  order: "Découpe les wagons. Colle-les dans l’ordre."
  answers: "Corrigé"
  page: "Page {number}"
  left_out:
    join: "Il n’y a pas de fiche à relier, car il faut au moins deux chargements avec des mots, des résultats ou des partenaires différents."
    trace: "Il n’y a pas de fiche à repasser, car il faut des mots ou des nombres qui tiennent sur les lignes."
    first-sound: "Il n’y a pas de fiche sur le premier son, car il faut des images avec des mots."
    order: "Il n’y a pas de fiche à remettre en ordre, car il faut au moins deux wagons qui ont un ordre, et un papier assez grand pour les découper."
  too_long: "Ces textes sont trop longs à repasser et ont été omis : {words:list}"
