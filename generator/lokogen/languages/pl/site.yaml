# Model-translated from en/site.yaml.
title: Kolejowe gry pamięciowe
lead: Wybierz grę. Zagraj tutaj, na ekranie, albo wydrukuj ją, wytnij i zagraj przy stole.
languages: Język
age: od {age} lat
by_age: Wiek
by_game: Gra
any: wszystkie
none: Żadna gra nie pasuje do obu wyborów.
play: Zagraj
print: Wydrukuj na {paper}
tiles: Kartoniki
rules_print: Instrukcja
rules: Przeczytaj zasady
printing: Kartoniki drukuj na kartonie w skali 100%, nigdy „dopasuj do strony”, dwustronnie, z obrotem wzdłuż długiej krawędzi. Książeczkę drukuj dwustronnie, z obrotem wzdłuż krótkiej krawędzi, i złóż.
time: Czas gry to szacunek z symulacji.
wording: Polski tekst przetłumaczył model językowy.
licences: Licencje
own_game: "Zrób własną grę"
too_old: "lokogen potrzebuje nowszej przeglądarki z włączonym JavaScriptem. Zaktualizuj swoją albo otwórz tę stronę w nowej wersji Chrome, Edge, Firefoksa lub Safari."

studio:
  loading: "Przygotowuję się…"
  status.saved: "Zapisano w tej przeglądarce"
  status.offline: "Brak połączenia"
  start.about: "Od czegokolwiek zaczniesz, dostaniesz całą grę, gotową do druku. Twoje zdjęcia nie opuszczają tego urządzenia."
  own.folder: "Są tylko w tej przeglądarce. Co jakiś czas zapisz ich kopię."
  folder: "Sama gra zostaje w tej przeglądarce."
  no_deck: "W tej przeglądarce nie ma gry {name}."
  refused.offline: "Do tego potrzebna jest część lokogenu, która nie została jeszcze pobrana. Połącz się z internetem i odśwież stronę."
  refused.crashed: "To było za dużo dla tego urządzenia. Twoje gry są bez zmian. Spróbuj z mniejszą liczbą zdjęć albo z mniejszymi."
  trouble.not_loaded: "Nie udało się wczytać lokogenu. Sprawdź połączenie i odśwież stronę."
  trouble.other_tab: "lokogen jest otwarty w innej karcie. Zamknij ją, a ta ruszy dalej."
  trouble.no_store: "Ta przeglądarka nie pozwala niczego przechowywać. Zapisz kopię, zanim zamkniesz stronę."
  store: "Gdzie są twoje gry"
  store.about: "Twoje gry i zdjęcia są w tej przeglądarce, na tym urządzeniu, i nigdzie nie są wysyłane. Zapisana kopia zawiera je wszystkie, razem z oryginałami zdjęć."
  store.fleeting: "Przeglądarka nie obiecała, że je zachowa."
  store.private: "Wyczyszczenie danych przeglądarki je usuwa, a okno prywatne zapomina je po zamknięciu."
  store.full: "Pamięć przeglądarki jest pełna, więc ostatnie zmiany są tylko na tej stronie. Zapisz kopię albo zwolnij miejsce na urządzeniu."
  copy.save: "Zapisz kopię"
  copy.open: "Otwórz zapisaną kopię"
  copy.opened: "Kopia otwarta. Liczba gier: {n}. Niczego nie zastąpiono."
  install: "Zainstaluj na tym urządzeniu"
  to_gallery: "Gry gotowe do druku"
  sharing: "Wyślij link"
  link.for: "Link służy do"
  link.for.play: "Grania"
  link.for.copy: "Otwarcia kopii"
  link.copy: "Kopiuj link"
  link.copied: "Skopiowano"
  link.about: "Cała gra jest w samym linku, więc nie widzi jej żaden serwer. Po zmianach potrzebny jest nowy link."
  link.too_long: "Ta gra nie mieści się w kodzie QR, ale link działa."
  licences: "Licencje"
  removal: "Usuń grę…"
  removal.sure: "Usunąć na zawsze grę „{title}”, razem ze zdjęciami i wcześniejszymi wersjami?"
