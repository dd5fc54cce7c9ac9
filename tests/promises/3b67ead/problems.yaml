# Each code, with its severity, the exit status and an input that trips it. `deck` is deck.yaml, and
# is sound if left out; `run` is `check deck.yaml` if left out; `given` are other files. `«3×ab»` stands
# for `ababab`. `failing` names a file and what the system answers when it is opened. No simple
# input is sure to trip a code with an empty entry, so only their place in the manual is held.
too-few-colours:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ncolours: [red]"
too-many-players:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nrules: {players: 5}"
colour-twice:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ncolours: [red, red]"
ink-twice:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ncolours: [{name: a, ink: '#123456'}, {name: b, ink: '#123456'}]"
symbol-twice:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ncolours: [{name: red, symbol: sun}, {name: blue, symbol: sun}]"
no-wagons:
  severity: error
  status: 1
  deck: 'wagons: []'
two-locomotives:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nlocomotives: [{colour: red}, {colour: red}]"
number-twice:
  severity: error
  status: 1
  deck: 'wagons: [cow, {number: 1, picture: pig}]'
wagon-gap:
  severity: error
  status: 1
  deck: 'wagons: {1: cow, 3: pig}'
colour-not-in-deck:
  severity: error
  status: 1
  deck: 'wagons: [cow, {picture: pig, colour: pink}]'
too-few-bonus:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nbonus: [bell]"
bonus-with-colour:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nbonus: [bell, {picture: key, colour: red}]"
variant-no-match:
  severity: error
  status: 1
  deck: "wagons: [blank, blank]\nrules: {same_picture: true}"
variant-picture-twice:
  severity: error
  status: 1
  deck: "wagons: [cow, cow]\nrules: {same_picture: true}"
variant-bonus-picture:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nbonus: [cow, bell]\nrules: {same_picture: true}"
unequal-trains:
  severity: warning
  status: 0
  deck: 'wagons: [cow, pig, {number: 3, colour: red, picture: hen}]'
one-wagon:
  severity: warning
  status: 0
  deck: 'wagons: [cow]'
not-from-one:
  severity: warning
  status: 0
  deck: 'wagons: {2: cow, 3: pig}'
label-twice:
  severity: warning
  status: 0
  deck: 'wagons: [{picture: cow, label: A}, {picture: pig, label: A}]'
extra-bonus:
  severity: warning
  status: 0
  deck: "wagons: [cow, pig]\nbonus: [bell, key, ticket]"
picture-twice:
  severity: warning
  status: 0
  deck: 'wagons: [cow, cow]'
inks-alike:
  severity: warning
  status: 0
  deck: "wagons: [cow, pig]\ncolours: [{name: a, ink: '#c02020'}, {name: b, ink: '#c22222'}]"
ink-too-pale:
  severity: warning
  status: 0
  deck: "wagons: [cow, pig]\ncolours: [red, {name: a, ink: '#fffff8'}]"
caption-too-long:
  severity: error
  status: 1
  deck: 'wagons: [cow, {picture: pig, caption: «60×m»}]'
label-too-long:
  severity: error
  status: 1
  deck: 'wagons: [cow, {picture: pig, label: «60×m»}]'
caption-small:  # one of these lengths is a tight fit, however wide the caption's room is
  severity: warning
  status: 1
  deck: |
    wagons:
    - {caption: «6×m»}
    - {caption: «7×m»}
    - {caption: «8×m»}
    - {caption: «9×m»}
    - {caption: «10×m»}
    - {caption: «11×m»}
    - {caption: «12×m»}
    - {caption: «14×m»}
    - {caption: «16×m»}
    - {caption: «18×m»}
    - {caption: «21×m»}
    - {caption: «24×m»}
    - {caption: «26×i»}
    - {caption: «28×i»}
    - {caption: «30×i»}
    - {caption: «32×i»}
    - {caption: «34×i»}
    - {caption: «36×i»}
    - {caption: «38×i»}
    - {caption: «40×i»}
    - {caption: «42×i»}
    - {caption: «44×i»}
    - {caption: «46×i»}
    - {caption: «48×i»}
    - {caption: «60×m»}
caption-left-out: {}
letters-missing:
  severity: error
  status: 1
  deck: 'wagons: [cow, {picture: pig, caption: 牛}]'
script-unsupported:
  severity: error
  status: 1
  deck: 'wagons: [cow, {picture: pig, caption: بقرة}]'
font-missing:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nfont: own.ttf"
font-unreadable:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nfont: own.ttf"
  given: {own.ttf: no font}
picture-unknown:
  severity: error
  status: 1
  deck: 'wagons: [cow, qqqqqq]'
picture-file-missing:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.png]'
picture-is-address:
  severity: error
  status: 1
  deck: 'wagons: [cow, ''https://example.invalid/a.png'']'
picture-is-folder:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.png]'
  given: {a.png/inside: ''}
picture-is-pdf:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.pdf]'
  given:
    a.pdf: "%PDF-1.4\n"
picture-empty:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.png]'
  given: {a.png: ''}
picture-damaged:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.png]'
  given:
    a.png: !!binary |
      iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAAAAADhZOFXAAAAEElEQVR42mOM
picture-format:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.png]'
  given: {a.png: no picture}
picture-unreadable:
  severity: error
  status: 1
  deck: 'wagons: [cow, held.png]'
  given:
    held.png: !!binary |
      iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAAAAADhZOFXAAAAEElEQVR42mOMYoAAJgaKGAAbfgBq
      +MZE2wAAAABJRU5ErkJggg==
  failing: [held.png, EACCES]
picture-invisible:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.png]'
  given:
    a.png: !!binary |
      iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAYAAADED76LAAAAD0lEQVR42mNgGAUMDAwMAAEIAAEo
      UqMqAAAAAElFTkSuQmCC
picture-too-large:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.svg]'
  given: {a.svg: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">«10100000× »</svg>'}
picture-too-many-pixels:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.png]'
  given:
    a.png: !!binary |
      iVBORw0KGgoAAAANSUhEUgAATiAAAE4gCAAAAADGGxnlAAAAEElEQVR42mOMYoAAJgaKGAAbfgBq
      +MZE2wAAAABJRU5ErkJggg==
picture-out-of-memory: {}
picture-blurry:
  severity: warning
  status: 0
  deck: 'wagons: [cow, a.png]'
  given:
    a.png: !!binary |
      iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAAAAADhZOFXAAAAEElEQVR42mOMYoAAJgaKGAAbfgBq
      +MZE2wAAAABJRU5ErkJggg==
svg-broken:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.svg]'
  given: {a.svg: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><g></svg>'}
svg-too-complex:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.svg]'
  given: {a.svg: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><g id="a"><use href="#a"/></g></svg>'}
svg-links-outside:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.svg]'
  given: {a.svg: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="b.png" width="9"
      height="9"/></svg>'}
svg-entity:
  severity: error
  status: 1
  deck: 'wagons: [cow, a.svg]'
  given: {a.svg: '<!DOCTYPE svg [<!ENTITY a SYSTEM "b.txt">]><svg xmlns="http://www.w3.org/2000/svg"
      viewBox="0 0 9 9"><text>&a;</text></svg>'}
unknown-key:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nqqqqqq: Farm"
key-twice:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nwagons: [cow, pig]\n"
bad-value:
  severity: error
  status: 1
  deck: 'wagons: [cow, {picture: pig, count: qqqqqq}]'
unknown-colour:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ncolours: [red, qqqqqq]"
colour-without-name:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ncolours: [red, {ink: '#123456'}]"
needs-list:
  severity: error
  status: 1
  deck: 'wagons: cow, pig'
needs-keys:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nrules: 2"
needs-one-value:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ntitle: [a, b]"
empty-item:
  severity: error
  status: 1
  deck: "wagons:\n- cow\n-\n- pig"
hash-in-text:
  severity: warning
  status: 0
  deck: "wagons: [cow, pig]\ntitle: Train #1"
ampersand-in-text:
  severity: warning
  status: 0
  deck: "wagons: [cow, pig]\ntitle: &Co trains"
too-many-colours:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ncolours: [«13×red, »]"
too-many-tiles:
  severity: error
  status: 1
  deck: 'wagons: [«201×cow, »]'
too-many-pictures:
  severity: error
  status: 1
  deck: 'wagons: [cow, {picture: [pig, hen], count: 7}]'
text-too-long:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ntitle: «201×a»"
format-too-new:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nformat: 999"
too-many-problems:
  severity: error
  status: 1
  deck: 'wagons: [«150×{count: x}, »]'
deck-not-found:
  severity: error
  status: 1
  run: check nowhere.yaml
deck-is-folder:
  severity: error
  status: 1
  run: check folder
  given: {folder/inside: ''}
deck-unreadable:
  severity: error
  status: 1
  failing: [deck.yaml, EACCES]
deck-too-large:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\n#«1100000× »"
nested-too-deep:
  severity: error
  status: 1
  deck: 'wagons: «30×[»«30×]»'
too-many-nodes:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nx-a: &a [«400×a, »]\nx-b: [«400×*a, »]"
not-text:
  severity: error
  status: 1
  deck: !!binary |
    iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAAAAADhZOFXAAAAEElEQVR42mOMYoAAJgaKGAAbfgBq
    +MZE2wAAAABJRU5ErkJggg==
not-a-deck:
  severity: error
  status: 1
  deck: ''
second-document:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\n---\nwagons: [cow, pig]\n"
encoding-assumed:
  severity: warning
  status: 0
  deck: !!binary |
    d2Fnb25zOiBbY293LCBwaWddCnRpdGxlOiBDYWbp
encoding-broken:
  severity: error
  status: 1
  deck: !!binary |
    77u/d2Fnb25zOiBbY293LCBwaWddCnRpdGxlOiBDYWbpIGF1IGxhaXQ=
control-character:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ntitle: a\ab"
tab-indentation:
  severity: error
  status: 1
  deck: "wagons:\n\t- cow\n\t- pig"
bad-indentation:
  severity: error
  status: 1
  deck: "wagons:\n  - cow\n - pig"
missing-space:
  severity: error
  status: 1
  deck: wagons:[cow]
missing-colon:
  severity: error
  status: 1
  deck: "title: Farm\nwagons\n  - cow"
hash-starts-comment:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ncolours:\n- name: a\n  ink: #b00020\n- blue"
colon-in-text:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ntitle: Cow: Daisy"
comma-in-braces:
  severity: error
  status: 1
  deck: 'wagons: [cow, {picture: pig, caption: pigs, piglets}]'
text-needs-quotes:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ntitle: @home"
backslash-in-quotes:
  severity: error
  status: 1
  deck: 'wagons: [cow, "photos\new.png"]'
quote-not-closed:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ntitle: \"Farm"
text-after-quote:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\ntitle: \"Our\" farm"
bracket-not-closed:
  severity: error
  status: 1
  deck: 'wagons: [cow, pig'
bad-brackets:
  severity: error
  status: 1
  deck: 'wagons: [cow,, pig]'
unknown-alias:
  severity: error
  status: 1
  deck: 'wagons: [cow, *pig]'
bad-merge:
  severity: error
  status: 1
  deck: 'wagons: [cow, {<<: pig}]'
bad-syntax:
  severity: error
  status: 1
  deck: 'wagons: [cow, pig] hen'
tile-too-large:
  severity: error
  status: 1
  deck: "wagons: [cow, pig]\nprint: {tile_size: 300}"
no-such-tile:
  severity: error
  status: 1
  run: build deck.yaml --only red:9
paper-too-small:
  severity: error
  status: 1
  run: calibrate --paper 60x60
image-too-large:
  severity: error
  status: 1
  run: export png deck.yaml --dpi 2400 --tile-size 150
printer-unreadable:
  severity: error
  status: 1
  run: printer
  given: {.config/printer.json: '{'}
file-locked:
  severity: error
  status: 1
  run: build deck.yaml -o out
  given: {out/tiles.pdf: ''}
  failing: [tiles.pdf, EACCES]
disk-full:
  severity: error
  status: 1
  run: build deck.yaml -o full-disk
  failing: [full-disk, ENOSPC]
cannot-write:
  severity: error
  status: 1
  run: calibrate -o taken
  given: {taken: ''}
interrupted:
  severity: error
  status: 130
  run: build deck.yaml
  failing: [deck.yaml, Ctrl-C]
output-clash:
  severity: error
  status: 1
  run: build deck.yaml other/deck.yaml
  given:
    other/deck.yaml: "wagons: [cow, pig]\n"
usage:
  severity: error
  status: 2
  run: build --no-such-flag
file-exists:
  severity: error
  status: 1
  run: new deck.yaml
folder-unreadable:
  severity: error
  status: 1
  run: new my.yaml --photos nowhere
no-photos:
  severity: error
  status: 1
  run: new my.yaml --photos pics
  given: {pics/notes.txt: ''}
table-unreadable:
  severity: error
  status: 1
  run: new my.yaml --table nowhere.csv
table-empty:
  severity: error
  status: 1
  run: new my.yaml --table t.csv
  given: {t.csv: ''}
table-renumbered:
  severity: warning
  status: 0
  run: new my.yaml --table t.csv
  given:
    t.csv: "number,word\n1,cow\n5,pig\n"
table-bad-count:
  severity: warning
  status: 0
  run: new my.yaml --table t.csv
  given:
    t.csv: "word,count\ncow,qqqqqq\npig,2\n"
port-taken: {}
edit-unsafe: {}
