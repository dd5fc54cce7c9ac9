win:
  card: Wygrywa ten, kto zakryje całą planszę.
  line: Wygrywa ten, kto zakryje cały rząd lub kolumnę.
same_cards: "Dzieci z taką samą planszą wygrają razem: nawet {together} naraz. Aby każda plansza była inna, liczba różnych wagoników musi wynosić {needs}, a wynosi {has}."
colouring:
  child: "Pokoloruj swój pociąg!"
  adult: "Dla dorosłego: sfotografuj całą kartkę z czterema czarnymi kwadratami i daj zdjęcie programowi lokogen."
  next: "Gdy będzie pokolorowana, sfotografuj kartkę i wpisz w talii `theme: {{coloured: zdjecie.jpg}}`."
