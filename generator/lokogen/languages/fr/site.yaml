# Model-translated from en/site.yaml.
title: Jeux de mémoire sur rails
lead: Choisissez un jeu. Jouez ici, à l’écran, ou imprimez-le, découpez-le et jouez autour de la table.
languages: Langue
age: dès {age} ans
play: Jouer
print: Imprimer en {paper}
tiles: Tuiles
rules_print: Livret
rules: Lire les règles
printing: Imprimez les tuiles à 100 %, sans ajuster à la page. Le livret explique comment fabriquer le jeu. Imprimez-le en recto verso, sur le bord court, puis pliez-le.
time: Les durées sont estimées avec des joueurs simulés.
wording: Le texte français a été traduit par un modèle de langage.
licences: Licences
