# The classic game: four trains of ten wagons, loaded as in Julian Tuwim's poem "Lokomotywa".
title: The Locomotive
story: >-
  Early one morning, a little engine woke up and stretched its wheels. “There is a fair by the
  sea today,” it puffed, “and I shall take everyone who wants to go!”
colours: [red, yellow, green, blue]
wagons:
  - picture: cow
    count: 2
    verse: First came two cows. “Moo! Is there a seat by the window?”
  - picture: horse
    count: 2
    verse: Next came two horses, who were glad to let someone else do the pulling.
  - picture: hungry men
    verse: Then some hungry men climbed in. “Is it lunchtime yet?” It was seven o’clock.
  - picture: bananas
    count: 2
    verse: So the bananas went right behind them. Hold on tight, bananas!
  - picture: piano
    count: 6
    caption: grand pianos
    verse: "Six pianos rolled aboard. At every bump they sang: plink, plonk, plunk!"
  - picture: cannon
    verse: The old cannon came too. It promised to fire nothing but confetti.
  - picture: [table, wardrobe]
    caption: tables and wardrobes
    verse: The tables were for the picnic. And the wardrobes? For everyone’s party hats!
  - picture: [elephant, bear, giraffe, giraffe]
    caption: "elephant, bear and giraffes"
    verse: “Breathe in!” said the bear to the elephant. “Tunnel!” cried the giraffes, and ducked.
  - picture: pig
    count: 2
    verse: Two pigs came running, late and muddy. “Wait for us! Oink, oink!”
  - picture: [trunk, crate]
    caption: trunks and crates
    verse: Last came the trunks and crates, full of surprises. Toot, toot! And off they all went to the sea.
