# What `lokogen check` made of each deck. A caption, ink or symbol is here only if it was typed.
shipped/alphabet.yaml:
  title: The Alphabet Express
  language: en
  theme: plain
  players: [2, 2]
  tile_size: 45.0
  sheets: 3
  trains:
  - colour: orange
    locomotive: {pictures: '?'}
    wagons: &same1
    - {number: 1, label: A, pictures: '?'}
    - {number: 2, label: B, pictures: '?'}
    - {number: 3, label: C, pictures: '?'}
    - {number: 4, label: D, pictures: '?'}
    - {number: 5, label: E, pictures: '?'}
    - {number: 6, label: F, pictures: '?'}
    - {number: 7, label: G, pictures: '?'}
    - {number: 8, label: H, pictures: '?'}
    - {number: 9, label: I, pictures: '?'}
    - {number: 10, label: J, pictures: '?'}
    - {number: 11, label: K, pictures: '?'}
    - {number: 12, label: L, pictures: '?'}
    - {number: 13, label: M, pictures: '?'}
    - {number: 14, label: N, pictures: '?'}
    - {number: 15, label: O, pictures: '?'}
    - {number: 16, label: P, pictures: '?'}
    - {number: 17, label: Q, pictures: '?', caption: queen}
    - {number: 18, label: R, pictures: '?'}
    - {number: 19, label: S, pictures: '?'}
    - {number: 20, label: T, pictures: '?'}
    - {number: 21, label: U, pictures: '?'}
    - {number: 22, label: V, pictures: '?'}
    - {number: 23, label: W, pictures: '?'}
    - {number: 24, label: X, pictures: '?'}
    - {number: 25, label: Y, pictures: '?'}
    - {number: 26, label: Z, pictures: '?'}
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same1
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
shipped/bedtime.yaml:
  title: The Night Train
  language: en
  theme: night
  players: [2, 3]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: yellow
    locomotive: {pictures: '?'}
    wagons: &same2
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '?'}
    - {number: 3, label: '3', pictures: '?'}
    - {number: 4, label: '4', pictures: '?'}
    - {number: 5, label: '5', pictures: '?'}
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same2
  - colour: red
    locomotive: {pictures: '?'}
    wagons: *same2
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
shipped/christmas.yaml:
  title: The Christmas Train
  language: en
  theme: winter
  players: [2, 4]
  tile_size: 45.0
  sheets: 2
  trains:
  - colour: red
    locomotive: {pictures: '?', caption: Ho ho ho!}
    wagons: &same3
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '? ? ?'}
    - {number: 3, label: '3', pictures: '?'}
    - {number: 4, label: '4', pictures: '?'}
    - {number: 5, label: '5', pictures: '? ?'}
    - {number: 6, label: '6', pictures: '?', caption: reindeer}
    - {number: 7, label: '7', pictures: '? ? ?'}
  - colour: green
    locomotive: {pictures: '?', caption: Ho ho ho!}
    wagons: *same3
  - colour: blue
    locomotive: {pictures: '?', caption: Ho ho ho!}
    wagons: *same3
  - colour: yellow
    locomotive: {pictures: '?', caption: Ho ho ho!}
    wagons: *same3
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
shipped/counting.yaml:
  title: Count to Ten
  language: en
  theme: meadow
  players: [2, 4]
  tile_size: 45.0
  sheets: 2
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons: &same4
    - {number: 1, label: '1', pictures: '?', caption: one}
    - {number: 2, label: '2', pictures: '? ?', caption: two}
    - {number: 3, label: '3', pictures: '? ? ?', caption: three}
    - {number: 4, label: '4', pictures: '? ? ? ?', caption: four}
    - {number: 5, label: '5', pictures: '? ? ? ? ?', caption: five}
    - {number: 6, label: '6', pictures: '? ? ? ? ? ?', caption: six}
    - {number: 7, label: '7', pictures: '? ? ? ? ? ? ?', caption: seven}
    - {number: 8, label: '8', pictures: '? ? ? ? ? ? ? ?', caption: eight}
    - {number: 9, label: '9', pictures: '? ? ? ? ? ? ? ? ?', caption: nine}
    - {number: 10, label: '10', pictures: '? ? ? ? ? ? ? ? ? ?', caption: ten}
  - colour: yellow
    locomotive: {pictures: '?'}
    wagons: *same4
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same4
  - colour: purple
    locomotive: {pictures: '?'}
    wagons: *same4
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
shipped/draw-your-own.yaml:
  title: My Own Train
  language: en
  theme: plain
  players: [2, 4]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: red
    locomotive: {pictures: ''}
    wagons: &same5
    - {number: 1, label: '1', pictures: ''}
    - {number: 2, label: '2', pictures: ''}
    - {number: 3, label: '3', pictures: ''}
    - {number: 4, label: '4', pictures: ''}
  - colour: yellow
    locomotive: {pictures: ''}
    wagons: *same5
  - colour: green
    locomotive: {pictures: ''}
    wagons: *same5
  - colour: blue
    locomotive: {pictures: ''}
    wagons: *same5
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
shipped/farm.yaml:
  title: On the Farm
  language: en
  theme: meadow
  players: [2, 2]
  tile_size: 60.0
  sheets: 1
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons: &same6
    - {number: 1, label: '1', pictures: '?', caption: moo!}
    - {number: 2, label: '2', pictures: '?', caption: baa!}
    - {number: 3, label: '3', pictures: '?', caption: oink!}
    - {number: 4, label: '4', pictures: '?', caption: quack!}
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same6
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
shipped/locomotive.yaml:
  title: The Locomotive
  language: en
  theme: plain
  players: [2, 4]
  tile_size: 45.0
  sheets: 2
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons: &same7
    - {number: 1, label: '1', pictures: '? ?'}
    - {number: 2, label: '2', pictures: '? ?'}
    - {number: 3, label: '3', pictures: '?'}
    - {number: 4, label: '4', pictures: '? ?'}
    - {number: 5, label: '5', pictures: '? ? ? ? ? ?', caption: grand pianos}
    - {number: 6, label: '6', pictures: '?'}
    - {number: 7, label: '7', pictures: '? ?', caption: tables and wardrobes}
    - {number: 8, label: '8', pictures: '? ? ? ?', caption: 'elephant, bear and giraffes'}
    - {number: 9, label: '9', pictures: '? ?'}
    - {number: 10, label: '10', pictures: '? ?', caption: trunks and crates}
  - colour: yellow
    locomotive: {pictures: '?'}
    wagons: *same7
  - colour: green
    locomotive: {pictures: '?'}
    wagons: *same7
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same7
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
shipped/lokomotywa.yaml:
  title: Lokomotywa
  language: pl
  theme: plain
  players: [2, 4]
  tile_size: 45.0
  sheets: 2
  trains:
  - colour: czerwony
    locomotive: {pictures: '?'}
    wagons: &same8
    - {number: 1, label: '1', pictures: '? ?'}
    - {number: 2, label: '2', pictures: '? ?'}
    - {number: 3, label: '3', pictures: '?'}
    - {number: 4, label: '4', pictures: '? ?'}
    - {number: 5, label: '5', pictures: '? ? ? ? ? ?'}
    - {number: 6, label: '6', pictures: '?'}
    - {number: 7, label: '7', pictures: '? ?', caption: stoły i szafy}
    - {number: 8, label: '8', pictures: '? ? ? ?', caption: 'słoń, niedźwiedź i żyrafy'}
    - {number: 9, label: '9', pictures: '? ?', caption: świnie}
    - {number: 10, label: '10', pictures: '? ?', caption: kufry i skrzynie}
  - colour: żółty
    locomotive: {pictures: '?'}
    wagons: *same8
  - colour: zielony
    locomotive: {pictures: '?'}
    wagons: *same8
  - colour: niebieski
    locomotive: {pictures: '?'}
    wagons: *same8
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
shipped/seaside.yaml:
  title: By the Sea
  language: en
  theme: seaside
  players: [2, 3]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: coral
    ink: '#f2643c'
    symbol: sun
    locomotive: {pictures: '?'}
    wagons: &same9
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '?'}
    - {number: 3, label: '3', pictures: '?'}
    - {number: 4, label: '4', pictures: '? ? ?', caption: fish}
    - {number: 5, label: '5', pictures: '?'}
    - {number: 6, label: '6', pictures: '? ?', caption: beach toys}
  - colour: navy
    ink: '#1d3f8f'
    symbol: drop
    locomotive: {pictures: '?'}
    wagons: *same9
  - colour: sand
    ink: '#f7d44a'
    symbol: star
    locomotive: {pictures: '?'}
    wagons: *same9
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
shipped/week.yaml:
  title: Days of the Week
  language: en
  theme: plain
  players: [2, 3]
  tile_size: 45.0
  sheets: 2
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons: &same10
    - {number: 1, label: Monday, pictures: '?', caption: off to school}
    - {number: 2, label: Tuesday, pictures: '?', caption: we paint}
    - {number: 3, label: Wednesday, pictures: '?', caption: we play}
    - {number: 4, label: Thursday, pictures: '?', caption: we make music}
    - {number: 5, label: Friday, pictures: '? ?', caption: we bake}
    - {number: 6, label: Saturday, pictures: '?', caption: we ride}
    - {number: 7, label: Sunday, pictures: '? ?', caption: we visit}
  - colour: green
    locomotive: {pictures: '?'}
    wagons: *same10
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same10
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
shipped/zoo.yaml:
  title: Off to the Zoo
  language: en
  theme: plain
  players: [2, 4]
  tile_size: 45.0
  sheets: 2
  trains:
  - colour: orange
    locomotive: {pictures: '?', caption: Tilly}
    wagons: &same11
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '?'}
    - {number: 3, label: '3', pictures: '? ?'}
    - {number: 4, label: '4', pictures: '?'}
    - {number: 5, label: '5', pictures: '?'}
    - {number: 6, label: '6', pictures: '? ? ?'}
    - {number: 7, label: '7', pictures: '?'}
    - {number: 8, label: '8', pictures: '?'}
  - colour: green
    locomotive: {pictures: '?', caption: Freddie}
    wagons: *same11
  - colour: blue
    locomotive: {pictures: '?', caption: Pip}
    wagons: *same11
  - colour: purple
    locomotive: {pictures: '?', caption: Foxy}
    wagons: *same11
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: true
typed/as-json.yaml:
  title: From a program
  language: en
  theme: plain
  players: [2, 2]
  tile_size: 40.5
  sheets: 1
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons: &same12
    - {number: 1, label: '1', pictures: '?', caption: krówka}
    - {number: 2, label: '2', pictures: '?'}
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same12
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/capitals.yaml:
  title: Farm
  language: en
  theme: plain
  players: [2, 2]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons: &same13
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '?'}
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same13
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/captions-stay-text.yaml:
  title: captions-stay-text
  language: en
  theme: plain
  players: [2, 4]
  tile_size: 45.0
  sheets: 2
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons: &same14
    - {number: 1, label: '1', pictures: '?', caption: 'no'}
    - {number: 2, label: '2', pictures: '?', caption: '007'}
    - {number: 3, label: '3', pictures: '?', caption: '1:30'}
    - {number: 4, label: '4', pictures: '?', caption: Tom <b> & Co}
    - {number: 5, label: '5', pictures: '?', caption: '2024-05-01'}
  - colour: yellow
    locomotive: {pictures: '?'}
    wagons: *same14
  - colour: green
    locomotive: {pictures: '?'}
    wagons: *same14
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same14
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/emoji-and-polish.yaml:
  title: emoji-and-polish
  language: pl
  theme: plain
  players: [2, 2]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: czerwony
    locomotive: {pictures: '?'}
    wagons: &same15
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '?'}
    - {number: 3, label: '3', pictures: '?'}
    - {number: 4, label: '4', pictures: '?'}
  - colour: żółty
    locomotive: {pictures: '?'}
    wagons: *same15
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/every-key.yaml:
  title: Na wsi
  language: pl
  theme: meadow
  players: [2, 3]
  tile_size: 50.0
  sheets: 2
  trains:
  - colour: czerwony
    locomotive: {pictures: photos/ola.jpg, caption: Ola}
    wagons: &same16
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '? ?', caption: 1∕2}
    - {number: 3, label: C, pictures: '? ?', caption: ''}
    - {number: 4, label: '4', pictures: ''}
    - number: 5
      label: '5'
      pictures: '?'
      caption: "two\nlines"
    - {number: 6, label: '6', pictures: photos/sun.svg}
    - {number: 7, label: '7', pictures: '', caption: draw me}
  - colour: morski
    ink: '#12a5c4'
    symbol: moon
    locomotive: {pictures: '? ?'}
    wagons:
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '? ?', caption: 1∕2}
    - {number: 3, label: '3', pictures: photos/babcia.png, caption: Babcia}
    - {number: 4, label: '4', pictures: ''}
    - number: 5
      label: '5'
      pictures: '?'
      caption: "two\nlines"
    - {number: 6, label: '6', pictures: photos/sun.svg}
    - {number: 7, label: '7', pictures: '', caption: draw me}
  - colour: żółty
    symbol: circle
    locomotive: {pictures: '? ?'}
    wagons: *same16
  bonus:
  - {pictures: '?'}
  - {pictures: '? ? ? ?', caption: Bilet}
  - {pictures: photos/dog.webp}
  same_picture: false
typed/framing.yaml:
  title: framing
  language: en
  theme: plain
  players: [2, 2]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons: &same17
    - {number: 1, label: '1', pictures: photos/halves.png}
    - {number: 2, label: '2', pictures: photos/halves.png}
    - {number: 3, label: '3', pictures: photos/halves.png}
  - colour: yellow
    locomotive: {pictures: '?'}
    wagons: *same17
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/hash-in-caption.yaml:
  title: hash-in-caption
  language: en
  theme: plain
  players: [2, 4]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons: &same18
    - {number: 1, label: '1', pictures: '?', caption: Cow}
    - {number: 2, label: '2', pictures: '?'}
  - colour: yellow
    locomotive: {pictures: '?'}
    wagons: *same18
  - colour: green
    locomotive: {pictures: '?'}
    wagons: *same18
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same18
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/ink-spellings.yaml:
  title: ink-spellings
  language: en
  theme: plain
  players: [2, 3]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: one
    ink: '#ff0000'
    locomotive: {pictures: '?'}
    wagons: &same19
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '?'}
    - {number: 3, label: '3', pictures: '?'}
  - colour: two
    ink: '#001122'
    locomotive: {pictures: '?'}
    wagons: *same19
  - colour: three
    ink: '#ffdc00'
    locomotive: {pictures: '?'}
    wagons: *same19
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/leading-zeros.yaml:
  title: leading-zeros
  language: en
  theme: plain
  players: [2, 4]
  tile_size: 45.0
  sheets: 2
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons: &same20
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '?'}
    - {number: 3, label: '3', pictures: '?'}
    - {number: 4, label: '4', pictures: '?'}
    - {number: 5, label: '5', pictures: '?'}
    - {number: 6, label: '6', pictures: '?'}
    - {number: 7, label: '7', pictures: '?'}
    - {number: 8, label: '8', pictures: '?'}
    - {number: 9, label: '9', pictures: '?'}
    - {number: 10, label: '10', pictures: '?'}
  - colour: yellow
    locomotive: {pictures: '?'}
    wagons: *same20
  - colour: green
    locomotive: {pictures: '?'}
    wagons: *same20
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same20
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/notepad-bom.yaml:
  title: Żółta ciuchcia
  language: pl
  theme: plain
  players: [2, 4]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: czerwony
    locomotive: {pictures: '?'}
    wagons: &same21
    - {number: 1, label: '1', pictures: '?', caption: źrebię i gęś}
    - {number: 2, label: '2', pictures: '?', caption: słoń}
  - colour: żółty
    locomotive: {pictures: '?'}
    wagons: *same21
  - colour: zielony
    locomotive: {pictures: '?'}
    wagons: *same21
  - colour: niebieski
    locomotive: {pictures: '?'}
    wagons: *same21
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/notepad-utf16.yaml:
  title: Żółta ciuchcia
  language: pl
  theme: plain
  players: [2, 4]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: czerwony
    locomotive: {pictures: '?'}
    wagons: &same22
    - {number: 1, label: '1', pictures: '?', caption: źrebię i gęś}
    - {number: 2, label: '2', pictures: '?', caption: słoń}
  - colour: żółty
    locomotive: {pictures: '?'}
    wagons: *same22
  - colour: zielony
    locomotive: {pictures: '?'}
    wagons: *same22
  - colour: niebieski
    locomotive: {pictures: '?'}
    wagons: *same22
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/other-spellings.yaml:
  title: Ola's train
  language: de
  theme: night
  players: [2, 2]
  tile_size: 45.0
  sheets: 2
  trains:
  - colour: grün
    locomotive: {pictures: photos/ola.jpg, caption: 'no'}
    wagons: &same23
    - {number: 1, label: '1', pictures: '? ?', caption: '007'}
    - {number: 2, label: '2', pictures: PHOTOS/Babcia.PNG PHOTOS/Babcia.PNG PHOTOS/Babcia.PNG}
    - {number: 3, label: III, pictures: photos/dog}
    - {number: 4, label: '4', pictures: '? ?'}
    - {number: 5, label: '5', pictures: '?', caption: the king}
  - colour: Sea
    ink: '#12a5c4'
    symbol: star
    locomotive: {pictures: '?'}
    wagons: *same23
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: true
typed/pasted-from-word.yaml:
  title: Farm train
  language: en
  theme: plain
  players: [2, 4]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons: &same24
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '?'}
  - colour: yellow
    locomotive: {pictures: '?'}
    wagons: *same24
  - colour: green
    locomotive: {pictures: '?'}
    wagons: *same24
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same24
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/picture-files.yaml:
  title: picture-files
  language: en
  theme: plain
  players: [2, 2]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons: &same25
    - {number: 1, label: '1', pictures: photos/ola.jpg}
    - {number: 2, label: '2', pictures: photos/babcia.png}
    - {number: 3, label: '3', pictures: photos/dog.webp}
    - {number: 4, label: '4', pictures: photos/a.gif}
    - {number: 5, label: '5', pictures: photos/b.bmp}
    - {number: 6, label: '6', pictures: photos/c.tiff}
    - {number: 7, label: '7', pictures: photos/d.avif}
    - {number: 8, label: '8', pictures: photos/sun.svg}
    - {number: 9, label: '9', pictures: photos/moon.svgz}
  - colour: blue
    locomotive: {pictures: '?'}
    wagons: *same25
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/red-and-green.yaml:
  title: red-and-green
  language: en
  theme: plain
  players: [2, 2]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: red
    ink: '#ff0000'
    locomotive: {pictures: '?'}
    wagons: &same26
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '?'}
    - {number: 3, label: '3', pictures: '?'}
  - colour: green
    ink: '#6b6b00'
    locomotive: {pictures: '?'}
    wagons: *same26
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/unequal-trains.yaml:
  title: unequal-trains
  language: en
  theme: plain
  players: [2, 2]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: red
    locomotive: {pictures: '?'}
    wagons:
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '?'}
    - {number: 3, label: '3', pictures: '?'}
  - colour: blue
    locomotive: {pictures: '?'}
    wagons:
    - {number: 1, label: '1', pictures: '?'}
    - {number: 2, label: '2', pictures: '?'}
    - {number: 3, label: '3', pictures: '?'}
    - {number: 4, label: '4', pictures: '?'}
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
typed/windows-1250.yaml:
  title: Żółta ciuchcia
  language: pl
  theme: plain
  players: [2, 4]
  tile_size: 45.0
  sheets: 1
  trains:
  - colour: czerwony
    locomotive: {pictures: '?'}
    wagons: &same27
    - {number: 1, label: '1', pictures: '?', caption: źrebię i gęś}
    - {number: 2, label: '2', pictures: '?', caption: słoń}
  - colour: żółty
    locomotive: {pictures: '?'}
    wagons: *same27
  - colour: zielony
    locomotive: {pictures: '?'}
    wagons: *same27
  - colour: niebieski
    locomotive: {pictures: '?'}
    wagons: *same27
  bonus:
  - {pictures: '?'}
  - {pictures: '?'}
  same_picture: false
