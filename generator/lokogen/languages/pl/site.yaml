# Model-translated from en/site.yaml.
title: Kolejowe gry pamięciowe
lead: Wybierz grę. Zagraj tutaj, na ekranie, albo wydrukuj ją, wytnij i zagraj przy stole.
languages: Język
age: od {age} lat
play: Zagraj
print: Wydrukuj na {paper}
tiles: Kartoniki
rules_print: Instrukcja
rules: Przeczytaj zasady
printing: Kartoniki drukuj w skali 100%, bez dopasowania do strony. Instrukcja podpowie, jak zrobić grę. Wydrukuj ją dwustronnie, z obrotem wzdłuż krótkiej krawędzi, i złóż.
time: Czas gry to szacunek z symulacji.
wording: Polski tekst przetłumaczył model językowy.
licences: Licencje
