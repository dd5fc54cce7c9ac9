win:
  card: Couvre tout le carton pour gagner.
  line: Couvre toute une ligne ou une colonne pour gagner.
same_cards: "Les enfants qui ont le même carton gagnent ensemble : jusqu’à {together} à la fois. Pour que tous les cartons diffèrent, il faut {needs} wagons différents, et il y en a {has}."
colouring:
  child: "Colorie ton propre train !"
  adult: "Pour l’adulte : photographiez toute la page, avec ses quatre carrés noirs, et donnez la photo à lokogen."
  next: "Une fois la page coloriée, photographiez-la et écrivez `theme: {{coloured: photo.jpg}}` dans le fichier du jeu."
