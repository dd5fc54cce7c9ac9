win:
  card: Wygrywa ten, kto zakryje całą planszę.
  line: Wygrywa ten, kto zakryje cały rząd lub kolumnę.
same_cards: "Dzieci z taką samą planszą wygrają razem: nawet {together} naraz. Aby każda plansza była inna, liczba różnych wagoników musi wynosić {needs}, a wynosi {has}."
