# Each meaning, and the words that had it in an English deck.
colours:
  red: [red, rot, rojo, roja, rouge, czerwony, czerwona, czerwone, червоний, червона, червоне]
  yellow: [yellow, gelb, amarillo, amarilla, jaune, żółty, żółta, żółte, жовтий, жовта, жовте, ZOLTY]
  green: [green, grün, verde, vert, verte, zielony, zielona, zielone, зелений, зелена, зелене, gruen,
    grun]
  blue: [blue, blau, azul, bleu, bleue, niebieski, niebieska, niebieskie, синій, синя, синє, блакитний]
  orange: [orange, naranja, pomarańczowy, pomarańczowa, pomarańczowe, помаранчевий, оранжевий]
  purple: [purple, violet, lila, violett, morado, morada, violeta, violette, fioletowy, fioletowa,
    fioletowe, фіолетовий]
  pink: [pink, rosa, rosado, rose, różowy, różowa, różowe, рожевий]
  brown: [brown, braun, marrón, café, marron, brun, brązowy, brązowa, brązowe, коричневий]
  turquoise: [turquoise, türkis, turquesa, turkusowy, turkusowa, turkusowe, бірюзовий]
  black: [black, schwarz, negro, negra, noir, noire, czarny, czarna, czarne, чорний]
  grey: [grey, gray, grau, gris, grise, szary, szara, szare, сірий]
  lime: [lime, lime green, hellgrün, verde lima, lima, vert pomme, vert clair, limonkowy, limonkowa,
    limonkowe, салатовий]
symbols:
  heart: [heart, Herz, corazón, cœur, serce, serduszko, серце]
  star: [star, Stern, estrella, étoile, gwiazda, gwiazdka, зірка]
  leaf: [leaf, Blatt, hoja, feuille, liść, listek, листок]
  drop: [drop, raindrop, Tropfen, gota, goutte, kropla, kropelka, крапля]
  sun: [sun, Sonne, sol, soleil, słońce, słoneczko, сонце]
  moon: [moon, Mond, luna, lune, księżyc, місяць]
  flower: [flower, Blume, flor, fleur, kwiatek, kwiat, квітка]
  square: [square, Quadrat, cuadrado, carré, kwadrat, квадрат]
  diamond: [diamond, Raute, rombo, losange, romb, ромб]
  bolt: [bolt, lightning, Blitz, rayo, éclair, piorun, błyskawica, блискавка]
  cross: [cross, plus, Kreuz, cruz, croix, krzyżyk, хрестик]
  triangle: [triangle, Dreieck, triángulo, trójkąt, трикутник]
  circle: [circle, ring, dot, Kreis, círculo, rond, cercle, kółko, koło, коло]
themes:
  plain: [plain, schlicht, sencillo, simple, zwykły, простий]
  meadow: [meadow, Wiese, prado, prairie, łąka, лука]
  winter: [winter, Winter, invierno, hiver, zima, зима]
  night: [night, Nacht, noche, nuit, noc, ніч]
  seaside: [seaside, sea, Meer, mar, mer, morze, море]
languages:
  en: [en, English, english, EN_gb]
  de: [de, Deutsch, german]
  es: [es, español, spanish, castellano]
  fr: [fr, français, french]
  pl: [pl, polski, polish, pl-PL]
  uk: [uk, українська, ukrainian, ua]
players:
  3-3: ['3', '3.0']
  2-4: [2-4, 2 – 4, 2—4, 2..4, 2 to 4, 4-2, 2;4]
tile_sizes:
  45.0: ['45', 45mm, 45 мм, '4,5 cm', 4.5см, 4.5e1, '+45.']
  50.8: [2in, 2 inch, 2 inches, 2", 2”, 2″, 144pt]
inks:
  '#008888': ['#008888', 008888, '0x008888', '#088', '#008888FF', 'rgb(0, 136, 136)', 0 136 136, 0;136;136]
  '#483d8b': [dark slate blue]
switches:
  true: ['true', 'yes', 'on', y, '1', 'TRUE']
  false: ['false', 'no', 'off', n, '0']
