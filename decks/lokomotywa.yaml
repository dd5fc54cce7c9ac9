# Klasyczna gra: cztery pociągi po dziesięć wagonów, z ładunkiem z wiersza Juliana Tuwima.
title: Lokomotywa
language: pl
story: >-
  Pewnego ranka mała lokomotywa obudziła się i przeciągnęła wszystkie kółka. „Nad morzem jest
  dziś festyn! – zawołała. – Zabiorę każdego, kto zechce!”
colours: [czerwony, żółty, zielony, niebieski]
wagons:
  - picture: krowa
    count: 2
    verse: Pierwsze przyszły dwie krowy. „Muu! Czy jest miejsce przy oknie?”
  - picture: koń
    count: 2
    verse: Za nimi przybiegły konie. Nareszcie to je ktoś powiezie!
  - picture: grubasy
    verse: Potem wsiedli głodni panowie. „Kiedy obiad?” A była dopiero siódma rano.
  - picture: banany
    count: 2
    verse: Dlatego tuż za nimi pojechały banany. Trzymajcie się, banany!
  - picture: fortepian
    count: 6
    verse: "Fortepiany wtoczyły się same. Na każdym zakręcie grały: plim, plam, plum!"
  - picture: armata
    verse: Stara armata też chciała jechać. Obiecała strzelać tylko konfetti.
  - picture: [stół, szafa]
    caption: stoły i szafy
    verse: Stoły przydadzą się na piknik. A szafy? Na odświętne kapelusze!
  - picture: [słoń, niedźwiedź, żyrafa, żyrafa]
    caption: "słoń, niedźwiedź i żyrafy"
    verse: „Wciągnij brzuch!” – mruknął niedźwiedź do słonia. „Tunel!” – pisnęły żyrafy i schyliły głowy.
  - picture: świnia
    count: 2
    caption: świnie
    verse: Dwie świnki przybiegły spóźnione, prosto z kałuży. „Czekajcie! Chrum, chrum!”
  - picture: [kufer, skrzynia]
    caption: kufry i skrzynie
    verse: Na koniec wniesiono kufry z niespodziankami. Tu-tuu! I wszyscy pojechali nad morze.
