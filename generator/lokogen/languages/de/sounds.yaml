# The keys are explained in ../en/sounds.yaml.
letters: both
groups:
  - {are: sch ch chs pf ph ng}
  - {are: ck tz qu, heard: k z q}
  - {are: st sp, at: start, heard: t p, blend: yes}
  - {are: th, at: start, heard: t}
  # They also begin the second part of a compound: Seestern, Buntstift, Brettspiel.
  - {are: st, before: ern ift uhl iefel ein all ock raße rand rumpf urm, heard: t, blend: yes}
  - {are: sp, before: iel iegel inne ritze itzer echt, heard: p, blend: yes}
  - {are: ei ai au eu äu ie}
  - {are: ee oo bb dd ff gg ll mm nn pp rr tt, heard: e o b d f g l m n p r t}
  - {are: ss, not_before: ch, heard: s}  # Hausschuh
apart: >-
  häs|chen häus|chen mäus|chen radies|chen rös|chen hös|chen gläs|chen biss|chen näch|st höch|st
  buch|sta dach|stuhl hoch|stuhl os|tern schwes|tern ges|tern kris|tall
  muse|um famili|e lini|e kastani|e feri|en lili|e pini|e mumi|e itali|en spani|en
  forsythi|e ali|en sauri|er kanari|en mari|en servi|ette flaschen|geist
  pin|guin kän|guru flamin|go man|go oran|ge
