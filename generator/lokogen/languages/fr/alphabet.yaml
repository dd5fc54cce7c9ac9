# Model-translated: this language's own edition of decks/alphabet.yaml.
title: Le train de l’alphabet
language: fr
colours: [orange, bleu]
wagons:
  - {label: A, picture: avion}
  - {label: B, picture: ballon}
  - {label: C, picture: canard}
  - {label: D, picture: dauphin}
  - {label: E, picture: escargot}
  - {label: F, picture: fraise}
  - {label: G, picture: gâteau}
  - {label: H, picture: hibou}
  - {label: I, picture: igloo}
  - {label: J, picture: jus}
  - {label: K, picture: kangourou}
  - {label: L, picture: lion}
  - {label: M, picture: maison}
  - {label: N, picture: nuage}
  - {label: O, picture: orange}
  - {label: P, picture: pomme}
  - {label: Q, dice: 4, caption: quatre}
  - {label: R, picture: robot}
  - {label: S, picture: soleil}
  - {label: T, picture: tortue}
  - {label: U, picture: usine}
  - {label: V, picture: vache}
  - {label: W, picture: wagon}
  - {label: X, picture: xylophone}
  - {label: "Y", picture: yoyo}
  - {label: Z, picture: zèbre}
bonus: [livre, crayon]
