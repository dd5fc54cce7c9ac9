# The machines come in the order of the work: clear, dig, cart away, pour, lift and roll.
title: On the Building Site
theme: building-site
colours: [red, green, blue]
wagons:
  - bulldozer
  - digger
  - dump truck
  - cement mixer
  - {picture: crane truck, caption: crane}
  - road roller
bonus: [bricks, house]
