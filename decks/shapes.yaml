# A number counts its shape's sides, or the star's points. No train's symbol is one of the shapes.
title: The Shape Train
colours: [orange, green, blue]
wagons: [{picture: 🔵, caption: circle}, heart, triangle, square, star, hexagon]
bonus: [oval, rectangle]
