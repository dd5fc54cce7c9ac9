# Model-translated from en/terms.yaml, which explains the keys.
and: "{rest} та {last}"
or: "{rest} або {last}"
thousands_mark: "\u00a0"
on_line: у рядку {line}
earlier: вище в наборі
row: рядок {row}
own_colour: вишневий
own_theme: "власна"
subjects:
  title: назва гри
  author: ім’я автора
  story: казка
  verse: текст до вагона
  goal: мета гри
  font: шрифт
  name: назва
  picture: малюнок
  caption: підпис
  label: позначка
  number: номер вагона
  tile_size: розмір картки
  back_offset: зсув зворотів
  margin: поле
  bleed: запас під обріз
  paper: сторона аркуша
  card_thickness: товщина картону
  part_of_ink: складник цього відтінку
  count_in_table: кількість
scripts: {Arabic: арабське, Hebrew: єврейське, Devanagari: деванагарі, Bengali: бенгальське, Tamil: тамільське, Thai: тайське}
causes:
  ENOENT: Немає такого файлу чи папки
  EACCES: Немає доступу
  EPERM: Дію заборонено
  ENOTDIR: Це не папка
  EISDIR: Це папка
  EROFS: Диск доступний лише для читання
  ENOSPC: На диску немає місця
  ENAMETOOLONG: Задовга назва файлу
  ELOOP: Забагато рівнів символьних посилань
  EINVAL: Неправильний аргумент
  EIO: Помилка читання або запису
  unknown: причину не вказано
columns:
  word: слово
  picture: малюнок
  caption: підпис
  second_caption: другий підпис
  number: номер
  label: позначка
  count: кількість
  colour: колір потяга
  text: текст
  dice: кубики
  dots: крапки
  clock: годинник
  name: імена
