name: polski
also: [polish]
code_page: cp1250
decimal_mark: ","
plurals:
  one: {is: [1]}
  few: {last_digit: [2, 3, 4], unless: [12, 13, 14]}

colours:
  red: {name: czerwony, train: czerwony pociąg, also: [czerwona, czerwone]}
  yellow: {name: żółty, train: żółty pociąg, also: [żółta, żółte]}
  green: {name: zielony, train: zielony pociąg, also: [zielona, zielone]}
  blue: {name: niebieski, train: niebieski pociąg, also: [niebieska, niebieskie]}
  orange: {name: pomarańczowy, train: pomarańczowy pociąg, also: [pomarańczowa, pomarańczowe]}
  purple: {name: fioletowy, train: fioletowy pociąg, also: [fioletowa, fioletowe]}
  pink: {name: różowy, train: różowy pociąg, also: [różowa, różowe]}
  brown: {name: brązowy, train: brązowy pociąg, also: [brązowa, brązowe]}
  turquoise: {name: turkusowy, train: turkusowy pociąg, also: [turkusowa, turkusowe]}
  black: {name: czarny, train: czarny pociąg, also: [czarna, czarne]}
  grey: {name: szary, train: szary pociąg, also: [szara, szare]}
  lime: {name: limonkowy, train: limonkowy pociąg, also: [limonkowa, limonkowe]}
own_colour_train: pociąg „{name}”
symbols:
  heart: {name: serce, train: pociąg z sercem, also: [serduszko]}
  star: {name: gwiazda, train: pociąg z gwiazdą, also: [gwiazdka]}
  leaf: {name: liść, train: pociąg z liściem, also: [listek]}
  drop: {name: kropla, train: pociąg z kroplą, also: [kropelka]}
  sun: {name: słońce, train: pociąg ze słońcem, also: [słoneczko]}
  moon: {name: księżyc, train: pociąg z księżycem}
  flower: {name: kwiatek, train: pociąg z kwiatkiem, also: [kwiat]}
  square: {name: kwadrat, train: pociąg z kwadratem}
  diamond: {name: romb, train: pociąg z rombem}
  bolt: {name: piorun, train: pociąg z piorunem, also: [błyskawica]}
  cross: {name: krzyżyk, train: pociąg z krzyżykiem}
  triangle: {name: trójkąt, train: pociąg z trójkątem}
  circle: {name: kółko, train: pociąg z kółkiem, also: [koło]}
themes:
  plain: {name: zwykły}
  meadow: {name: łąka}
  winter: {name: zima}
  night: {name: noc}
  seaside: {name: morze}
blank: [pusty, puste, pusta]
