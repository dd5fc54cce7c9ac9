# Model-translated from en/gallery.yaml, which explains the keys.
first-words:
  title: Moje pierwsze słowa
  about: Dwa krótkie pociągi z rzeczami, które maluch umie nazwać.
  words:
    Choo choo!: Ciuch, ciuch!
little-train:
  title: Pierwszy pociąg
  about: Jeden pociąg z trzech dużych wagoników, do wspólnego układania.
picnic:
  title: Jedziemy na piknik
  about: Dwa pociągi owoców do liczenia, a wygrywają wszyscy.
farm:
  title: Na wsi
  about: Dwa krótkie pociągi z odgłosami zwierząt.
  words:
    moo!: muu!
    baa!: bee!
    oink!: chrum!
    quack!: kwa, kwa!
bedtime:
  title: Pociąg na dobranoc
  about: "Krótka, spokojna gra: od kąpieli do łóżka."
  story: Kiedy zachodzi słońce, sowa zapala latarnię w nocnym pociągu. „Hu, hu! Odjazd do Krainy Snów!”
  verses:
    - Pierwsza stacja to wanna. Plusk, plusk! Nawet pięty będą czyste.
    - Teraz szczoteczka. W górę, w dół i dookoła.
    - Pora na książkę. Tylko jedna bajka. No, może dwie.
    - Kto tam tak ziewa? To miś. Trzeba go przytulić.
    - "Ostatnia stacja to twoje ciepłe łóżko. Koła szepczą: cicho, cicho, sza. Dobranoc."
birthday:
  title: Urodzinowy pociąg
  about: Przyjęcie dla czworga graczy, z dedykacją na okładce.
  story: Tu-tuu! Co tam wyjeżdża zza zakrętu? To urodzinowy pociąg! Przyjeżdża tylko raz w roku, a dziś jedzie właśnie do ciebie.
  verses:
    - Wiezie jeden wielki tort. Nabierz powietrza i pomyśl życzenie!
    - Wiezie dwa prezenty. Jeden grzechocze, drugi szeleści. Co to może być?
    - Wiezie trzy balony. Trzymaj mocno, bo wagonik odleci!
    - I cztery babeczki, żeby starczyło dla gości. Sto lat!
  words:
    Happy birthday, with lots of love!: Sto lat i mnóstwo buziaków!
building-site:
  title: Na budowie
  about: Sześć wielkich maszyn rusza po kolei do pracy.
  words:
    crane: dźwig
feelings:
  title: Co czujesz?
  about: Sześć min do nazywania i naśladowania.
  words:
    happy: radość
    sad: smutek
    angry: złość
    scared: strach
    surprised: zdziwienie
    tired: zmęczenie
shapes:
  title: Pociąg z figurami
  about: Sześć figur, od koła do sześciokąta.
  words:
    circle: koło
    star: gwiazda
seaside:
  title: Nad morzem
  about: Morskie zwierzęta i plażowe zabawki w wakacyjnych kolorach.
  words:
    coral: koralowy
    navy: granatowy
    sand: piaskowy
    fish: rybki
    beach toys: zabawki
autumn:
  title: Dary jesieni
  about: Skarby z jesiennego spaceru i ci, którzy je zbierają.
spring:
  title: Wiosenny pociąg
  about: Pierwsze kwiaty, młode zwierzęta i pisanka.
draw-your-own:
  title: Mój własny pociąg
  about: Puste wagoniki na rysunki dziecka.
halloween:
  title: Pociąg małego duszka
  about: Uśmiechnięty duszek ciągnie dynie pełne niespodzianek.
underwater:
  title: Podwodny ekspres
  about: Wieloryb ciągnie muszle pełne morskich zwierząt.
castle:
  title: Królewski pociąg
  about: Królewski orszak ze smokiem na końcu.
pirates:
  title: Wyprawa po skarb
  about: Płyń z mapą na wyspę i wykop skarb.
  story: „Ahoj! – zawołał kapitan. – Gdzieś czeka skarb, a ten pociąg go znajdzie. Kto jedzie ze mną?”
  verses:
    - W starym bucie znaleźli mapę. A na mapie był wielki krzyżyk.
    - Postawili żagle na pirackim statku. Hej, ho, w drogę!
    - Podpłynął rekin z mnóstwem zębów. Ale chciał się tylko uśmiechnąć.
    - „Ziemia!” Przed nimi leżała wyspa, zupełnie taka jak na mapie.
    - „Kopać tu! Kopać tu!” – skrzeczała papuga, która nie umiała dochować tajemnicy.
    - Łopata poszła w ruch. Szur, szur, szur… stuk! Jak myślisz, co było w skrzyni?
  words:
    Ahoy!: Ahoj!
space:
  title: Kosmiczny ekspres
  about: Podróż z Ziemi do gwiazd.
  words:
    Moon: Księżyc
    Saturn: Saturn
    telescope: teleskop
    star: gwiazda
christmas:
  title: Pociąg Świętego Mikołaja
  about: Mikołaj wiezie prezenty przez śnieg.
  words:
    Ho ho ho!: Ho, ho, ho!
    reindeer: renifer
zoo:
  title: Jedziemy do zoo
  about: Osiem wagoników zwierząt, a w każdym pociągu inny maszynista.
  words:
    Tilly: Tosia
    Freddie: Żaneta
    Pip: Pola
    Foxy: Lucek
dinosaurs:
  title: Pociąg dinozaurów
  about: Trudne nazwy do opanowania, od jaja do tyranozaura.
  words:
    diplodocus: diplodok
life-cycle:
  title: Od skrzeku do żaby
  about: "Cykl życia: każdy wagonik to kolejny etap."
counting:
  title: Liczymy do dziesięciu
  about: Każdy wagonik wiezie tyle rzeczy, ile pokazuje jego numer.
  words:
    one: jeden
    two: dwa
    three: trzy
    four: cztery
    five: pięć
    six: sześć
    seven: siedem
    eight: osiem
    nine: dziewięć
    ten: dziesięć
locomotive:
  deck: lokomotywa
  about: Klasyczna gra z ładunkiem z wiersza Juliana Tuwima.
rhymes:
  file: rhymes.yaml
  about: "Pary: znajdź dwa obrazki, których nazwy się rymują."
first-letters:
  title: Na jaką literę?
  about: "Pary: każdy obrazek szuka swojej pierwszej litery."
  goal: Znajdź obrazek i literę, od której zaczyna się jego nazwa.
picture-words:
  title: Już czytam!
  about: "Pary: każdy obrazek szuka swojej nazwy."
  goal: Znajdź obrazek i jego nazwę.
school:
  title: Idę do szkoły
  about: Co trzeba spakować do tornistra.
week:
  title: Dni tygodnia
  about: Od poniedziałku do niedzieli, codziennie coś innego.
  words:
    Monday: poniedziałek
    Tuesday: wtorek
    Wednesday: środa
    Thursday: czwartek
    Friday: piątek
    Saturday: sobota
    Sunday: niedziela
    off to school: do szkoły!
    we paint: malujemy
    we play: gramy w piłkę
    we make music: muzykujemy
    we bake: pieczemy
    we ride: na rower!
    we visit: u dziadków
alphabet:
  file: alphabet.yaml
  about: Wagonik z obrazkiem dla każdej z 32 liter.
months:
  title: Dwanaście miesięcy
  about: Od stycznia do grudnia, z obrazkiem na każdy miesiąc.
  words:
    January: styczeń
    February: luty
    March: marzec
    April: kwiecień
    May: maj
    June: czerwiec
    July: lipiec
    August: sierpień
    September: wrzesień
    October: październik
    November: listopad
    December: grudzień
sums-and-dots:
  title: Ile to razem?
  about: "Pary: każde działanie szuka wyniku w kropkach."
  goal: Znajdź działanie i tyle kropek, ile wynosi jego wynik.
sums:
  title: Dodaj i odejmij
  about: Wynik działania to miejsce wagonika w pociągu.
clocks:
  title: Która godzina?
  about: Ułóż zegary po kolei, co pół godziny.
  words:
    one o’clock: pierwsza
    half past one: wpół do drugiej
    two o’clock: druga
    half past two: wpół do trzeciej
    three o’clock: trzecia
    half past three: wpół do czwartej
