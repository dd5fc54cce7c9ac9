# Model-translated from en/studio.yaml, which explains the keys.
page_language: Мова цієї сторінки
trouble: {one: '{n} проблема', few: '{n} проблеми', other: '{n} проблем'}
undo: Скасувати
redo: Повторити
build: Створити PDF
building: Створюю…
close: Закрити
saved: Збережено у файлі {file}
time: Близько {minutes} хв для {players} гравців
time.over: Понад {minutes} хв для {players} гравців
time.basis: Оцінка за симуляцією, у якій гравці пам’ятають останні картки (щонайбільше {memory}) і відкривають одну за {seconds_a_flip} с.
sheets: {one: '{n} аркуш {paper}', few: '{n} аркуші {paper}', other: '{n} аркушів {paper}'}
gallery.title: Виберіть потяг для початку
gallery.text: Ви отримаєте власну копію, у якій можна змінити кожен малюнок і кожне слово.
gallery.new: Новий потяг
gallery.own: 'Ваш набір: {name}'
view.trains: Потяги
view.sheets: Аркуші
view.booklet: Книжечка
view.blind: Дальтонізм
view.grey: Без кольору
hint.trains: Клацніть картку, щоб змінити її. Перетягніть фото на картку або, щоб додати вагон, на вільне місце біля потягів.
hint.sheets: Сторінки файлу tiles.pdf.
hint.booklet: Правила, показані на ваших картках.
hint.blind: Коли два кольори схожі, потяги все одно можна розрізнити за символами.
hint.grey: Такими будуть картки, якщо вибрати чорно-білий друк у полі «Чорнило».
hint.blocked: Виправте ці помилки, щоб побачити сторінки.
hint.broken: Зараз файл не вдається прочитати, тож він лишається без змін. Виправте його в редакторі, і потяги повернуться.
vision: Вид дальтонізму
vision.deutan: На зелений (дейтеранопія)
vision.protan: На червоний (протанопія)
vision.tritan: На синій (тританопія)
page: Сторінка {n}
line: Рядок {n}
show: Показати
panel.tile: Картка
panel.game: Гра
panel.print: Друк
tile.wagon: Вагон {n}
tile.locomotive: Паровоз
tile.bonus: Бонусна картка
add.wagon: Додати вагон
add.bonus: Додати бонусну картку
this_train: Лише в цьому потязі ({colour})
earlier: Пересунути до паровоза
later: Пересунути до хвоста
remove: Видалити
caption: Підпис
count: Скільки
label: Замість номера
focus: Перетягніть кільце на те, що має лишитися в кадрі
focus.keys: 'Центр кадру: пересувайте клавішами зі стрілками'
zoom: "Збільшення"
turn: "Повернути"
fit: "Показати"
fit.crop: "Частину на все вікно"
fit.whole: "Усе фото"
fit.cutout: "Сам малюнок, без паперу"
picture: Малюнок
search: Пошук мовою набору
photo: Власне фото…
blank: Порожній, для малювання
beside: Додати поруч із наявним малюнком
nothing: Нічого з такою назвою немає. Спробуйте простіше слово або фото.
too_large: Файл {name} перевищує ліміт 100 МБ. Збережіть меншу копію.
title: Назва
theme: Краєвид
language: Мова гри
colours: Потяги, по одному на гравця
colours.add: Додати потяг
colour.ink: Колір
colour.name: Назва кольору
colour.symbol: Символ
colour.remove: Видалити цей потяг
players: Кількість гравців
variant: Варіант «той самий малюнок»
variant.offer: За бажанням
variant.on: Завжди
variant.off: Ніколи
paper: Папір
tile_size: Розмір картки (мм)
backs: Звороти
backs.duplex: Двобічно, по довгому краю
backs.duplex-short: Двобічно, по короткому краю
backs.separate: Однобічно, звороти окремо
backs.fold: Однобічно, зігнути й склеїти
backs.none: Однобічно, без зворотів
ink: Чорнило
ink.full: Повний колір
ink.low: Ощадливо
ink.grey: Чорно-білий друк
ink.outline: "Контури для розфарбовування"
margin: Поле принтера (мм)
bleed: Запас під обріз (мм)
back_offset: Зсув зворотів праворуч, униз (мм)
conflict.title: Набір змінено деінде
conflict.text: Поки ви працювали, його збережено в редакторі або в іншій вкладці. Вашу останню зміну не збережено.
conflict.theirs: Відкинути мою зміну
conflict.both: Внести мою зміну в нову версію
done.title: Ваша гра готова
file.tiles: Картки
file.tiles.about: Надрукуйте на картоні й виріжте
file.rules: Правила
file.rules.about: Для читання з екрана
file.rules_print: Книжечка
file.rules_print.about: Двобічно, по короткому краю; зігніть
file.box: Коробка
file.box.about: Для карток завтовшки до 0,5 мм
file.rules_card: "Картка з правилами"
file.rules_card.about: "Складіть і тримайте в коробці"
advice: Картки займають {sheets}. Друкуйте в масштабі 100%, без припасування до сторінки. {backs}.
folder: Файли також є в папці {folder}
refused: Не вдалося це зробити. Набір лишився без змін.
offline: Студія не працює. Запустіть її знову командою «lokogen studio». Усе збережене є у файлі набору.
