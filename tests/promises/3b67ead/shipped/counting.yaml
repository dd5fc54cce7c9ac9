# `count` puts as many things in each wagon as its number says.
title: Count to Ten
theme: meadow
colours: [red, yellow, blue, purple]
wagons:
  - {picture: teddy, caption: one}
  - {picture: duck, count: 2, caption: two}
  - {picture: apple, count: 3, caption: three}
  - {picture: car, count: 4, caption: four}
  - {picture: tropical fish, count: 5, caption: five}
  - {picture: cupcake, count: 6, caption: six}
  - {picture: ladybird, count: 7, caption: seven}
  - {picture: ball, count: 8, caption: eight}
  - {picture: strawberry, count: 9, caption: nine}
  - {picture: present, count: 10, caption: ten}
bonus: [trophy, medal]
