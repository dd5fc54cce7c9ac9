# The wagons tell a treasure hunt, and the bonus tiles are the treasure.
title: The Treasure Train
theme: pirates
colours: [red, yellow, blue]
locomotives:
  - caption: Ahoy!
wagons: [treasure map, pirate ship, shark, island, parrot, spade]
bonus: [treasure, diamond]
