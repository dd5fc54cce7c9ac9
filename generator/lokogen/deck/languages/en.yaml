name: English
also: [english]
code_page: cp1252   # what Windows saves plain text in, where this language is spoken
decimal_mark: "."
# The first form whose rule holds is used, or else `other`.
plurals:
  one: {is: [1]}

# `train` is the train's name as the subject of a sentence; `also` lists other words to accept.
colours:
  red: {name: red, train: the red train}
  yellow: {name: yellow, train: the yellow train}
  green: {name: green, train: the green train}
  blue: {name: blue, train: the blue train}
  orange: {name: orange, train: the orange train}
  purple: {name: purple, train: the purple train, also: [violet]}
  pink: {name: pink, train: the pink train}
  brown: {name: brown, train: the brown train}
  turquoise: {name: turquoise, train: the turquoise train}
  black: {name: black, train: the black train}
  grey: {name: grey, train: the grey train, also: [gray]}
  lime: {name: lime, train: the lime train, also: [lime green]}
own_colour_train: the “{name}” train
symbols:
  heart: {name: heart, train: the heart train}
  star: {name: star, train: the star train}
  leaf: {name: leaf, train: the leaf train}
  drop: {name: drop, train: the drop train, also: [raindrop]}
  sun: {name: sun, train: the sun train}
  moon: {name: moon, train: the moon train}
  flower: {name: flower, train: the flower train}
  square: {name: square, train: the square train}
  diamond: {name: diamond, train: the diamond train}
  bolt: {name: bolt, train: the bolt train, also: [lightning]}
  cross: {name: cross, train: the cross train, also: [plus]}
  triangle: {name: triangle, train: the triangle train}
  circle: {name: circle, train: the circle train, also: [ring, dot]}
themes:
  plain: {name: plain}
  meadow: {name: meadow}
  winter: {name: winter}
  night: {name: night}
  seaside: {name: seaside, also: [sea]}
# Words for `picture` that leave the wagon empty.
blank: [blank, empty]
