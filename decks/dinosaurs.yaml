# Long names to learn, from the egg to T. rex, in the jungle theme.
title: The Dinosaur Train
theme: jungle
colours: [red, yellow, blue, purple]
wagons:
  - dinosaur egg
  - triceratops
  - stegosaurus
  - {picture: dinosaur, caption: diplodocus}
  - velociraptor
  - ankylosaurus
  - spinosaurus
  - T. rex
bonus: [volcano, bone]
