# `label` shows a letter in place of the number. Two trains keep so long a game playable.
title: The Alphabet Express
colours: [orange, blue]
wagons:
  - {label: A, picture: apple}
  - {label: B, picture: ball}
  - {label: C, picture: cat}
  - {label: D, picture: dog}
  - {label: E, picture: elephant}
  - {label: F, picture: fish}
  - {label: G, picture: goat}
  - {label: H, picture: house}
  - {label: I, picture: igloo}
  - {label: J, picture: jellyfish}
  - {label: K, picture: kite}
  - {label: L, picture: lion}
  - {label: M, picture: monkey}
  - {label: N, picture: nest}
  - {label: O, picture: octopus}
  - {label: P, picture: pig}
  - {label: Q, picture: queen}
  - {label: R, picture: rabbit}
  - {label: S, picture: sun}
  - {label: T, picture: turtle}
  - {label: U, picture: umbrella}
  - {label: V, picture: violin}
  - {label: W, picture: whale}
  - {label: X, picture: xylophone}
  - {label: "Y", picture: yo-yo}
  - {label: Z, picture: zebra}
bonus: [book, pencil]
