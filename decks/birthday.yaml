# A game to give: put the child's name in the `dedication`, which is on the cover and the lid.
title: The Birthday Train
dedication: Happy birthday, with lots of love!
theme: birthday
story: >-
  Toot, toot! What is that, coming round the bend? It is the birthday train! It comes just once
  a year, and today it is coming for you.
colours: [red, yellow, green, blue]
wagons:
  - picture: birthday cake
    verse: It brings one big cake. Take a deep breath, and make a wish!
  - picture: present
    count: 2
    verse: It brings two presents. One rattles and one rustles. What can they be?
  - picture: balloon
    count: 3
    verse: It brings three balloons. Hold on tight, or the wagon will fly away!
  - picture: cupcake
    count: 4
    verse: And it brings four cupcakes, to share with your friends. Happy birthday!
bonus: [crown, confetti]
