# From no corners to six. No train here has a star or a heart for its symbol.
title: The Shape Train
colours: [orange, green, blue]
wagons: [{picture: 🔵, caption: circle}, oval, triangle, square, rectangle, hexagon]
bonus: [star, heart]
