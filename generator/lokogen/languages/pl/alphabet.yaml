# Model-translated: this language's own edition of decks/alphabet.yaml.
# Ą, Ć, Ę, Ń, Ó and Y are inside their words.
title: Pociąg z literkami
language: pl
colours: [pomarańczowy, niebieski]
wagons:
  - {label: A, picture: arbuz}
  - {label: Ą, picture: wąż}
  - {label: B, picture: balon}
  - {label: C, picture: cytryna}
  - {label: Ć, picture: liść}
  - {label: D, picture: dom}
  - {label: E, picture: elf}
  - {label: Ę, picture: gęś}
  - {label: F, picture: foka}
  - {label: G, picture: gruszka}
  - {label: H, picture: huśtawka}
  - {label: I, picture: indyk}
  - {label: J, picture: jabłko}
  - {label: K, picture: kot}
  - {label: L, picture: lody}
  - {label: Ł, picture: łódka}
  - {label: M, picture: motyl}
  - {label: N, picture: nożyczki}
  - {label: Ń, picture: słoń}
  - {label: O, picture: okulary}
  - {label: Ó, picture: królik}
  - {label: P, picture: pies}
  - {label: R, picture: rower}
  - {label: S, picture: sowa}
  - {label: Ś, picture: ślimak}
  - {label: T, picture: traktor}
  - {label: U, picture: ucho}
  - {label: W, picture: wiewiórka}
  - {label: "Y", picture: ryba}
  - {label: Z, picture: zebra}
  - {label: Ź, picture: źrebak}
  - {label: Ż, picture: żaba}
bonus: [książka, ołówek]
