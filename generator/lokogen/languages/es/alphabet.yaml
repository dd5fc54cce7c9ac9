# Model-translated: this language's own edition of decks/alphabet.yaml.
# Ñ and W are inside their words.
title: El tren del abecedario
language: es
colours: [naranja, azul]
wagons:
  - {label: A, picture: abeja}
  - {label: B, picture: ballena}
  - {label: C, picture: casa}
  - {label: D, picture: delfín}
  - {label: E, picture: elefante}
  - {label: F, picture: fresa}
  - {label: G, picture: gato}
  - {label: H, picture: helado}
  - {label: I, picture: iglú}
  - {label: J, picture: jirafa}
  - {label: K, picture: koala}
  - {label: L, picture: león}
  - {label: M, picture: manzana}
  - {label: N, picture: nube}
  - {label: Ñ, picture: piña}
  - {label: O, picture: oso}
  - {label: P, picture: perro}
  - {label: Q, picture: queso}
  - {label: R, picture: rana}
  - {label: S, picture: sol}
  - {label: T, picture: tortuga}
  - {label: U, picture: uvas}
  - {label: V, picture: vaca}
  - {label: W, picture: kiwi}
  - {label: X, picture: xilófono}
  - {label: "Y", picture: yoyó}
  - {label: Z, picture: zanahoria}
bonus: [libro, lápiz]
