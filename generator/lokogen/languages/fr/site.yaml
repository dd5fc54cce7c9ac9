# Model-translated from en/site.yaml.
title: Jeux de mémoire sur rails
lead: Choisissez un jeu. Jouez ici, à l’écran, ou imprimez-le, découpez-le et jouez autour de la table.
languages: Langue
age: dès {age} ans
by_age: Âge
by_game: Jeu
any: tous
none: Aucun jeu ne correspond aux deux choix.
play: Jouer
print: Imprimer en {paper}
tiles: Tuiles
rules_print: Livret
rules: Lire les règles
printing: Imprimez les tuiles sur du carton à 100 %, jamais « ajuster à la page », en recto verso sur le bord long. Imprimez le livret en recto verso sur le bord court, et pliez-le.
time: Les durées sont estimées avec des joueurs simulés.
wording: Le texte français a été traduit par un modèle de langage.
licences: Licences
own_game: "Créez votre propre jeu"
too_old: "lokogen a besoin d’un navigateur plus récent, avec JavaScript. Mettez le vôtre à jour, ou ouvrez cette page dans un Chrome, Edge, Firefox ou Safari récent."

studio:
  loading: "Préparation…"
  status.saved: "Enregistré dans ce navigateur"
  status.offline: "Pas de connexion"
  start.about: "Quel que soit votre point de départ, vous obtenez un jeu complet, prêt à imprimer. Vos photos ne quittent jamais cet appareil."
  own.folder: "Ils ne sont gardés que dans ce navigateur. Enregistrez-en une copie de temps en temps."
  folder: "Le jeu lui-même reste dans ce navigateur."
  no_deck: "Aucun jeu ne s’appelle {name} dans ce navigateur."
  refused.offline: "Il manque une partie de lokogen qui n’a pas encore été téléchargée. Connectez-vous à Internet et rechargez la page."
  refused.crashed: "C’était trop pour cet appareil. Vos jeux sont intacts. Essayez avec moins de photos, ou de plus petites."
  trouble.not_loaded: "lokogen n’a pas pu être chargé. Vérifiez la connexion et rechargez la page."
  trouble.other_tab: "lokogen est ouvert dans un autre onglet. Fermez-le, et celui-ci continuera."
  trouble.no_store: "Ce navigateur ne laisse rien garder à lokogen. Enregistrez une copie avant de fermer la page."
  store: "Où sont vos jeux"
  store.about: "Vos jeux et vos photos sont gardés dans ce navigateur, sur cet appareil, et ne sont envoyés nulle part. Une copie enregistrée les contient tous, avec les photos d’origine."
  store.fleeting: "Le navigateur n’a pas promis de les garder."
  store.private: "Effacer les données du navigateur les supprime, et une fenêtre privée les oublie en se fermant."
  store.full: "Le stockage du navigateur est plein : vos dernières modifications ne sont que sur cette page. Enregistrez une copie ou libérez de la place."
  copy.save: "Enregistrer une copie"
  copy.open: "Ouvrir une copie"
  copy.opened: "La copie est ouverte. Nombre de jeux : {n}. Rien n’a été remplacé."
  install: "Installer sur cet appareil"
  to_gallery: "Des jeux prêts à imprimer"
  sharing: "Envoyer un lien"
  link.for: "Le lien sert à"
  link.for.play: "Jouer"
  link.for.copy: "Ouvrir une copie"
  link.copy: "Copier le lien"
  link.copied: "Copié"
  link.about: "Tout le jeu est dans le lien : aucun serveur ne le voit. Après une modification, il faut un nouveau lien."
  link.too_long: "Ce jeu est trop long pour un code QR, mais le lien fonctionne."
  licences: "Licences"
  removal: "Supprimer un jeu…"
  removal.sure: "Supprimer définitivement « {title} », avec ses photos et ses anciennes versions ?"
