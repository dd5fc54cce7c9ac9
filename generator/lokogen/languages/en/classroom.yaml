# How bingo is won, on its cards and the caller's sheet, and advice for whoever prints them.
win:
  card: Cover the whole card to win.
  line: Cover a whole row or column to win.
same_cards: "Children with the same card win together: up to {together} at once. For every card to be different, the deck needs {needs} different wagons, and it has {has}."
colouring:
  child: "Colour your own train!"
  adult: "For a grown-up: photograph the whole page, with its four black squares, and give the photo to lokogen."
  next: "When it is coloured, photograph the page and write `theme: {{coloured: photo.jpg}}` in the deck."
worksheets:
  name: "Name:"
  say: "Point to each one, and say it."
  join: "Draw a line to join each pair."
  trace: "Trace it. Then write it yourself."
  colour: "Colour the train."
  first_sound: "Say the word. Write its first sound."
  order: "Cut out the wagons. Stick them in order."
  answers: "Answers"
  page: "Page {number}"
  left_out:
    join: "There is no sheet for joining, which needs two or more loads with different words, answers or partners."
    trace: "There is no sheet for tracing, which needs words or numbers that fit on its lines."
    first-sound: "There is no sheet of first sounds, which needs pictures with words."
    order: "There is no sheet for ordering, which needs two or more wagons that have an order, and paper with room to cut them out."
  too_long: "These are too long to trace, and were left out: {words:list}"
