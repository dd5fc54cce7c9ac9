# Model-translated from en/site.yaml.
title: Juegos de memoria con trenes
lead: Elige un juego. Juega aquí, en la pantalla, o imprímelo, recórtalo y juega en la mesa.
languages: Idioma
age: desde {age} años
play: Jugar
print: Imprimir en {paper}
tiles: Fichas
rules_print: Folleto
rules: Leer las reglas
printing: Imprime las fichas al 100 %, sin ajustar a la página. El folleto explica cómo hacer el juego. Imprímelo a doble cara, por el borde corto, y dóblalo.
time: La duración es una estimación con jugadores simulados.
wording: El texto en español lo tradujo un modelo de lenguaje.
licences: Licencias
