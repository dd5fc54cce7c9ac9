# The numbers are hidden, and each wagon is half an hour later than the one before.
title: What Time Is It?
colours: [red, green, blue]
wagons:
  - {clock: "1:00", label: "", caption: one o’clock}
  - {clock: "1:30", label: "", caption: half past one}
  - {clock: "2:00", label: "", caption: two o’clock}
  - {clock: "2:30", label: "", caption: half past two}
  - {clock: "3:00", label: "", caption: three o’clock}
  - {clock: "3:30", label: "", caption: half past three}
bonus: [ticket, station]
