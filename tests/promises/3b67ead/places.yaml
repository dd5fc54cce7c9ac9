# The arguments of `lokogen build`, and where the tiles were, in millimetres. A row reads
#   front page and y / back page and y | colour:number front x/back x, …
# with L for a locomotive and B for a bonus tile. `printer` means with printer.json saved.
shipped/alphabet.yaml: &same1
  sheets: 3
  pages: [6 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | orange:L 15/150, blue:L 60/105, orange:1 105/60, blue:1 150/15
  - p1 y58.5 / p2 y58.5 | orange:2 15/150, blue:2 60/105, orange:3 105/60, blue:3 150/15
  - p1 y103.5 / p2 y103.5 | orange:4 15/150, blue:4 60/105, orange:5 105/60, blue:5 150/15
  - p1 y148.5 / p2 y148.5 | orange:6 15/150, blue:6 60/105, orange:7 105/60, blue:7 150/15
  - p1 y193.5 / p2 y193.5 | orange:8 15/150, blue:8 60/105, orange:9 105/60, blue:9 150/15
  - p1 y238.5 / p2 y238.5 | orange:10 15/150, blue:10 60/105, orange:11 105/60, blue:11 150/15
  - p3 y13.5 / p4 y13.5 | orange:12 15/150, blue:12 60/105, orange:13 105/60, blue:13 150/15
  - p3 y58.5 / p4 y58.5 | orange:14 15/150, blue:14 60/105, orange:15 105/60, blue:15 150/15
  - p3 y103.5 / p4 y103.5 | orange:16 15/150, blue:16 60/105, orange:17 105/60, blue:17 150/15
  - p3 y148.5 / p4 y148.5 | orange:18 15/150, blue:18 60/105, orange:19 105/60, blue:19 150/15
  - p3 y193.5 / p4 y193.5 | orange:20 15/150, blue:20 60/105, orange:21 105/60, blue:21 150/15
  - p3 y238.5 / p4 y238.5 | orange:22 15/150, blue:22 60/105, orange:23 105/60, blue:23 150/15
  - p5 y13.5 / p6 y13.5 | orange:24 15/150, blue:24 60/105, orange:25 105/60, blue:25 150/15
  - p5 y58.5 / p6 y58.5 | orange:26 15/150, blue:26 60/105, :B 105/60, :B 150/15
alphabet: *same1
shipped/bedtime.yaml: &same2
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | yellow:L 15/150, blue:L 60/105, red:L 105/60, yellow:1 150/15
  - p1 y58.5 / p2 y58.5 | blue:1 15/150, red:1 60/105, yellow:2 105/60, blue:2 150/15
  - p1 y103.5 / p2 y103.5 | red:2 15/150, yellow:3 60/105, blue:3 105/60, red:3 150/15
  - p1 y148.5 / p2 y148.5 | yellow:4 15/150, blue:4 60/105, red:4 105/60, yellow:5 150/15
  - p1 y193.5 / p2 y193.5 | blue:5 15/150, red:5 60/105, :B 105/60, :B 150/15
bedtime: *same2
shipped/christmas.yaml: &same3
  sheets: 2
  pages: [4 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, green:L 60/105, blue:L 105/60, yellow:L 150/15
  - p1 y58.5 / p2 y58.5 | red:1 15/150, green:1 60/105, blue:1 105/60, yellow:1 150/15
  - p1 y103.5 / p2 y103.5 | red:2 15/150, green:2 60/105, blue:2 105/60, yellow:2 150/15
  - p1 y148.5 / p2 y148.5 | red:3 15/150, green:3 60/105, blue:3 105/60, yellow:3 150/15
  - p1 y193.5 / p2 y193.5 | red:4 15/150, green:4 60/105, blue:4 105/60, yellow:4 150/15
  - p1 y238.5 / p2 y238.5 | red:5 15/150, green:5 60/105, blue:5 105/60, yellow:5 150/15
  - p3 y13.5 / p4 y13.5 | red:6 15/150, green:6 60/105, blue:6 105/60, yellow:6 150/15
  - p3 y58.5 / p4 y58.5 | red:7 15/150, green:7 60/105, blue:7 105/60, yellow:7 150/15
  - p3 y103.5 / p4 y103.5 | :B 15/150, :B 60/105
christmas: *same3
shipped/counting.yaml: &same4
  sheets: 2
  pages: [4 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, yellow:L 60/105, blue:L 105/60, purple:L 150/15
  - p1 y58.5 / p2 y58.5 | red:1 15/150, yellow:1 60/105, blue:1 105/60, purple:1 150/15
  - p1 y103.5 / p2 y103.5 | red:2 15/150, yellow:2 60/105, blue:2 105/60, purple:2 150/15
  - p1 y148.5 / p2 y148.5 | red:3 15/150, yellow:3 60/105, blue:3 105/60, purple:3 150/15
  - p1 y193.5 / p2 y193.5 | red:4 15/150, yellow:4 60/105, blue:4 105/60, purple:4 150/15
  - p1 y238.5 / p2 y238.5 | red:5 15/150, yellow:5 60/105, blue:5 105/60, purple:5 150/15
  - p3 y13.5 / p4 y13.5 | red:6 15/150, yellow:6 60/105, blue:6 105/60, purple:6 150/15
  - p3 y58.5 / p4 y58.5 | red:7 15/150, yellow:7 60/105, blue:7 105/60, purple:7 150/15
  - p3 y103.5 / p4 y103.5 | red:8 15/150, yellow:8 60/105, blue:8 105/60, purple:8 150/15
  - p3 y148.5 / p4 y148.5 | red:9 15/150, yellow:9 60/105, blue:9 105/60, purple:9 150/15
  - p3 y193.5 / p4 y193.5 | red:10 15/150, yellow:10 60/105, blue:10 105/60, purple:10 150/15
  - p3 y238.5 / p4 y238.5 | :B 15/150, :B 60/105
counting: *same4
shipped/draw-your-own.yaml: &same5
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, yellow:L 60/105, green:L 105/60, blue:L 150/15
  - p1 y58.5 / p2 y58.5 | red:1 15/150, yellow:1 60/105, green:1 105/60, blue:1 150/15
  - p1 y103.5 / p2 y103.5 | red:2 15/150, yellow:2 60/105, green:2 105/60, blue:2 150/15
  - p1 y148.5 / p2 y148.5 | red:3 15/150, yellow:3 60/105, green:3 105/60, blue:3 150/15
  - p1 y193.5 / p2 y193.5 | red:4 15/150, yellow:4 60/105, green:4 105/60, blue:4 150/15
  - p1 y238.5 / p2 y238.5 | :B 15/150, :B 60/105
draw-your-own: *same5
shipped/farm.yaml: &same6
  sheets: 1
  pages: [2 of 210x297]
  size: [60.0]
  rows:
  - p1 y28.5 / p2 y28.5 | red:L 15/135, blue:L 75/75, red:1 135/15
  - p1 y88.5 / p2 y88.5 | blue:1 15/135, red:2 75/75, blue:2 135/15
  - p1 y148.5 / p2 y148.5 | red:3 15/135, blue:3 75/75, red:4 135/15
  - p1 y208.5 / p2 y208.5 | blue:4 15/135, :B 75/75, :B 135/15
farm: *same6
shipped/locomotive.yaml: &same7
  sheets: 2
  pages: [4 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, yellow:L 60/105, green:L 105/60, blue:L 150/15
  - p1 y58.5 / p2 y58.5 | red:1 15/150, yellow:1 60/105, green:1 105/60, blue:1 150/15
  - p1 y103.5 / p2 y103.5 | red:2 15/150, yellow:2 60/105, green:2 105/60, blue:2 150/15
  - p1 y148.5 / p2 y148.5 | red:3 15/150, yellow:3 60/105, green:3 105/60, blue:3 150/15
  - p1 y193.5 / p2 y193.5 | red:4 15/150, yellow:4 60/105, green:4 105/60, blue:4 150/15
  - p1 y238.5 / p2 y238.5 | red:5 15/150, yellow:5 60/105, green:5 105/60, blue:5 150/15
  - p3 y13.5 / p4 y13.5 | red:6 15/150, yellow:6 60/105, green:6 105/60, blue:6 150/15
  - p3 y58.5 / p4 y58.5 | red:7 15/150, yellow:7 60/105, green:7 105/60, blue:7 150/15
  - p3 y103.5 / p4 y103.5 | red:8 15/150, yellow:8 60/105, green:8 105/60, blue:8 150/15
  - p3 y148.5 / p4 y148.5 | red:9 15/150, yellow:9 60/105, green:9 105/60, blue:9 150/15
  - p3 y193.5 / p4 y193.5 | red:10 15/150, yellow:10 60/105, green:10 105/60, blue:10 150/15
  - p3 y238.5 / p4 y238.5 | :B 15/150, :B 60/105
locomotive: *same7
shipped/lokomotywa.yaml: &same8
  sheets: 2
  pages: [4 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | czerwony:L 15/150, żółty:L 60/105, zielony:L 105/60, niebieski:L 150/15
  - p1 y58.5 / p2 y58.5 | czerwony:1 15/150, żółty:1 60/105, zielony:1 105/60, niebieski:1 150/15
  - p1 y103.5 / p2 y103.5 | czerwony:2 15/150, żółty:2 60/105, zielony:2 105/60, niebieski:2 150/15
  - p1 y148.5 / p2 y148.5 | czerwony:3 15/150, żółty:3 60/105, zielony:3 105/60, niebieski:3 150/15
  - p1 y193.5 / p2 y193.5 | czerwony:4 15/150, żółty:4 60/105, zielony:4 105/60, niebieski:4 150/15
  - p1 y238.5 / p2 y238.5 | czerwony:5 15/150, żółty:5 60/105, zielony:5 105/60, niebieski:5 150/15
  - p3 y13.5 / p4 y13.5 | czerwony:6 15/150, żółty:6 60/105, zielony:6 105/60, niebieski:6 150/15
  - p3 y58.5 / p4 y58.5 | czerwony:7 15/150, żółty:7 60/105, zielony:7 105/60, niebieski:7 150/15
  - p3 y103.5 / p4 y103.5 | czerwony:8 15/150, żółty:8 60/105, zielony:8 105/60, niebieski:8 150/15
  - p3 y148.5 / p4 y148.5 | czerwony:9 15/150, żółty:9 60/105, zielony:9 105/60, niebieski:9 150/15
  - p3 y193.5 / p4 y193.5 | czerwony:10 15/150, żółty:10 60/105, zielony:10 105/60, niebieski:10 150/15
  - p3 y238.5 / p4 y238.5 | :B 15/150, :B 60/105
lokomotywa: *same8
shipped/seaside.yaml: &same9
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | coral:L 15/150, navy:L 60/105, sand:L 105/60, coral:1 150/15
  - p1 y58.5 / p2 y58.5 | navy:1 15/150, sand:1 60/105, coral:2 105/60, navy:2 150/15
  - p1 y103.5 / p2 y103.5 | sand:2 15/150, coral:3 60/105, navy:3 105/60, sand:3 150/15
  - p1 y148.5 / p2 y148.5 | coral:4 15/150, navy:4 60/105, sand:4 105/60, coral:5 150/15
  - p1 y193.5 / p2 y193.5 | navy:5 15/150, sand:5 60/105, coral:6 105/60, navy:6 150/15
  - p1 y238.5 / p2 y238.5 | sand:6 15/150, :B 60/105, :B 105/60
seaside: *same9
shipped/week.yaml: &same10
  sheets: 2
  pages: [4 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, green:L 60/105, blue:L 105/60, red:1 150/15
  - p1 y58.5 / p2 y58.5 | green:1 15/150, blue:1 60/105, red:2 105/60, green:2 150/15
  - p1 y103.5 / p2 y103.5 | blue:2 15/150, red:3 60/105, green:3 105/60, blue:3 150/15
  - p1 y148.5 / p2 y148.5 | red:4 15/150, green:4 60/105, blue:4 105/60, red:5 150/15
  - p1 y193.5 / p2 y193.5 | green:5 15/150, blue:5 60/105, red:6 105/60, green:6 150/15
  - p1 y238.5 / p2 y238.5 | blue:6 15/150, red:7 60/105, green:7 105/60, blue:7 150/15
  - p3 y13.5 / p4 y13.5 | :B 15/150, :B 60/105
week: *same10
shipped/zoo.yaml: &same11
  sheets: 2
  pages: [4 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | orange:L 15/150, green:L 60/105, blue:L 105/60, purple:L 150/15
  - p1 y58.5 / p2 y58.5 | orange:1 15/150, green:1 60/105, blue:1 105/60, purple:1 150/15
  - p1 y103.5 / p2 y103.5 | orange:2 15/150, green:2 60/105, blue:2 105/60, purple:2 150/15
  - p1 y148.5 / p2 y148.5 | orange:3 15/150, green:3 60/105, blue:3 105/60, purple:3 150/15
  - p1 y193.5 / p2 y193.5 | orange:4 15/150, green:4 60/105, blue:4 105/60, purple:4 150/15
  - p1 y238.5 / p2 y238.5 | orange:5 15/150, green:5 60/105, blue:5 105/60, purple:5 150/15
  - p3 y13.5 / p4 y13.5 | orange:6 15/150, green:6 60/105, blue:6 105/60, purple:6 150/15
  - p3 y58.5 / p4 y58.5 | orange:7 15/150, green:7 60/105, blue:7 105/60, purple:7 150/15
  - p3 y103.5 / p4 y103.5 | orange:8 15/150, green:8 60/105, blue:8 105/60, purple:8 150/15
  - p3 y148.5 / p4 y148.5 | :B 15/150, :B 60/105
zoo: *same11
typed/as-json.yaml:
  sheets: 1
  pages: [1 of 210x297]
  size: [40.5]
  rows:
  - p1 y27 | red:L 24, blue:L 64.5, red:1 105, blue:1 145.5
  - p1 y67.5 | red:2 24, blue:2 64.5, :B 105, :B 145.5
typed/capitals.yaml:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, blue:L 60/105, red:1 105/60, blue:1 150/15
  - p1 y58.5 / p2 y58.5 | red:2 15/150, blue:2 60/105, :B 105/60, :B 150/15
typed/captions-stay-text.yaml:
  sheets: 2
  pages: [4 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, yellow:L 60/105, green:L 105/60, blue:L 150/15
  - p1 y58.5 / p2 y58.5 | red:1 15/150, yellow:1 60/105, green:1 105/60, blue:1 150/15
  - p1 y103.5 / p2 y103.5 | red:2 15/150, yellow:2 60/105, green:2 105/60, blue:2 150/15
  - p1 y148.5 / p2 y148.5 | red:3 15/150, yellow:3 60/105, green:3 105/60, blue:3 150/15
  - p1 y193.5 / p2 y193.5 | red:4 15/150, yellow:4 60/105, green:4 105/60, blue:4 150/15
  - p1 y238.5 / p2 y238.5 | red:5 15/150, yellow:5 60/105, green:5 105/60, blue:5 150/15
  - p3 y13.5 / p4 y13.5 | :B 15/150, :B 60/105
typed/emoji-and-polish.yaml:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | czerwony:L 15/150, żółty:L 60/105, czerwony:1 105/60, żółty:1 150/15
  - p1 y58.5 / p2 y58.5 | czerwony:2 15/150, żółty:2 60/105, czerwony:3 105/60, żółty:3 150/15
  - p1 y103.5 / p2 y103.5 | czerwony:4 15/150, żółty:4 60/105, :B 105/60, :B 150/15
typed/every-key.yaml:
  sheets: 2
  pages: [4 of 215.9x279.4]
  size: [50.0]
  rows:
  - p1 y10.7 / p2 y216.7 | czerwony:L 30.95/32.45, morski:L 82.95/84.45, żółty:L 134.95/136.45
  - p1 y62.7 / p2 y164.7 | czerwony:1 30.95/32.45, morski:1 82.95/84.45, żółty:1 134.95/136.45
  - p1 y114.7 / p2 y112.7 | czerwony:2 30.95/32.45, morski:2 82.95/84.45, żółty:2 134.95/136.45
  - p1 y166.7 / p2 y60.7 | czerwony:3 30.95/32.45, morski:3 82.95/84.45, żółty:3 134.95/136.45
  - p1 y218.7 / p2 y8.7 | czerwony:4 30.95/32.45, morski:4 82.95/84.45, żółty:4 134.95/136.45
  - p3 y10.7 / p4 y216.7 | czerwony:5 30.95/32.45, morski:5 82.95/84.45, żółty:5 134.95/136.45
  - p3 y62.7 / p4 y164.7 | czerwony:6 30.95/32.45, morski:6 82.95/84.45, żółty:6 134.95/136.45
  - p3 y114.7 / p4 y112.7 | czerwony:7 30.95/32.45, morski:7 82.95/84.45, żółty:7 134.95/136.45
  - p3 y166.7 / p4 y60.7 | :B 30.95/32.45, :B 82.95/84.45, :B 134.95/136.45
typed/framing.yaml:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, yellow:L 60/105, red:1 105/60, yellow:1 150/15
  - p1 y58.5 / p2 y58.5 | red:2 15/150, yellow:2 60/105, red:3 105/60, yellow:3 150/15
  - p1 y103.5 / p2 y103.5 | :B 15/150, :B 60/105
typed/hash-in-caption.yaml: &same13
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, yellow:L 60/105, green:L 105/60, blue:L 150/15
  - p1 y58.5 / p2 y58.5 | red:1 15/150, yellow:1 60/105, green:1 105/60, blue:1 150/15
  - p1 y103.5 / p2 y103.5 | red:2 15/150, yellow:2 60/105, green:2 105/60, blue:2 150/15
  - p1 y148.5 / p2 y148.5 | :B 15/150, :B 60/105
typed/ink-spellings.yaml:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | one:L 15/150, two:L 60/105, three:L 105/60, one:1 150/15
  - p1 y58.5 / p2 y58.5 | two:1 15/150, three:1 60/105, one:2 105/60, two:2 150/15
  - p1 y103.5 / p2 y103.5 | three:2 15/150, one:3 60/105, two:3 105/60, three:3 150/15
  - p1 y148.5 / p2 y148.5 | :B 15/150, :B 60/105
typed/leading-zeros.yaml: *same7
typed/notepad-bom.yaml: &same12
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | czerwony:L 15/150, żółty:L 60/105, zielony:L 105/60, niebieski:L 150/15
  - p1 y58.5 / p2 y58.5 | czerwony:1 15/150, żółty:1 60/105, zielony:1 105/60, niebieski:1 150/15
  - p1 y103.5 / p2 y103.5 | czerwony:2 15/150, żółty:2 60/105, zielony:2 105/60, niebieski:2 150/15
  - p1 y148.5 / p2 y148.5 | :B 15/150, :B 60/105
typed/notepad-utf16.yaml: *same12
typed/other-spellings.yaml:
  sheets: 2
  pages: [4 of 203.2x254]
  size: [45.0]
  rows:
  - p1 y33.19 / p2 y31.19 | grün:L 31.56/128.14, Sea:L 79.1/80.6, grün:1 126.64/33.06
  - p1 y80.73 / p2 y78.73 | Sea:1 31.56/128.14, grün:2 79.1/80.6, Sea:2 126.64/33.06
  - p1 y128.27 / p2 y126.27 | grün:3 31.56/128.14, Sea:3 79.1/80.6, grün:4 126.64/33.06
  - p1 y175.81 / p2 y173.81 | Sea:4 31.56/128.14, grün:5 79.1/80.6, Sea:5 126.64/33.06
  - p3 y33.19 / p4 y31.19 | :B 31.56/128.14, :B 79.1/80.6
typed/pasted-from-word.yaml: *same13
typed/picture-files.yaml:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, blue:L 60/105, red:1 105/60, blue:1 150/15
  - p1 y58.5 / p2 y58.5 | red:2 15/150, blue:2 60/105, red:3 105/60, blue:3 150/15
  - p1 y103.5 / p2 y103.5 | red:4 15/150, blue:4 60/105, red:5 105/60, blue:5 150/15
  - p1 y148.5 / p2 y148.5 | red:6 15/150, blue:6 60/105, red:7 105/60, blue:7 150/15
  - p1 y193.5 / p2 y193.5 | red:8 15/150, blue:8 60/105, red:9 105/60, blue:9 150/15
  - p1 y238.5 / p2 y238.5 | :B 15/150, :B 60/105
typed/red-and-green.yaml:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, green:L 60/105, red:1 105/60, green:1 150/15
  - p1 y58.5 / p2 y58.5 | red:2 15/150, green:2 60/105, red:3 105/60, green:3 150/15
  - p1 y103.5 / p2 y103.5 | :B 15/150, :B 60/105
typed/unequal-trains.yaml:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, blue:L 60/105, red:1 105/60, blue:1 150/15
  - p1 y58.5 / p2 y58.5 | red:2 15/150, blue:2 60/105, red:3 105/60, blue:3 150/15
  - p1 y103.5 / p2 y103.5 | blue:4 15/150, :B 60/105, :B 105/60
typed/windows-1250.yaml: *same12
small.yaml: &same18
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, blue:L 60/105, red:1 105/60, blue:1 150/15
  - p1 y58.5 / p2 y58.5 | red:2 15/150, blue:2 60/105, red:3 105/60, blue:3 150/15
  - p1 y103.5 / p2 y103.5 | red:4 15/150, blue:4 60/105, :B 105/60, :B 150/15
small.yaml --paper letter: &same14
  sheets: 1
  pages: [2 of 215.9x279.4]
  size: [45.0]
  rows:
  - p1 y27.2 / p2 y27.2 | red:L 17.95/152.95, blue:L 62.95/107.95, red:1 107.95/62.95, blue:1 152.95/17.95
  - p1 y72.2 / p2 y72.2 | red:2 17.95/152.95, blue:2 62.95/107.95, red:3 107.95/62.95, blue:3 152.95/17.95
  - p1 y117.2 / p2 y117.2 | red:4 17.95/152.95, blue:4 62.95/107.95, :B 107.95/62.95, :B 152.95/17.95
small.yaml --paper a3:
  sheets: 1
  pages: [2 of 297x420]
  size: [45.0]
  rows:
  - p1 y30 / p2 y30 | red:L 13.5/238.5, blue:L 58.5/193.5, red:1 103.5/148.5, blue:1 148.5/103.5, red:2 193.5/58.5, blue:2 238.5/13.5
  - p1 y75 / p2 y75 | red:3 13.5/238.5, blue:3 58.5/193.5, red:4 103.5/148.5, blue:4 148.5/103.5, :B 193.5/58.5, :B 238.5/13.5
small.yaml --paper legal:
  sheets: 1
  pages: [2 of 215.9x355.6]
  size: [45.0]
  rows:
  - p1 y20.3 / p2 y20.3 | red:L 17.95/152.95, blue:L 62.95/107.95, red:1 107.95/62.95, blue:1 152.95/17.95
  - p1 y65.3 / p2 y65.3 | red:2 17.95/152.95, blue:2 62.95/107.95, red:3 107.95/62.95, blue:3 152.95/17.95
  - p1 y110.3 / p2 y110.3 | red:4 17.95/152.95, blue:4 62.95/107.95, :B 107.95/62.95, :B 152.95/17.95
small.yaml --paper a5: &same15
  sheets: 2
  pages: [4 of 148x210]
  size: [45.0]
  rows:
  - p1 y15 / p2 y15 | red:L 29/74, blue:L 74/29
  - p1 y60 / p2 y60 | red:1 29/74, blue:1 74/29
  - p1 y105 / p2 y105 | red:2 29/74, blue:2 74/29
  - p1 y150 / p2 y150 | red:3 29/74, blue:3 74/29
  - p3 y15 / p4 y15 | red:4 29/74, blue:4 74/29
  - p3 y60 / p4 y60 | :B 29/74, :B 74/29
small.yaml --paper 200x250: &same16
  sheets: 1
  pages: [2 of 200x250]
  size: [45.0]
  rows:
  - p1 y12.5 / p2 y12.5 | red:L 32.5/122.5, blue:L 77.5/77.5, red:1 122.5/32.5
  - p1 y57.5 / p2 y57.5 | blue:1 32.5/122.5, red:2 77.5/77.5, blue:2 122.5/32.5
  - p1 y102.5 / p2 y102.5 | red:3 32.5/122.5, blue:3 77.5/77.5, red:4 122.5/32.5
  - p1 y147.5 / p2 y147.5 | blue:4 32.5/122.5, :B 77.5/77.5, :B 122.5/32.5
small.yaml --paper 297x210:
  sheets: 1
  pages: [2 of 297x210]
  size: [45.0]
  rows:
  - p1 y15 / p2 y150 | red:L 13.5/13.5, blue:L 58.5/58.5, red:1 103.5/103.5, blue:1 148.5/148.5, red:2 193.5/193.5, blue:2 238.5/238.5
  - p1 y60 / p2 y105 | red:3 13.5/13.5, blue:3 58.5/58.5, red:4 103.5/103.5, blue:4 148.5/148.5, :B 193.5/193.5, :B 238.5/238.5
small.yaml --paper 'US Letter': *same14
small.yaml --paper 'DIN A5': *same15
small.yaml --paper '20 by 25 cm': *same16
small.yaml --tile-size 20:
  sheets: 1
  pages: [2 of 210x297]
  size: [20.0]
  rows:
  - p1 y18.5 / p2 y18.5 | red:L 15/175, blue:L 35/155, red:1 55/135, blue:1 75/115, red:2 95/95, blue:2 115/75, red:3 135/55, blue:3 155/35, red:4 175/15
  - p1 y38.5 / p2 y38.5 | blue:4 15/175, :B 35/155, :B 55/135
small.yaml --tile-size 47:
  sheets: 1
  pages: [2 of 210x297]
  size: [47.0]
  rows:
  - p1 y31 / p2 y31 | red:L 11/152, blue:L 58/105, red:1 105/58, blue:1 152/11
  - p1 y78 / p2 y78 | red:2 11/152, blue:2 58/105, red:3 105/58, blue:3 152/11
  - p1 y125 / p2 y125 | red:4 11/152, blue:4 58/105, :B 105/58, :B 152/11
small.yaml --tile-size 47.1:
  sheets: 1
  pages: [2 of 210x297]
  size: [47.1]
  rows:
  - p1 y30.75 / p2 y30.75 | red:L 34.35/128.55, blue:L 81.45/81.45, red:1 128.55/34.35
  - p1 y77.85 / p2 y77.85 | blue:1 34.35/128.55, red:2 81.45/81.45, blue:2 128.55/34.35
  - p1 y124.95 / p2 y124.95 | red:3 34.35/128.55, blue:3 81.45/81.45, red:4 128.55/34.35
  - p1 y172.05 / p2 y172.05 | blue:4 34.35/128.55, :B 81.45/81.45, :B 128.55/34.35
small.yaml --tile-size 2in:
  sheets: 1
  pages: [2 of 210x297]
  size: [50.8]
  rows:
  - p1 y21.5 / p2 y21.5 | red:L 28.8/130.4, blue:L 79.6/79.6, red:1 130.4/28.8
  - p1 y72.3 / p2 y72.3 | blue:1 28.8/130.4, red:2 79.6/79.6, blue:2 130.4/28.8
  - p1 y123.1 / p2 y123.1 | red:3 28.8/130.4, blue:3 79.6/79.6, red:4 130.4/28.8
  - p1 y173.9 / p2 y173.9 | blue:4 28.8/130.4, :B 79.6/79.6, :B 130.4/28.8
small.yaml --tile-size 90:
  sheets: 2
  pages: [4 of 210x297]
  size: [90.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/105, blue:L 105/15
  - p1 y103.5 / p2 y103.5 | red:1 15/105, blue:1 105/15
  - p1 y193.5 / p2 y193.5 | red:2 15/105, blue:2 105/15
  - p3 y13.5 / p4 y13.5 | red:3 15/105, blue:3 105/15
  - p3 y103.5 / p4 y103.5 | red:4 15/105, blue:4 105/15
  - p3 y193.5 / p4 y193.5 | :B 15/105, :B 105/15
small.yaml --backs duplex-short:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y238.5 | red:L 15/15, blue:L 60/60, red:1 105/105, blue:1 150/150
  - p1 y58.5 / p2 y193.5 | red:2 15/15, blue:2 60/60, red:3 105/105, blue:3 150/150
  - p1 y103.5 / p2 y148.5 | red:4 15/15, blue:4 60/60, :B 105/105, :B 150/150
small.yaml --backs separate --tile-size 70:
  sheets: 2
  pages: [4 of 210x297]
  size: [70.0]
  rows:
  - p1 y43.5 / p3 y43.5 | red:L 35/105, blue:L 105/35
  - p1 y113.5 / p3 y113.5 | red:1 35/105, blue:1 105/35
  - p1 y183.5 / p3 y183.5 | red:2 35/105, blue:2 105/35
  - p2 y43.5 / p4 y43.5 | red:3 35/105, blue:3 105/35
  - p2 y113.5 / p4 y113.5 | red:4 35/105, blue:4 105/35
  - p2 y183.5 / p4 y183.5 | :B 35/105, :B 105/35
small.yaml --backs fold: &same17
  sheets: 1
  pages: [1 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p1 y13.5 | red:L 10/155, blue:L 55/110
  - p1 y58.5 / p1 y58.5 | red:1 10/155, blue:1 55/110
  - p1 y103.5 / p1 y103.5 | red:2 10/155, blue:2 55/110
  - p1 y148.5 / p1 y148.5 | red:3 10/155, blue:3 55/110
  - p1 y193.5 / p1 y193.5 | red:4 10/155, blue:4 55/110
  - p1 y238.5 / p1 y238.5 | :B 10/155, :B 55/110
small.yaml --backs fold --paper letter --tile-size 60:
  sheets: 2
  pages: [2 of 215.9x279.4]
  size: [60.0]
  rows:
  - p1 y12.85 / p1 y206.55 | red:L 17.95/17.95, blue:L 77.95/77.95, red:1 137.95/137.95
  - p1 y72.85 / p1 y146.55 | blue:1 17.95/17.95, red:2 77.95/77.95, blue:2 137.95/137.95
  - p2 y12.85 / p2 y206.55 | red:3 17.95/17.95, blue:3 77.95/77.95, red:4 137.95/137.95
  - p2 y72.85 / p2 y146.55 | blue:4 17.95/17.95, :B 77.95/77.95, :B 137.95/137.95
small.yaml --backs fold --paper a3 --bleed 2:
  sheets: 1
  pages: [1 of 297x420]
  size: [45.0]
  rows:
  - p1 y16 / p1 y16 | red:L 29.75/222.25, blue:L 78.75/173.25
  - p1 y65 / p1 y65 | red:1 29.75/222.25, blue:1 78.75/173.25
  - p1 y114 / p1 y114 | red:2 29.75/222.25, blue:2 78.75/173.25
  - p1 y163 / p1 y163 | red:3 29.75/222.25, blue:3 78.75/173.25
  - p1 y212 / p1 y212 | red:4 29.75/222.25, blue:4 78.75/173.25
  - p1 y261 / p1 y261 | :B 29.75/222.25, :B 78.75/173.25
small.yaml --backs fold --paper a5 --tile-size 30:
  sheets: 2
  pages: [2 of 148x210]
  size: [30.0]
  rows:
  - p1 y25.5 / p1 y154.5 | red:L 14/14, blue:L 44/44, red:1 74/74, blue:1 104/104
  - p1 y55.5 / p1 y124.5 | red:2 14/14, blue:2 44/44, red:3 74/74, blue:3 104/104
  - p2 y25.5 / p2 y154.5 | red:4 14/14, blue:4 44/44, :B 74/74, :B 104/104
small.yaml --backs none:
  sheets: 1
  pages: [1 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 | red:L 15, blue:L 60, red:1 105, blue:1 150
  - p1 y58.5 | red:2 15, blue:2 60, red:3 105, blue:3 150
  - p1 y103.5 | red:4 15, blue:4 60, :B 105, :B 150
small.yaml --backs no --paper a5:
  sheets: 2
  pages: [2 of 148x210]
  size: [45.0]
  rows:
  - p1 y15 | red:L 29, blue:L 74
  - p1 y60 | red:1 29, blue:1 74
  - p1 y105 | red:2 29, blue:2 74
  - p1 y150 | red:3 29, blue:3 74
  - p2 y15 | red:4 29, blue:4 74
  - p2 y60 | :B 29, :B 74
small.yaml --back-offset=1.5,-2:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y11.5 | red:L 15/151.5, blue:L 60/106.5, red:1 105/61.5, blue:1 150/16.5
  - p1 y58.5 / p2 y56.5 | red:2 15/151.5, blue:2 60/106.5, red:3 105/61.5, blue:3 150/16.5
  - p1 y103.5 / p2 y101.5 | red:4 15/151.5, blue:4 60/106.5, :B 105/61.5, :B 150/16.5
small.yaml --back-offset=-20,20:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y33.5 | red:L 15/130, blue:L 60/85, red:1 105/40, blue:1 150/-5
  - p1 y58.5 / p2 y78.5 | red:2 15/130, blue:2 60/85, red:3 105/40, blue:3 150/-5
  - p1 y103.5 / p2 y123.5 | red:4 15/130, blue:4 60/85, :B 105/40, :B 150/-5
small.yaml --back-offset=3,4 --backs duplex-short:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y242.5 | red:L 15/18, blue:L 60/63, red:1 105/108, blue:1 150/153
  - p1 y58.5 / p2 y197.5 | red:2 15/18, blue:2 60/63, red:3 105/108, blue:3 150/153
  - p1 y103.5 / p2 y152.5 | red:4 15/18, blue:4 60/63, :B 105/108, :B 150/153
small.yaml --back-offset=3,4 --backs separate:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y17.5 | red:L 15/153, blue:L 60/108, red:1 105/63, blue:1 150/18
  - p1 y58.5 / p2 y62.5 | red:2 15/153, blue:2 60/108, red:3 105/63, blue:3 150/18
  - p1 y103.5 / p2 y107.5 | red:4 15/153, blue:4 60/108, :B 105/63, :B 150/18
small.yaml --back-offset=3,4 --backs fold: *same17
small.yaml --margin 0: *same18
small.yaml --margin 25:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y36 / p2 y36 | red:L 37.5/127.5, blue:L 82.5/82.5, red:1 127.5/37.5
  - p1 y81 / p2 y81 | blue:1 37.5/127.5, red:2 82.5/82.5, blue:2 127.5/37.5
  - p1 y126 / p2 y126 | red:3 37.5/127.5, blue:3 82.5/82.5, red:4 127.5/37.5
  - p1 y171 / p2 y171 | blue:4 37.5/127.5, :B 82.5/82.5, :B 127.5/37.5
small.yaml --bleed 2:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y28 / p2 y28 | red:L 33.5/131.5, blue:L 82.5/82.5, red:1 131.5/33.5
  - p1 y77 / p2 y77 | blue:1 33.5/131.5, red:2 82.5/82.5, blue:2 131.5/33.5
  - p1 y126 / p2 y126 | red:3 33.5/131.5, blue:3 82.5/82.5, red:4 131.5/33.5
  - p1 y175 / p2 y175 | blue:4 33.5/131.5, :B 82.5/82.5, :B 131.5/33.5
small.yaml --bleed 10 --ink gray:
  sheets: 2
  pages: [4 of 210x297]
  size: [45.0]
  rows:
  - p1 y28.5 / p2 y28.5 | red:L 50/115, blue:L 115/50
  - p1 y93.5 / p2 y93.5 | red:1 50/115, blue:1 115/50
  - p1 y158.5 / p2 y158.5 | red:2 50/115, blue:2 115/50
  - p1 y223.5 / p2 y223.5 | red:3 50/115, blue:3 115/50
  - p3 y28.5 / p4 y28.5 | red:4 50/115, blue:4 115/50
  - p3 y93.5 / p4 y93.5 | :B 50/115, :B 115/50
small.yaml --paper letter --tile-size 55 --margin 3 --bleed 1.5 --back-offset=-1,0.5 --ink greyscale:
  sheets: 1
  pages: [2 of 215.9x279.4]
  size: [55.0]
  rows:
  - p1 y25.2 / p2 y25.7 | red:L 22.45/137.45, blue:L 80.45/79.45, red:1 138.45/21.45
  - p1 y83.2 / p2 y83.7 | blue:1 22.45/137.45, red:2 80.45/79.45, blue:2 138.45/21.45
  - p1 y141.2 / p2 y141.7 | red:3 22.45/137.45, blue:3 80.45/79.45, red:4 138.45/21.45
  - p1 y199.2 / p2 y199.7 | blue:4 22.45/137.45, :B 80.45/79.45, :B 138.45/21.45
small.yaml --only red:3 --only bonus:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:3 15/150, :B 60/105, :B 105/60
small.yaml --only blue:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | blue:L 15/150, blue:1 60/105, blue:2 105/60, blue:3 150/15
  - p1 y58.5 / p2 y58.5 | blue:4 15/150
small.yaml --only red:2-4,blue:locomotive,1,bonus:2:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | blue:L 15/150, red:1 60/105, blue:1 105/60, red:2 150/15
  - p1 y58.5 / p2 y58.5 | red:3 15/150, red:4 60/105, :B 105/60
small.yaml --only red:loco,blue:engine: &same19
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:L 15/150, blue:L 60/105
small.yaml --only red:l,blue:lokomotywa: *same19
typed/every-key.yaml --paper a4 --tile-size 45 --backs duplex:
  sheets: 2
  pages: [4 of 210x297]
  size: [45.0]
  rows:
  - p1 y32 / p2 y30 | czerwony:L 12/154.5, morski:L 59/107.5, żółty:L 106/60.5, czerwony:1 153/13.5
  - p1 y79 / p2 y77 | morski:1 12/154.5, żółty:1 59/107.5, czerwony:2 106/60.5, morski:2 153/13.5
  - p1 y126 / p2 y124 | żółty:2 12/154.5, czerwony:3 59/107.5, morski:3 106/60.5, żółty:3 153/13.5
  - p1 y173 / p2 y171 | czerwony:4 12/154.5, morski:4 59/107.5, żółty:4 106/60.5, czerwony:5 153/13.5
  - p1 y220 / p2 y218 | morski:5 12/154.5, żółty:5 59/107.5, czerwony:6 106/60.5, morski:6 153/13.5
  - p3 y32 / p4 y30 | żółty:6 12/154.5, czerwony:7 59/107.5, morski:7 106/60.5, żółty:7 153/13.5
  - p3 y79 / p4 y77 | :B 12/154.5, :B 59/107.5, :B 106/60.5
shipped/week.yaml --only Monday:
  sheets: 1
  pages: [2 of 210x297]
  size: [45.0]
  rows:
  - p1 y13.5 / p2 y13.5 | red:1 15/150, green:1 60/105, blue:1 105/60
small.yaml --tile-size 45:
  printer: true
  sheets: 1
  pages: [2 of 215.9x279.4]
  size: [45.0]
  rows:
  - p1 y27.2 / p2 y25.2 | red:L 17.95/154.45, blue:L 62.95/109.45, red:1 107.95/64.45, blue:1 152.95/19.45
  - p1 y72.2 / p2 y70.2 | red:2 17.95/154.45, blue:2 62.95/109.45, red:3 107.95/64.45, blue:3 152.95/19.45
  - p1 y117.2 / p2 y115.2 | red:4 17.95/154.45, blue:4 62.95/109.45, :B 107.95/64.45, :B 152.95/19.45
small.yaml --paper a5 --margin 8:
  printer: true
  sheets: 2
  pages: [4 of 148x210]
  size: [45.0]
  rows:
  - p1 y15 / p2 y13 | red:L 29/75.5, blue:L 74/30.5
  - p1 y60 / p2 y58 | red:1 29/75.5, blue:1 74/30.5
  - p1 y105 / p2 y103 | red:2 29/75.5, blue:2 74/30.5
  - p1 y150 / p2 y148 | red:3 29/75.5, blue:3 74/30.5
  - p3 y15 / p4 y13 | red:4 29/75.5, blue:4 74/30.5
  - p3 y60 / p4 y58 | :B 29/75.5, :B 74/30.5
typed/other-spellings.yaml --ink full:
  printer: true
  sheets: 2
  pages: [4 of 203.2x254]
  size: [45.0]
  rows:
  - p1 y33.19 / p2 y31.19 | grün:L 31.56/128.14, Sea:L 79.1/80.6, grün:1 126.64/33.06
  - p1 y80.73 / p2 y78.73 | Sea:1 31.56/128.14, grün:2 79.1/80.6, Sea:2 126.64/33.06
  - p1 y128.27 / p2 y126.27 | grün:3 31.56/128.14, Sea:3 79.1/80.6, grün:4 126.64/33.06
  - p1 y175.81 / p2 y173.81 | Sea:4 31.56/128.14, grün:5 79.1/80.6, Sea:5 126.64/33.06
  - p3 y33.19 / p4 y31.19 | :B 31.56/128.14, :B 79.1/80.6
