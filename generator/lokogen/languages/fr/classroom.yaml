win:
  card: Couvre tout le carton pour gagner.
  line: Couvre toute une ligne ou une colonne pour gagner.
same_cards: "Les enfants qui ont le même carton gagnent ensemble : jusqu’à {together} à la fois. Pour que tous les cartons diffèrent, il faut {needs} wagons différents, et il y en a {has}."
