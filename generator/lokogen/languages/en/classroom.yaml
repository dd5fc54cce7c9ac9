# How bingo is won, on its cards and the caller's sheet, and advice for whoever prints them.
win:
  card: Cover the whole card to win.
  line: Cover a whole row or column to win.
same_cards: "Children with the same card win together: up to {together} at once. For every card to be different, the deck needs {needs} different wagons, and it has {has}."
