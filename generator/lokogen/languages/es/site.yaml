# Model-translated from en/site.yaml.
title: Juegos de memoria con trenes
lead: Elige un juego. Juega aquí, en la pantalla, o imprímelo, recórtalo y juega en la mesa.
languages: Idioma
age: desde {age} años
by_age: Edad
by_game: Juego
any: todos
none: Ningún juego cumple las dos cosas.
play: Jugar
print: Imprimir en {paper}
tiles: Fichas
rules_print: Folleto
rules: Leer las reglas
printing: Imprime las fichas en cartulina al 100 %, nunca con «ajustar a la página», a doble cara por el borde largo. Imprime el librito a doble cara por el borde corto, y dóblalo.
time: La duración es una estimación con jugadores simulados.
wording: El texto en español lo tradujo un modelo de lenguaje.
licences: Licencias
own_game: "Crea tu propio juego"
too_old: "lokogen necesita un navegador más reciente, con JavaScript. Actualiza el tuyo o abre esta página en un Chrome, Edge, Firefox o Safari reciente."

studio:
  loading: "Preparando…"
  status.saved: "Guardado en este navegador"
  status.offline: "Sin conexión"
  start.about: "Empieces por donde empieces, tendrás un juego completo, listo para imprimir. Tus fotos nunca salen de este dispositivo."
  own.folder: "Solo se guardan en este navegador. Guarda una copia de vez en cuando."
  folder: "El juego se queda en este navegador."
  no_deck: "En este navegador no hay ningún juego llamado {name}."
  refused.offline: "Hace falta una parte de lokogen que aún no se ha descargado. Conéctate a internet y vuelve a cargar la página."
  refused.crashed: "Ha sido demasiado para este dispositivo. Tus juegos siguen igual. Prueba con menos fotos o más pequeñas."
  trouble.not_loaded: "No se ha podido cargar lokogen. Comprueba la conexión y vuelve a cargar la página."
  trouble.other_tab: "lokogen está abierto en otra pestaña. Ciérrala y esta continuará."
  trouble.no_store: "Este navegador no deja que lokogen guarde nada. Guarda una copia antes de cerrar la página."
  store: "Dónde están tus juegos"
  store.about: "Tus juegos y fotos se guardan en este navegador, en este dispositivo, y no se envían a ninguna parte. Una copia guardada los contiene todos, con las fotos originales."
  store.fleeting: "El navegador no ha prometido conservarlos."
  store.private: "Si borras los datos del navegador, desaparecen, y una ventana privada los olvida al cerrarse."
  store.full: "El almacenamiento del navegador está lleno, y tus últimos cambios solo están en esta página. Guarda una copia o libera espacio."
  copy.save: "Guardar una copia"
  copy.open: "Abrir una copia guardada"
  copy.opened: "La copia está abierta. Juegos que contiene: {n}. No se ha sustituido nada."
  install: "Instalar en este dispositivo"
  to_gallery: "Juegos listos para imprimir"
  sharing: "Enviar un enlace"
  link.for: "El enlace es para"
  link.for.play: "Jugar"
  link.for.copy: "Abrir una copia"
  link.copy: "Copiar el enlace"
  link.copied: "Copiado"
  link.about: "Todo el juego va en el enlace, así que ningún servidor lo ve. Si lo cambias, hará falta otro enlace."
  link.too_long: "Este juego no cabe en un código QR, pero el enlace funciona."
  licences: "Licencias"
  removal: "Eliminar un juego…"
  removal.sure: "¿Eliminar «{title}» para siempre, con sus fotos y versiones anteriores?"
