# Model-translated from en/play.yaml, which explains the keys.
needs_browser: Щоб грати, відкрийте цей файл у браузері з увімкненим JavaScript.
who: Хто грає?
who_hint: Торкнися гравця, і замість нього гратиме робот.
more: На одного гравця більше
fewer: На одного гравця менше
players:
  cat-face: Котик
  dog-face: Песик
  rabbit-face: Кролик
  fox: Лисичка
  bear: Ведмедик
  frog: Жабка
  panda: Панда
  lion: Лев
  mouse-face: Мишка
  monkey-face: Мавпочка
  tiger-face: Тигр
  koala: Коала
only_bot: Робот
bot: Робот {number}
kinds: {person: людина, forgetful: забудько, fair: уважний, sharp: кмітливий}
variant_hint: Картки з однаковим малюнком лишаються відкритими, а ти граєш далі.
spares: Залишити зайві потяги в коробці, щоб гра була коротша
shed: Потяги у грі
play: Грати
resume: Повернутися до гри
again: Ще раз
new_game: Нова гра
rules: Як грати
close: Закрити
aim: Збери цілий потяг, а потім знайди дві бонусні картки.
board: Картки на столі
place:
  down: Картка {number}, закрита
  up: Картка {number}, відкрита. {tile}
  gone: Місце {number}, порожнє
tile:
  locomotive: Паровоз, {train}
  wagon: Вагон {label}, {train}
  bonus: Бонусна картка
  loaded: "{tile}: {load}"
seat:
  empty: "{player} ще не має потяга"
  collecting: "{player}: {train}, {laid} з {total}"
turn: Ходить {player}
begin: Відкрий картку. Чи знайдеш дві з одного потяга?
winner: Перемагає {player}!
why:
  only_one: Тепер відкрий ще одну картку.
  needs_pair: Цей вагон ще не має сусіда, тож чекає на пару.
  one_bonus: Ще одна бонусна картка — і перемога!
  same_picture: Малюнки однакові, тож лишаються відкритими. Відкривай далі!
  first_pair: "{player} тепер збирає {train}. Відкривай далі!"
  pair: Обидві картки стають у потяг. Відкривай далі!
  locomotive: Паровозу пара не потрібна. Відкривай далі!
  neighbour: Цей вагон уже має сусіда в потязі. Відкривай далі!
  complete: Потяг цілий! Тепер знайди дві бонусні картки.
  no_pair: Ці картки були не з одного потяга.
  train_taken: Цей потяг уже збирає хтось інший.
  other_train: Ця картка була з іншого потяга.
  no_neighbour: Цей вагон не мав ні пари, ні сусіда.
  early_bonus: Бонусні картки рахуються, лише коли потяг цілий.
  needs_bonus: Для перемоги потрібні дві бонусні картки за один хід.
  win: Цілий потяг і дві бонусні картки. Рушаймо!
