# Model-translated from en/commands.yaml, which explains the keys.
stopped: Zatrzymano.
wrote: Zapisano {path}.
progress: {building: Budowanie, drawing: Rysowanie, playing: Rozgrywanie}
build:
  built:
    one: "Zbudowano grę „{title}”: {n} kartonik."
    few: "Zbudowano grę „{title}”: {n} kartoniki."
    other: "Zbudowano grę „{title}”: {n} kartoników."
  nothing: Dla talii {deck} niczego nie zapisano.
  long: "Partia dla {players} graczy trwa {minutes}, a to za długo dla małego dziecka. Skróci ją mniejsza liczba wagonów lub kolorów."
  without_spares: "Gdy zbędne pociągi zostaną w pudełku, potrwa {minutes}."
  chosen: "Wybrane kartoniki:"
  rules: zasady do czytania na ekranie
  watching: Czekam na zmiany. Aby zakończyć, naciśnij Ctrl-C.
matching:
  sheets: "To pasuje do wydrukowanej gry: {printing}."
  own_theme: "Rewers i rozmiar pasują do wydrukowanej gry: {printing}. Przód ma twój motyw w obecnej postaci, więc porównaj go, jeśli motyw był zmieniany."
  nothing: "Nie znaleziono wcześniejszych arkuszy tej gry, więc kartoniki mają {size} mm. Sprawdź, czy twoje są tej samej wielkości."
  overruled: "Zgodnie z twoim wyborem różni się to od wydrukowanej gry: {printing}."
  no_back: "Wcześniejsze arkusze podały te ustawienia: {printing}. Nie mówią, jaki miały rewers, więc porównaj go przed drukiem."
  printing: "{parts:list}"
  look: "motyw „{theme}” (rewers: {back:list})"
  choice: "--printing {number}   {printing}"
filing:
  elsewhere: "Folder {usual} zajmuje inna gra, więc pliki tej talii są w {own}."
  removed: "Usunięto pozostałości po wcześniejszym uruchomieniu: {names:list}"
  cut_again: "Linie cięcia w folderze {folder} zrobiono od nowa, aby pasowały do nowych arkuszy."
printing:
  scale: "Drukuj w skali 100% (rzeczywisty rozmiar, nigdy „dopasuj do strony”):"
  scale_in_grey: "Drukuj w czerni i bieli, w skali 100% (rzeczywisty rozmiar, nigdy „dopasuj do strony”):"
  stock:
    card: {one: "{n} arkusz kartonu {paper}", few: "{n} arkusze kartonu {paper}", other: "{n} arkuszy kartonu {paper}"}
    paper: {one: "{n} arkusz papieru {paper}", few: "{n} arkusze papieru {paper}", other: "{n} arkuszy papieru {paper}"}
    thin: {one: "{n} arkusz cienkiego papieru {paper}", few: "{n} arkusze cienkiego papieru {paper}", other: "{n} arkuszy cienkiego papieru {paper}"}
  total: {one: "Razem {n} arkusz.", few: "Razem {n} arkusze.", other: "Razem {n} arkuszy."}
  sides:
    duplex: dwustronnie, obrót wzdłuż długiej krawędzi
    duplex-short: dwustronnie, obrót wzdłuż krótkiej krawędzi
    separate: "jednostronnie: najpierw strony {fronts}, potem odwróć arkusze i wydrukuj strony {backs} albo je naklej"
    fold: jednostronnie; potem zegnij, sklej i potnij
    none: jednostronnie
    rules_print: dwustronnie, obrót wzdłuż krótszej krawędzi; złóż i zszyj
    box: jednostronnie; pudełko na kartoniki o grubości {thickness} mm
    rules_card: jednostronnie; wytnij i trzymaj w pudełku
  saved_settings: "Użyto zapisanych ustawień drukarki: {settings}."
  tip:
    one: "Wskazówka: z opcją --tile-size {size} zaoszczędzisz {n} arkusz."
    few: "Wskazówka: z opcją --tile-size {size} zaoszczędzisz {n} arkusze."
    other: "Wskazówka: z opcją --tile-size {size} zaoszczędzisz {n} arkuszy."
check:
  heading: "{title} (język: {language}, motyw: {theme})"
  columns: {train: Pociąg, ink: Odcień, symbol: Symbol, wagons: Wagony, tile: Kartonik, picture: Obrazek, caption: Podpis, trains: Pociągi}
  tile: {locomotive: lokomotywa, wagon: "wagon {number}", bonus: bonus}
  blank: pusty
  all_trains: wszystkie
  players:
    "on": "Liczba graczy: {players}. Wariant „ten sam obrazek” jest włączony."
    offered: "Liczba graczy: {players}. Wariant „ten sam obrazek” jest do wyboru."
    "off": "Liczba graczy: {players}. Wariant „ten sam obrazek” jest wyłączony."
  game: "Gra: {game}. Gracze: {players}."
  about: "Czas: około {minutes} min dla {players} graczy (szacunkowo)."
  over: "Czas: ponad {minutes} min dla {players} graczy (szacunkowo)."
  sheets:
    one: "Arkusze: {tiles} o boku {size} mm na {n} arkuszu {paper}."
    few: "Arkusze: {tiles} o boku {size} mm na {n} arkuszach {paper}."
    other: "Arkusze: {tiles} o boku {size} mm na {n} arkuszach {paper}."
  warnings: {one: "{n} ostrzeżenie.", few: "{n} ostrzeżenia.", other: "{n} ostrzeżeń."}
  no_problems: Nie ma problemów.
new:
  wrote:
    one: Zapisano {path}. Każdy pociąg ma {n} wagon.
    few: Zapisano {path}. Każdy pociąg ma {n} wagony.
    other: Zapisano {path}. Każdy pociąg ma {n} wagonów.
  next: "Następny krok: lokogen build {path}"
  gift:
    driver: "W lokomotywie i na wieczku jest zdjęcie {photo}. Aby wybrać inne, zmień `locomotives` w talii."
    no_driver: "Na żadnym zdjęciu nie ma tylko jednej osoby, więc zostaje zwykły maszynista. Aby wybrać zdjęcie, wpisz je w talii pod `locomotives`."
    too_many: "Liczba miejsc w pociągach dla tego wieku to {n}, więc pominięto: {names:list}"
    next: "Następny krok: lokogen build {path} --box"
  other_language: Ta talia nie jest w twoim języku. Jeśli ma w nim być, dodaj --language {code}.
  long_train: To długi pociąg. Małym dzieciom najlepiej się gra, gdy wagonów jest od pięciu do dziesięciu.
  dealt: Lista została rozdzielona między pociągi. Aby każdy pociąg miał całą, dodaj --no-deal.
  not_pictures: "Pominięto to, co nie jest obrazkiem: {names:list}"
  sheet: Odczytano arkusz `{name}`.
  separator: "Komórki oddziela `{mark}`."
  header: "Wiersz {row} to nagłówek."
  no_header: "Tabela nie ma nagłówka."
  column_as: "Kolumna {column}: {role}."
  in_language: "{role} ({language})"
  pasted: "Wklejone obrazki zapisano w {folder}. Trzymaj ten folder razem z talią."
  overrule: "Jeśli to błąd, użyj --columns, --rows, --sheet, --separator, --header lub --no-header."
  mended:
    left_out: "{origin}: {cause}, więc tę pozycję pominięto"
    blank: "{origin}: {cause}, więc wagon zostaje pusty, do rysowania"
    as_text: "{origin}: {cause}, więc wagon wiezie to jako napis"
    no_label: "{origin}: {cause}, więc na wagonie będzie jego numer"
    letters_dropped: "{origin}: {cause}, więc pominięto to w podpisie"
    no_caption: "{origin}: {cause}, więc podpis pominięto"
    title: "{cause}, więc tytuł to `{title}`"
  could_deal: To długi pociąg jak dla małych dzieci. Aby rozdzielić listę między pociągi, dodaj --deal.
  not_dealt: "Lista nie została rozdzielona: w parach pociągi muszą do siebie pasować, a wiersz z nazwą pociągu w nim zostaje."
playtest:
  heading:
    everything: "{title}: {games} z udziałem {players} botów, które pamiętają wszystko."
    some: "{title}: {games} z udziałem {players} botów, które pamiętają ostatnie kartoniki (najwyżej {memory})."
    nothing: "{title}: {games} z udziałem {players} botów, które niczego nie pamiętają."
  heading_alone:
    everything: "{title}: {games}; jeden bot, który pamięta wszystko."
    some: "{title}: {games}; jeden bot, który pamięta ostatnie kartoniki ({memory})."
    nothing: "{title}: {games}; jeden bot, który nic nie pamięta."
  heading_with_variant:
    everything: "{title}: {games} z udziałem {players} botów, które pamiętają wszystko, w wariancie „ten sam obrazek”."
    some: "{title}: {games} z udziałem {players} botów, które pamiętają ostatnie kartoniki (najwyżej {memory}), w wariancie „ten sam obrazek”."
    nothing: "{title}: {games} z udziałem {players} botów, które niczego nie pamiętają, w wariancie „ten sam obrazek”."
  games: {one: "{n} partia", few: "{n} partie", other: "{n} partii"}
  turns: "Liczba ruchów: średnia {mean:.1f}, mediana {median}, 90. percentyl {p90}"
  time: "Czas: około {minutes} min, licząc {seconds} s na odkrycie kartonika (szacunkowo)"
  won: "Wygrane przed nocą: {share:.0%}"
  wins_by_seat: "Wygrane według miejsca: {shares:list}"
  wins_by_colour: "Wygrane według koloru:  {shares:list}"
  unfinished: "Niedokończone partie: {count}"
  none_ended: Żadna partia się nie skończyła. Zmniejsz liczbę pociągów albo wagonów.
  advantage: "Przewaga: {trains:and}. Z takim pociągiem gracz wygrywa {with_it:.0%} partii, a z innym {with_another:.0%}."
  no_advantage: W tych partiach żaden pociąg nie ma wyraźnej przewagi.
  unequal: Pociągi mają różną długość. Aby gra była sprawiedliwa, daj każdemu tyle samo wagonów.
  seat: Najczęściej wygrywa gracz na miejscu {seat}. Posadź tam najmłodszego.
  without_spares: Gdy zbędne pociągi zostają w pudełku, liczba ruchów w partii to {fewer} zamiast {turns}.
  shorter_without_spares: Gdy zbędne pociągi zostają w pudełku, liczba ruchów w partii to {fewer} zamiast {turns}, czyli o {cut:.0%} mniej.
pictures:
  type_this: Wpisz to
  or_this: Albo to
  to_see: Aby je zobaczyć, dodaj --sheet pictures.pdf
  none: Żaden obrazek nie ma nazwy podobnej do `{word}`. Spróbuj prostszego słowa albo użyj zdjęcia.
calibrate:
  print: "Wydrukuj go na cienkim papierze {paper}: 100%, dwustronnie, obrót wzdłuż długiej krawędzi."
  then: Wykonaj opisane na nim kroki, a wyniki zapisz poleceniem `lokogen printer`.
printer:
  saved: "Zapisano w {path}:"
  used: Te ustawienia działają przy każdym budowaniu gry, chyba że talia albo opcja polecenia podaje inne.
  nothing: Nie ma zapisanych ustawień. Polecenie `lokogen calibrate` tworzy arkusz, który pokaże, co zapisać.
export:
  wrote_one: Zapisano {first} w folderze {folder}
  wrote_more: Zapisano {first} i jeszcze {more} w folderze {folder}
  rgb: "Każda strona ma {size} mm i {bleed} mm spadu. Powiedz drukarni, że kolory są w RGB."
  cut_size: "Po wczytaniu {name} sprawdź, czy linie mają {width} × {height} mm i leżą {left} mm od lewej oraz {top} mm od góry."
  play: "Otwórz go w przeglądarce na komputerze lub urządzeniu z Androidem. Internet nie jest potrzebny. iPad i iPhone nie uruchomią gry z pliku: użyj `lokogen play --share`."
  wall: Powieś strony po kolei, od lewej do prawej. Jeśli drukarka zostawia biały brzeg, podwiń go, a tory się połączą.
  tts_copy: Skopiuj deck.json do folderu gry Saves/Saved Objects, a obrazki zostaw tutaj.
  tts_online: "Aby grać przez internet, wyślij obrazki na serwer i podaj --url albo użyj Upload All w Cloud Manager tej gry."
  tts_untried: Format opiera się na dokumentacji gry. Nie sprawdzono go w samej grze.
  deck: Odbiorca otworzy go poleceniem `lokogen new moja.yaml --from {name}` albo upuści na okno studia. Ze zdjęć jest w nim tylko to, co widać na kartonikach.
  deck_whole: Odbiorca otworzy go poleceniem `lokogen new moja.yaml --from {name}` albo upuści na okno studia. W środku są całe, nieprzycięte zdjęcia.
play:
  shared: Na tablecie w tej samej sieci Wi-Fi skieruj aparat na kod albo otwórz {address}
  firewall: "Jeśli tablet nie może otworzyć gry, może przeszkadzać zapora. Jeśli na jej pytanie wybrano Anuluj, zezwól w ustawieniach zapory na program lokogen lub Python."
  until: Każdy w tej sieci, kto zna adres, może zobaczyć kartoniki. Ctrl-C kończy udostępnianie.
studio:
  address: Studio działa pod adresem {address}
  saving: Każda zmiana od razu zapisuje się w pliku talii. Aby zatrzymać studio, naciśnij Ctrl-C.
  wrong_address: Otwórz adres, który wyświetliło polecenie `lokogen studio`.
