# Blank wagons for a child's own drawings. Low ink leaves white paper to colour in.
title: My Own Train
colours: [red, yellow, green, blue]
locomotives: [blank]
wagons: [blank, blank, blank, blank]
bonus: [crayon, paints]
print:
  ink: low
