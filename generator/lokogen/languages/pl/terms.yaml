# Model-translated from en/terms.yaml, which explains the keys.
and: "{rest} i {last}"
or: "{rest} lub {last}"
thousands_mark: "\u00a0"
on_line: w wierszu {line}
earlier: wcześniej w talii
row: wiersz {row}
own_colour: wiśniowy
own_theme: "własny"
subjects:
  title: tytuł
  author: autor
  story: opowieść
  verse: tekst przy wagoniku
  goal: cel gry
  font: czcionka
  name: nazwa
  picture: obrazek
  caption: podpis
  label: etykieta
  number: numer wagonu
  tile_size: bok kartonika
  back_offset: przesunięcie rewersów
  margin: margines
  bleed: spad
  paper: bok papieru
  card_thickness: grubość kartonu
  part_of_ink: składowa tego odcienia
  count_in_table: liczba sztuk
scripts: {Arabic: arabskie, Hebrew: hebrajskie, Devanagari: dewanagari, Bengali: bengalskie, Tamil: tamilskie, Thai: tajskie}
causes:
  ENOENT: Nie ma takiego pliku ani folderu
  EACCES: Brak dostępu
  EPERM: Operacja niedozwolona
  ENOTDIR: To nie jest folder
  EISDIR: To jest folder
  EROFS: Dysk jest tylko do odczytu
  ENOSPC: Brak miejsca na dysku
  ENAMETOOLONG: Za długa nazwa pliku
  ELOOP: Za dużo poziomów dowiązań symbolicznych
  EINVAL: Nieprawidłowy argument
  EIO: Błąd odczytu lub zapisu
  unknown: nie podano przyczyny
columns:
  word: słowo
  picture: obrazek
  caption: podpis
  second_caption: drugi podpis
  number: numer
  label: etykieta
  count: liczba sztuk
  colour: kolor pociągu
  text: tekst
  dice: kostki
  dots: kropki
  clock: zegar
  name: imiona
