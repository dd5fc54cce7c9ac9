# Model-translated: this language's own edition of decks/alphabet.yaml.
# И and Ь are inside their words.
title: Потяг-абетка
language: uk
colours: [помаранчевий, синій]
wagons:
  - {label: А, picture: автобус}
  - {label: Б, picture: білка}
  - {label: В, picture: ведмідь}
  - {label: Г, picture: груша}
  - {label: Ґ, picture: ґудзик}
  - {label: Д, picture: дельфін}
  - {label: Е, picture: екскаватор}
  - {label: Є, picture: єнот}
  - {label: Ж, picture: жирафа}
  - {label: З, picture: зебра}
  - {label: И, picture: сир}
  - {label: І, picture: індик}
  - {label: Ї, picture: їжак}
  - {label: Й, picture: йо-йо}
  - {label: К, picture: кіт}
  - {label: Л, picture: лев}
  - {label: М, picture: морква}
  - {label: Н, picture: ножиці}
  - {label: О, picture: огірок}
  - {label: П, picture: півень}
  - {label: Р, picture: риба}
  - {label: С, picture: сонце}
  - {label: Т, picture: трактор}
  - {label: У, picture: усмішка}
  - {label: Ф, picture: фарби}
  - {label: Х, picture: хліб}
  - {label: Ц, picture: цукерка}
  - {label: Ч, picture: черепаха}
  - {label: Ш, picture: шарф}
  - {label: Щ, picture: цуценя, caption: щеня}
  - {label: Ь, picture: кінь}
  - {label: Ю, picture: суп, caption: юшка}
  - {label: Я, picture: яблуко}
bonus: [книжка, олівець]
