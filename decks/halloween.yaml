# Nothing here is frightening: a smiling ghost pulls pumpkins, in the halloween theme.
title: The Little Ghost Train
theme: halloween
colours: [orange, purple, green]
wagons: [owl, black cat, broom, toffee apple, wand, lollipop]
