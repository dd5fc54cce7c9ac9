# Model-translated from en/gallery.yaml, which explains the keys.
first-words:
  title: Мої перші слова
  about: Два короткі потяги з речами, які малюк уже вміє назвати.
  words:
    Choo choo!: Чух-чух!
little-train:
  title: Мій перший потяг
  about: Один потяг із трьох великих вагонів, щоб скласти разом.
picnic:
  title: Їдемо на пікнік
  about: Два потяги з фруктами для лічби, і перемагають усі.
farm:
  title: У селі
  about: Два короткі потяги з голосами тварин.
  words:
    moo!: му-у!
    baa!: бе-е!
    oink!: рох-рох!
    quack!: кря-кря!
bedtime:
  title: Потяг на добраніч
  about: "Коротка спокійна гра: від купання до ліжка."
birthday:
  title: З днем народження!
  about: Свято для чотирьох гравців, із присвятою на обкладинці.
  words:
    Happy birthday, with lots of love!: Вітаємо й міцно обіймаємо!
building-site:
  title: На будівництві
  about: Шість великих машин по черзі беруться до роботи.
  words:
    crane: кран
feelings:
  title: Що ти відчуваєш?
  about: "Шість облич: назви емоцію і покажи її."
  words:
    happy: радість
    sad: сум
    angry: злість
    scared: страх
    surprised: подив
    tired: втома
shapes:
  title: Веселі фігури
  about: Шість фігур, від круга до шестикутника.
  words:
    circle: круг
seaside:
  title: На морі
  about: Морські тварини й пляжні іграшки в літніх кольорах.
  words:
    coral: кораловий
    navy: темно-синій
    sand: пісочний
    fish: рибки
    beach toys: іграшки
autumn:
  title: Дари осені
  about: Скарби з осінньої прогулянки й ті, хто їх збирає.
spring:
  title: Весняний потяг
  about: Перші квіти, малі тваринки й писанка.
draw-your-own:
  title: Мій власний потяг
  about: Порожні вагони для дитячих малюнків.
halloween:
  title: Потяг маленького привида
  about: Усміхнений привид везе гарбузи, повні сюрпризів.
underwater:
  title: Підводний експрес
  about: Кит везе мушлі з морськими мешканцями.
castle:
  title: Королівський потяг
  about: Королівський почет із драконом наприкінці.
pirates:
  title: У пошуках скарбів
  about: Пливи за картою на острів і відкопай скарб.
  words:
    Ahoy!: Йо-хо-хо!
space:
  title: Зоряний експрес
  about: Подорож від Землі до зірок.
  words:
    Saturn: Сатурн
    telescope: телескоп
christmas:
  title: Різдвяний потяг
  about: Потяги з подарунками мчать крізь сніг.
  words:
    Ho ho ho!: Хо-хо-хо!
    reindeer: олень
zoo:
  title: Їдемо до зоопарку
  about: Вісім вагонів зі звірятами, і в кожного потяга свій машиніст.
  words:
    Tilly: Тимко
    Freddie: Жанна
    Pip: Поля
    Foxy: Микита
dinosaurs:
  title: Потяг динозаврів
  about: Довгі назви для знавців, від яйця до тиранозавра.
  words:
    diplodocus: диплодок
life-cycle:
  title: Від ікринки до жаби
  about: "Життєвий цикл: кожен вагончик — наступний етап."
counting:
  title: Рахуємо до десяти
  about: Кожен вагон везе стільки речей, скільки показує його номер.
  words:
    one: один
    two: два
    three: три
    four: чотири
    five: п’ять
    six: шість
    seven: сім
    eight: вісім
    nine: дев’ять
    ten: десять
locomotive:
  title: Паровоз
  about: Класична гра з вантажем із вірша Юліана Тувіма.
  words:
    grand pianos: роялі
    tables and wardrobes: столи й шафи
    elephant, bear and giraffes: слон, ведмідь і жирафи
    trunks and crates: скрині та ящики
rhymes:
  file: rhymes.yaml
  about: "Пари: знайди два малюнки, назви яких римуються."
first-letters:
  title: На яку літеру?
  about: "Пари: кожен малюнок шукає свою першу літеру."
picture-words:
  title: Я вже читаю!
  about: "Пари: кожен малюнок шукає своє слово."
school:
  title: Іду до школи
  about: Що треба скласти в портфель.
week:
  title: Дні тижня
  about: Від понеділка до неділі, щодня щось нове.
  words:
    Monday: понеділок
    Tuesday: вівторок
    Wednesday: середа
    Thursday: четвер
    Friday: п’ятниця
    Saturday: субота
    Sunday: неділя
    off to school: до школи!
    we paint: малюємо
    we play: граємо в м’яча
    we make music: барабанимо
    we bake: печемо
    we ride: катаємося
    we visit: їдемо в гості
alphabet:
  file: alphabet.yaml
  about: Вагон із малюнком для кожної з 33 літер.
months:
  title: Дванадцять місяців
  about: Від січня до грудня, з малюнком на кожен місяць.
  words:
    January: січень
    February: лютий
    March: березень
    April: квітень
    May: травень
    June: червень
    July: липень
    August: серпень
    September: вересень
    October: жовтень
    November: листопад
    December: грудень
sums-and-dots:
  title: Скільки разом?
  about: "Пари: кожен приклад шукає відповідь у крапках."
sums:
  title: Додаємо й віднімаємо
  about: Відповідь підкаже місце вагона в потязі.
clocks:
  title: Котра година?
  about: Розстав годинники по порядку, що пів години.
  words:
    one o’clock: перша
    half past one: пів на другу
    two o’clock: друга
    half past two: пів на третю
    three o’clock: третя
    half past three: пів на четверту
