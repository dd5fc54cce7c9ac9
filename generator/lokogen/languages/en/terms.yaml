# The names of things that fill the gaps of problems and commands. Model-written.

# The end of a list: `{rest}` is all but its last item, with commas between.
and: "{rest} and {last}"
or: "{rest} or {last}"
thousands_mark: ","
# Where something else stands in the deck.
on_line: on line {line}
earlier: earlier in the deck
row: row {row}
own_colour: cherry   # an example of a colour's name
own_theme: "your own"
# The {what} of a problem, as the subject of a sentence. A key that is not here goes by its name.
subjects:
  title: the title
  author: the author
  story: the story
  verse: a verse
  goal: the goal
  font: the font
  name: the name
  picture: a picture
  caption: the caption
  label: the label
  number: a wagon's number
  tile_size: the tile size
  back_offset: the back offset
  margin: the margin
  bleed: the bleed
  paper: a side of the paper
  card_thickness: the card thickness
  part_of_ink: a part of this ink
  count_in_table: the count
# What a table's column holds.
# As in "Hebrew writing". Another script goes by its name in Unicode.
scripts: {Arabic: Arabic, Hebrew: Hebrew, Devanagari: Devanagari, Bengali: Bengali, Tamil: Tamil, Thai: Thai}
# Why the system refused a file. For a rarer cause, its own words are shown.
causes:
  ENOENT: No such file or directory
  EACCES: Permission denied
  EPERM: Operation not permitted
  ENOTDIR: Not a directory
  EISDIR: Is a directory
  EROFS: Read-only file system
  ENOSPC: No space left on device
  ENAMETOOLONG: File name too long
  ELOOP: Too many levels of symbolic links
  EINVAL: Invalid argument
  EIO: Input/output error
  unknown: no reason given
columns:
  word: word
  picture: picture
  caption: caption
  second_caption: second caption
  number: number
  label: label
  count: count
  colour: train's colour
  text: text
  dice: dice
  dots: dots
  clock: clock
  name: names
