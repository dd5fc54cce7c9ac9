# The keys are explained in ../en/sounds.yaml.
letters: capital
all_capitals: yes
plain: à â î ï ô ù û
silent_end: e
groups:
  - {are: ch ph gn ill}
  - {are: qu th, heard: q t}
  - {are: gu, before: e é è ê i î y, heard: g}
  - {are: ou où oû oi oî au eau eu œu oeu aî}
  - {are: ai ei, not_before: ll}
  - {are: ail eil œil, at: end}
  # Before a vowel or a second n, the n is a sound of its own: âne, ananas, tonneau.
  - {are: an en in on un ain ein oin, not_before: a à â e é è ê i î ï o ô u û y œ n h}
  - {are: am em im om, before: b p}
  - {are: aim, at: end}
  - {are: bb cc dd ff gg ll mm nn pp rr ss tt, heard: b c d f g l m n p r s t}
apart: vi|lle vi|lla mi|lli o|ignon
