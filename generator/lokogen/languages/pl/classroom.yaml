win:
  card: Wygrywa ten, kto zakryje całą planszę.
  line: Wygrywa ten, kto zakryje cały rząd lub kolumnę.
same_cards: "Dzieci z taką samą planszą wygrają razem: nawet {together} naraz. Aby każda plansza była inna, liczba różnych wagoników musi wynosić {needs}, a wynosi {has}."
colouring:
  child: "Pokoloruj swój pociąg!"
  adult: "Dla dorosłego: sfotografuj całą kartkę z czterema czarnymi kwadratami i daj zdjęcie programowi lokogen."
  next: "Gdy będzie pokolorowana, sfotografuj kartkę i wpisz w talii `theme: {{coloured: zdjecie.jpg}}`."
worksheets:
  name: "Imię:"
  say: "Pokaż i nazwij po kolei."
  join: "Połącz w pary."
  trace: "Pisz po śladzie, a potem samodzielnie."
  colour: "Pokoloruj pociąg."
  first_sound: "Nazwij obrazek. Wpisz pierwszą głoskę."
  order: "Wytnij wagoniki i przyklej je po kolei."
  answers: "Odpowiedzi"
  page: "Strona {number}"
  left_out:
    join: "Nie ma karty do łączenia, bo potrzeba do niej co najmniej dwóch ładunków z różnymi słowami, wynikami lub parami."
    trace: "Nie ma karty do pisania po śladzie, bo potrzeba do niej słów lub liczb, które mieszczą się w liniaturze."
    first-sound: "Nie ma karty z pierwszą głoską, bo potrzeba do niej obrazków z podpisami."
    order: "Nie ma karty do układania, bo potrzeba do niej co najmniej dwóch wagoników o ustalonej kolejności i papieru, na którym się zmieszczą."
  too_long: "Te teksty są za długie do pisania po śladzie i zostały pominięte: {words:list}"
