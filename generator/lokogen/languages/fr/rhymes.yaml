# Model-written for this language, since rhymes cannot be translated.
title: Le train des rimes
language: fr
theme: castle
rules:
  game: pairs
  goal: Trouve deux images dont les noms riment.
colours:
  - name: rouge
    wagons: [chat, bateau, lapin, cochon, mouche, abeille]
  - name: bleu
    wagons: [rat, gâteau, sapin, ballon, douche, oreille]
bonus: [chevalier, couronne]
