# The wagons tell a treasure hunt, and the bonus tiles are the treasure.
title: The Treasure Train
theme: pirates
story: >-
  “Ahoy!” shouted the captain. “Somewhere there is treasure, and this train is going to find it.
  Who is coming with me?”
colours: [red, yellow, blue]
locomotives:
  - caption: Ahoy!
wagons:
  - picture: treasure map
    verse: In an old boot they found a map. On the map was a big cross.
  - picture: pirate ship
    verse: They hoisted the sail of their pirate ship. Heave-ho, and away!
  - picture: shark
    verse: A shark swam up, with ever so many teeth. But he only wanted to smile.
  - picture: island
    verse: “Land ahoy!” There lay an island, just like the one on the map.
  - picture: parrot
    verse: “Dig here! Dig here!” squawked the parrot, who could never keep a secret.
  - picture: spade
    verse: In went the spade. Dig, dig, dig… clunk! What do you think was in the chest?
bonus: [treasure, diamond]
