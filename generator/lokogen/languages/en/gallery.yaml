# The gallery: every shipped deck, for the youngest first. A deck stands once, in English, in
# decks/. Each other language's gallery.yaml says, under the same name, how it becomes that
# language's edition. Library pictures and named colours translate by themselves.
#   age:   from which the deck suits; in this file only
#   about: one short sentence, for the list of decks
#   title: made for the language, not word for word
#   words: every caption, label, text, dedication and own colour name typed in the English deck,
#          with what replaces it
#   story, verses, goal: written afresh for the language, with a verse for each wagon in order
#   file:  in place of `title` and `words`, a whole deck in that language's folder
#   deck:  in place of `title` and `words`, another shipped deck that is the edition
first-words: {age: 2, about: "Two short trains of big tiles, with things a toddler can name."}
little-train: {age: 2, about: "One train of three big wagons, to build together."}
picnic: {age: 2, about: "Two trains of fruit to count, and everyone wins."}
farm: {age: 3, about: "Two short trains of big tiles, with the animals' noises."}
bedtime: {age: 3, about: "A short, quiet game that goes from bath to bed."}
birthday: {age: 3, about: "A party for four players, with a dedication on the cover."}
building-site: {age: 3, about: "Six big machines, in the order of their work."}
feelings: {age: 3, about: "Six faces to name, copy and talk about."}
shapes: {age: 3, about: "Six shapes, from the circle to the hexagon."}
seaside: {age: 3, about: "Sea creatures and beach toys, in seaside colours."}
autumn: {age: 3, about: "Treasures from an autumn walk, and who gathers them."}
spring: {age: 3, about: "The first flowers, baby animals and an Easter egg."}
draw-your-own: {age: 3, about: Empty wagons for a child's own drawings.}
halloween: {age: 3, about: A smiling ghost pulls pumpkins full of surprises.}
underwater: {age: 3, about: A whale pulls shells full of sea creatures.}
castle: {age: 4, about: "A royal procession, with a dragon at the back."}
pirates: {age: 4, about: "Follow the map to the island, and dig up the treasure."}
space: {age: 4, about: A journey from the Earth to the stars.}
christmas: {age: 4, about: Santa drives trains full of presents through the snow.}
zoo: {age: 4, about: "Eight wagons of animals, and a different driver for each train."}
dinosaurs: {age: 4, about: "Long names to learn, from the egg to T. rex."}
life-cycle: {age: 4, about: "From frogspawn to frog, with a wagon for each stage."}
counting: {age: 4, about: Each wagon carries as many things as its number says.}
locomotive: {age: 4, about: "The classic game, loaded as in Julian Tuwim's poem."}
rhymes: {age: 4, about: "Pairs: find two pictures whose names rhyme."}
first-letters: {age: 5, about: "Pairs: each picture finds its first letter."}
picture-words: {age: 5, about: "Pairs: each picture finds its word."}
school: {age: 5, about: What to pack in a school bag.}
week: {age: 5, about: "Monday to Sunday, with something to do each day."}
alphabet: {age: 5, about: A wagon and a picture for every letter from A to Z.}
months: {age: 5, about: "January to December, with a picture for each month."}
sums-and-dots: {age: 6, about: "Pairs: each sum finds its answer in dots."}
sums: {age: 6, about: Add or take away to find each wagon's place.}
clocks: {age: 6, about: Put the hours and half hours in order.}
