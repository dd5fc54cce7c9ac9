# How bingo is won, on its cards and the caller's sheet, and advice for whoever prints them.
win:
  card: Cover the whole card to win.
  line: Cover a whole row or column to win.
same_cards: "Children with the same card win together: up to {together} at once. For every card to be different, the deck needs {needs} different wagons, and it has {has}."
colouring:
  child: "Colour your own train!"
  adult: "For a grown-up: photograph the whole page, with its four black squares, and give the photo to lokogen."
  next: "When it is coloured, photograph the page and write `theme: {{coloured: photo.jpg}}` in the deck."
