# A whale pulls shells full of sea creatures, in the underwater theme.
title: The Whale Express
theme: underwater
colours: [red, yellow, blue]
wagons: [fish, crab, seahorse, shark, jellyfish, dolphin]
