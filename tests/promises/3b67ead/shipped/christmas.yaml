# A holiday deck: the winter theme, and one driver for every train.
title: The Christmas Train
theme: winter
colours: [red, green, blue, yellow]
locomotives:
  - {picture: Santa, caption: Ho ho ho!}
wagons:
  - Christmas tree
  - {picture: present, count: 3}
  - snowman
  - sledge
  - {picture: cookie, count: 2}
  - {picture: deer, caption: reindeer}
  - {picture: candle, count: 3}
bonus: [star, bell]
