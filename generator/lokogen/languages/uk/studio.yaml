# Model-translated from en/studio.yaml, which explains the keys.

page_language: Мова цієї сторінки
home: Усі ігри
status.saved: Збережено у файлі {file}
status.saving: Зберігаю…
status.unsaved: Не все збережено
status.offline: Студія не працює
status.gone: Файл зник
status.unreadable: Файл не читається
trouble: {one: "{n} проблема", few: "{n} проблеми", other: "{n} проблем"}
undo: Скасувати
redo: Повторити
undo.this: Скасувати це
undo.all: Усе одно скасувати
redo.all: Усе одно повторити
quit: Вийти
quit.unsaved: "Дещо з набраного не збережено. Усе одно вийти?"
farewell: Студію закрито
farewell.about: Цю вкладку можна закрити. Ваші ігри чекатимуть на вас тут.
build: Створити PDF

start: Що везтиме ваш потяг?
start.about: Виберіть, що у вас є, і отримайте цілу гру на пам’ять для друку.
start.photos: Фото
start.photos.about: Родина, друзі чи улюбленці. Досить п’яти–десяти.
start.drawings: Малюнки
start.drawings.about: Сфотографуйте кожен. Папір зникне сам.
start.words: Список слів
start.words.about: Введіть або вставте їх, а малюнки знайдуться.
start.gallery: Готова гра
start.gallery.about: Тварини, динозаври, літери, приклади та інше.
start.nothing: Почати з простого потяга
start.zip: Відкрити надіслану гру…
words.how: По одному слову в рядку. Слово без малюнка буде надруковано великими літерами.
words.example: "яблуко\nбанан\nморква"
words.go: Створити гру
list.read: "Список, як його прочитано"
list.role: "Що містить стовпець {n}"
list.language: "Мова стовпця {n}"
list.unused: "пропущено"
list.other: "Інша або жодна"
list.loads: "Що везуть вагони"
list.loads.pictures: "Малюнки"
list.loads.words: "Лише слова"
list.loads.names: "Імена"
list.note.names: "Це схоже на імена, тому їх буде надруковано текстом."
list.note.all_text: "Слова буде надруковано великими літерами, без малюнків."
list.note.pairs: "Із цих двох стовпців можна також зробити гру в пари."
list.note.dealt: "Список розподілено між потягами."
list.note.could_deal: "Для малих дітей це довгий потяг. Коли гру буде створено, вагони можна розподілити."
gift: "Подарунок на день народження"
gift.name: "Ім’я дитини"
gift.age: "Вік"
gift.about: "До трьох років усі грають разом, а потяги короткі. З чотирьох це перегони. Фото дитини буде на кришці."
gift.photos: "Вибрати фото…"
gift.chosen: "Вибрано фото: {n}"
gift.plain: "Лише готова гра"
beginning: Завантажую вагони…
own: Ваші ігри
own.folder: Вони зберігаються в папці {folder}
gallery: Готові ігри
gallery.about: Ви отримаєте власну копію, у якій можна змінити кожен малюнок і кожне слово.
age: Від {age} років
no_deck: У цій папці немає гри {name}.

view: Що показати
view.trains: Потяги
view.play: Грати
view.sheets: Аркуші
view.booklet: Книжечка
view.lid: "Коробка"
view.colours: Кольори
hint.trains: Клацніть картку, щоб змінити її. Перетягніть фото на картку або, щоб додати вагон, на вільне місце біля потягів.
deal: Розподілити вагони
deal.about: Ці потяги довгі. Кожен може отримати частину списку.
hint.play: Випробуйте гру перед друком. Щоб грати на iPad, іншому планшеті чи телефоні, поділіться нею.
hint.sheets: Картки такі, якими їх буде надруковано. Клацніть сторінку, щоб збільшити.
hint.booklet: Правила, показані на ваших картках.
hint.lid: "Кришка коробки. Дитина з фото також веде кожен потяг."
lid.photo: "Фото на кришці"
hint.colours: Коли два кольори схожі, потяги все одно можна розрізнити за символами.
blocked: Виправте помилки нижче, щоб це побачити.
drawing: Хвилинку…
play.save: Зберегти як файл
sharing: Поділитися з планшетом
sharing.how: На планшеті чи телефоні в тій самій мережі Wi-Fi наведіть камеру на цей код.
sharing.code: QR-код з адресою гри
sharing.until: Кожен у цій мережі, хто має адресу, може бачити картки, доки ви не закриєте це вікно. Уже відкрита гра триває далі.
sharing.firewall: "Якщо планшет не відкриває гру, можливо, заважає брандмауер. Якщо на його запитання ви відповіли «Скасувати», дозвольте lokogen або Python у його налаштуваннях."
sharing.stop: Припинити доступ
vision: Показати картки так
vision.deutan: Сліпота на зелений (дейтеранопія)
vision.protan: Сліпота на червоний (протанопія)
vision.tritan: Сліпота на синій (тританопія)
vision.grey: Чорно-білий друк
time: Близько {minutes} хв для {players} гравців
time.over: Понад {minutes} хв для {players} гравців
time.basis: Оцінка за симуляцією, у якій гравці пам’ятають останні картки (щонайбільше {memory}) і відкривають одну за {seconds_a_flip} с.
sheets: {one: "{n} аркуш {paper}", few: "{n} аркуші {paper}", other: "{n} аркушів {paper}"}
page: Сторінка {n}
bonus: Бонусні картки
add.wagon: Додати вагон
add.bonus: Додати бонусну картку

panel: Що змінити
panel.tile: Картка
panel.game: Гра
panel.print: Друк
tile.wagon: Вагон {n}
tile.locomotive: Паровоз
tile.bonus: Бонусна картка
this_train: Лише в цьому потязі ({colour})
share: Зробити такою, як в інших потягах
move: Місце
earlier: Пересунути до паровоза
later: Пересунути до хвоста
remove: Видалити
caption: Підпис
caption.reset: Узяти назву малюнка
second_caption: Другий підпис
count: Скільки
fewer: на один менше
more: на один більше
label: Номер або літера
load: Що на картці
load.picture: Малюнок
load.text: Текст
load.dice: Кубики
load.dots: Крапки
load.clock: Годинник
crop: Що показати з фото
crop.keys: Частина, що друкується. Стрілки пересувають її, плюс і мінус змінюють масштаб.
zoom: Збільшення
turn: Повернути
fit.crop: Частина
fit.whole: Усе фото
fit.paper: На білому папері
fit.plainer: "Зображення лишається таким, як тут, щоб не загубилася жодна його частина."
fit.cutout: Без паперу
search: Знайти малюнок
search.sound: "Що шукати"
search.sound.word: "це слово"
search.sound.start: "цей звук на початку"
search.sound.middle: "цей звук у середині"
search.sound.end: "цей звук у кінці"
nothing: Нічого з такою назвою немає. Спробуйте простіше слово або фото.
photo: Ваше фото…
blank: Порожньо
usual_driver: Звичайний машиніст
beside: Додати поруч із наявним малюнком

topic: Тема
topic.farm: Свійські тварини
topic.wild: Дикі тварини
topic.birds: Птахи
topic.water: Водяні тварини
topic.little: Дрібні істоти
topic.life: Життєві цикли
topic.animal: Мордочки
topic.fruit: Фрукти й овочі
topic.food: Їжа й напої
topic.railway: Залізниця
topic.vehicles: Транспорт
topic.toys: Іграшки
topic.sport: Спорт
topic.music: Музика
topic.school: Школа
topic.home: Дім
topic.clothes: Одяг
topic.body: Тіло
topic.nature: Природа
topic.trees: Дерева й ліс
topic.flowers: Квіти
topic.garden: Сад і поле
topic.places: Місця
topic.family: Родина й професії
topic.fairy: Казки
topic.holidays: Свята
topic.shapes: Фігури
topic.actions: Дії
topic.feelings: Почуття
topic.numbers: Числа
topic.colours: Кольори

title: Назва
game: У що грати
theme: Краєвид
parts: "Власний потяг і краєвид"
parts.about: "Перетягніть фото чи малюнок на потрібну частину. Потяг-розмальовка є на вкладці «Друк»."
part.scenery: "Тло за потягом"
part.locomotive: "Паровоз"
part.wagon: "Вагон"
part.coloured: "Фото розмальованого потяга"
part.cover: "Тло обкладинки й кришки"
art: "Малюнок на всю картку…"
trains: Потяги
trains.add: Додати потяг
train.ink: Колір
train.name: Назва потяга
train.symbol: Символ
train.shows: Показує
shows.both: Малюнок і слово
shows.picture: Малюнок
shows.word: Слово
shows.second-word: Друге слово або переклад
shows.first-letter: Першу літеру
shows.first-sound: "Перший звук"
letters: "Перші літери та звуки"
letters.both: "великі й малі: Аа"
letters.small: "малі: а"
letters.capital: "великі: А"
train.remove: Видалити цей потяг
numbers.hide: Сховати номери вагонів
own_wagons: Потяги з власними вагонами
own_wagons.about: Позначений потяг змінюється окремо. Без позначки він знову матиме такі вагони, як інші.
back: Зворот карток
back.text: Коротке слово
usual: Як зазвичай
reset: повернути звичайне
words: Присвята, мови та шрифти
dedication: Присвята на обкладинці та кришці
author: "Автор"
story: "Початок історії"
verse: "Його рядки в історії"
highlight: Виділені літери
language: Мова гри
second_language: Друга мова
caption_language: "Мова підписів"
same_language: "Та сама"
none: Немає
caption_font: Шрифт для карток
font: Шрифт для інших абеток
font.choose: Файл шрифту…
rules: Правила
rules.players: Кількість гравців
rules.goal: "Що утворює пару"
rules.same_picture: Варіант «той самий малюнок»
variant.offer: За бажанням
variant.on: Завжди
variant.off: Ніколи

print.paper: Папір
print.tile_size: Розмір картки (мм)
print.backs: Звороти
backs.duplex: Двобічно, по довгому краю
backs.duplex-short: Двобічно, по короткому краю
backs.separate: Однобічно, звороти окремо
backs.fold: Однобічно, зігнути й склеїти
backs.none: Однобічно, без зворотів
print.ink: Чорнило
ink.full: Повний колір
ink.low: Ощадливо
ink.grey: Чорно-білий друк
ink.outline: Контури для розфарбовування
printer: Налаштувати принтер
printer.about: Якщо звороти не збігаються з картками, надрукуйте пробний аркуш. Він покаже поле й два числа, які треба ввести тут. Вони зберігаються на цьому комп’ютері для всіх ігор.
printer.test: Створити пробний аркуш
print.margin: Поле принтера (мм)
print.bleed: Запас під обріз (мм)
offset.right: Звороти праворуч (мм)
offset.down: Звороти вниз (мм)
printer.remember: Брати цей папір для всіх ігор
printer.remembered: Папір збережено.
printer.overruled: Ця гра має власні налаштування принтера, які переважають налаштування вашого.
printer.own.margin: Поле (мм)
printer.own.back_offset: Зсув зворотів (мм)
printer.follow: Прибрати їх із гри
box.about: Коробка є серед PDF. Якщо наклеїти картки на товстий картон, вона має бути глибшою.
option.thickness: Товщина готової картки (мм)
box.make: Створити гру з цією коробкою
sets: Комплекти для класу
sets.about: Кожен комплект має власний зворот, тож перемішані картки легко розібрати.
option.sets: Скільки комплектів
sets.make: Створити комплекти
reprint: Замінити загублені картки
reprint.about: "Клацніть ті, що загубилися."
option.set: Який у них зворот?
set: Комплект {n}
sets.count: {one: "{n} комплект", few: "{n} комплекти", other: "{n} комплектів"}
reprint.make: Створити з них аркуш
reprint.now: "Такою, як гра зараз: {words}"
exports: Інші файли
classroom: Аркуші, лото, картки та стіна
export.bingo: Лото
export.bingo.about: "Картка для кожної дитини й аркуш ведучого"
export.flashcards: Навчальні картки
export.flashcards.about: Великий малюнок і його слово
export.wall: Потяг на стіну
export.wall.about: Кожен вагон на окремій сторінці
export.worksheets: "Робочі аркуші"
export.worksheets.about: "З’єднати, обвести, розфарбувати й вирізати, з відповідями"
export.colouring: "Потяг-розмальовка"
export.colouring.about: "Його фото стане паровозом і вагоном у грі"
option.cards: Скільки карток
option.grid: Сітка
option.shows: На картках
option.shows.both: малюнок і слово
option.shows.picture: малюнок
option.shows.word: слово
option.per_sheet: Карток на аркуші
option.words: Слово
option.words.back: на звороті
option.words.front: під малюнком
option.kinds: "Які аркуші"
option.kinds.mat: "таблиця слів"
option.kinds.join: "з’єднати лінією"
option.kinds.trace: "обвести слова"
option.kinds.colour: "розфарбувати потяг"
option.kinds.first-sound: "вписати перший звук"
option.kinds.order: "вирізати й упорядкувати"
export.play: Гра для екрана
export.play.about: Один файл, play.html, для комп’ютера чи Android
export.deck: Передати гру комусь
export.deck.about: Один zip, який відкривається в lokogen. Без ваших нотаток, а також без назв, дат і місць фото
option.photos: Фото в zip
option.photos.shown: лише те, що видно на картках
option.photos.whole: цілі, необрізані
export.pdf: Для друкарні
export.pdf.about: PDF з однією карткою на сторінці
export.png: Зображення карток
export.png.about: Файл PNG для кожної
export.cut: Для різального плотера
export.cut.about: Лінії різу
export.tts: Для Tabletop Simulator
export.tts.about: Збережений об’єкт для цього комп’ютера
option.corners: Заокруглення кутів зображень і різу (мм)

making: Створюю файли
making.photos: Чекаю на ваші фото…
done: Ваші файли готові
done.game: Ваша гра готова
not_done: Спершу виправте це
file.tiles: Картки
file.tiles.about: Надрукуйте на картоні й виріжте
file.rules: Правила
file.rules.about: Для читання з екрана
file.rules_print: Книжечка
file.rules_print.about: Двобічно, по короткому краю; зігніть
file.box: Коробка
file.box.about: Виріжте, зігніть і склейте
file.rules_card: Картка з правилами
file.rules_card.about: Виріжте й зберігайте в коробці
folder: Файли також є в папці {folder}
close: Закрити

news: Сповіщення
uploading: Додаю файл {at} із {count}…
upload.too_large: Файл {name} перевищує ліміт {limit} МБ. Збережіть меншу копію.
upload.failed: Не вдалося додати {name}. Перевірте, чи це файл, а не папка, і спробуйте ще раз.
gone: Файл {file} видалено або переміщено, тож нічого не зберігається.
gone.restore: Повернути файл
broken: Зараз файл не вдається прочитати, тож він лишається без змін. Виправте його в редакторі, і потяги повернуться.
broken.restore: Повернутися до останньої справної версії
versions: "Попередні версії"
versions.about: "Кожен стан цієї гри зберігається. Якщо повернете якийсь, теперішній залишиться в цьому списку."
versions.now: "Теперішня версія"
versions.bring_back: "Відновити"
versions.unreadable: "Цю версію не вдається прочитати, тому вона без малюнка."
versions.more: "Показати давніші"
saved_outside: "Інша програма зберегла {file} о {time}."
trains.paired: "У цю гру грають двома потягами, тому решту прибрано."
own_wagon_gone: Інший потяг ({colour}) мав на цьому місці власний вагон, і його теж прибрано.
own_wagons.gone: "Цей потяг ({colour}) знову має ті самі вагони, що й інші. Його власні прибрано: {n}."
train.gone: Потяг ({colour}) прибрано.
train.gone.own: "Потяг ({colour}) прибрано разом із картками, які мав лише він: {n}."
set_apart: "Цей потяг ({colour}) тепер має власні вагони, тож зміни в інших його не стосуватимуться. Щоб повернути, дивіться: Гра, Потяги з власними вагонами."

problems: Проблеми
has_problem: Має проблему
line: Рядок {n}
show: Показати
quotes: «{text}»
unsaved: «{mine}» не збережено.
unsaved.drop: Відкинути
clash: Це одночасно змінили в іншому вікні. Що залишити?
clash.mine: "Моє: «{mine}»"
clash.theirs: "Інше: «{theirs}»"
refused.nonsense: Не вдалося це зробити. Набір лишився без змін.
refused.offline: Студія не працює, тож більше нічого не збережеться. Запустіть її знову й продовжуйте на сторінці, яку вона відкриє.
refused.unreadable: Нічого не можна змінити, доки файл не читається.
refused.gone: Цього вже немає у грі. Кнопка «Скасувати» може це повернути.
refused.clash: Це щойно змінили в іншому вікні, тож нічого не зроблено. Погляньте і спробуйте ще раз.
refused.undo_all: Відтоді гру змінили в іншій вкладці чи програмі. Скасування прибере й ті зміни, а повторення поверне їх.
refused.redo_all: Відтоді гру змінили в іншій вкладці чи програмі. Повторення прибере ті зміни, а скасування поверне їх.
refused.no_name: Потяг мусить мати назву, бо її вживають у правилах.
refused.name_taken: Інший потяг має назву «{name}». Виберіть іншу або спершу перейменуйте той.
refused.name_is_colour: «{name}» — це назва кольору, її буде надруковано як «{colour}». Введіть це слово або додайте щось до назви, наприклад ініціал.

mend.same_name: два потяги мають однакову назву
mend.trains: Додайте потяг на вкладці «Гра».
mend.even: Додайте або приберіть потяг у розділі «Гра».
mend.show: Дайте йому малюнок чи підпис, виберіть другу мову або змініть те, що показує його потяг.
mend.players: Додайте потяг або зменште кількість гравців.
mend.differ: Дайте кожному потягу власну назву, колір і символ.
mend.wagons: Додайте вагони кнопкою + за потягом.
mend.bonus: Додайте її кнопкою + під потягами.
mend.variant: "Змініть малюнок або вимкніть цей варіант: «Гра», «Правила»."
mend.shorten: Скоротіть текст або виберіть більші картки на вкладці «Друк».
mend.caption: Введіть коротший підпис.
mend.letters: Приберіть це. Для літер іншої абетки виберіть на вкладці «Гра» шрифт, у якому вони є.
mend.font: Виберіть інший шрифт або поверніть звичайний.
mend.picture: Виберіть інший малюнок або фото.
mend.fewer: Візьміть менше малюнків.
mend.printer: У розділі «Друк» налаштуйте принтер ще раз.
mend.offset: Зсуньте звороти менше або виберіть менші картки.
mend.words: Для гарної гри досить п’яти–десяти вагонів.
mend.table: Перегляньте вагони й виправте ті, що не підходять.
mend.in_the_way: Посилання вище працюють. Щоб файли збереглися й у папці, перемістіть або перейменуйте той файл.
