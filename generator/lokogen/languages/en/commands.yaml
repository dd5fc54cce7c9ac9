# What the commands say. Model-written; the other languages follow this file.

stopped: Stopped.
wrote: Wrote {path}.
progress: {building: Building, drawing: Drawing, playing: Playing}
build:
  built:
    one: "Built {title}: {n} tile."
    other: "Built {title}: {n} tiles."
  nothing: Nothing was written for {deck}.
  long: "A game takes {minutes} for {players} players, which will outlast a small child. Fewer wagons or fewer colours make it shorter."
  without_spares: "With the spare trains left in the box, it takes {minutes}."
  chosen: "The tiles chosen:"
  rules: the rules, to read on a screen
  watching: Watching for changes. Ctrl-C stops.
matching:
  sheets: "This matches the game as it was printed: {printing}."
  own_theme: "The back and size match the game as it was printed: {printing}. The front has your theme as it is now, so compare it if you have edited that."
  nothing: "No earlier sheets of this game were found to match, so the tiles are {size} mm. Check that yours are that size."
  overruled: "As you asked, this differs from the game as it was printed: {printing}."
  no_back: "The earlier sheets gave these settings: {printing}. They do not tell their back, so compare it before you print."
  printing: "{parts:list}"
  look: "theme “{theme}” (back: {back:list})"
  choice: "--printing {number}   {printing}"
filing:
  elsewhere: "{usual} is taken by another game, so this deck’s files are in {own}."
  removed: "Removed, as left from an earlier run: {names:list}"
  cut_again: "The cut lines in {folder} were made again, to match the new sheets."
printing:
  scale: "Print at 100% (actual size, never 'fit to page'):"
  scale_in_grey: "Print in black and white, at 100% (actual size, never 'fit to page'):"
  stock:
    card: {one: "{n} sheet of {paper} card", other: "{n} sheets of {paper} card"}
    paper: {one: "{n} sheet of {paper} paper", other: "{n} sheets of {paper} paper"}
    thin: {one: "{n} sheet of thin {paper} paper", other: "{n} sheets of thin {paper} paper"}
  total: {one: "That is {n} sheet in all.", other: "That is {n} sheets in all."}
  sides:
    duplex: both sides, flip on the long edge
    duplex-short: both sides, flip on the short edge
    separate: "one side: pages {fronts} first, then turn the sheets over for pages {backs}, or glue those on"
    fold: one side; then fold, glue and cut
    none: one side
    rules_print: both sides, flip on the short edge; fold and staple
    box: one side; a box for tiles {thickness} mm thick
    rules_card: one side; cut it out, and keep it in the box
  saved_settings: "Used your saved printer settings: {settings}."
  tip:
    one: "Tip: --tile-size {size} would save {n} sheet."
    other: "Tip: --tile-size {size} would save {n} sheets."
check:
  heading: "{title} (language {language}, theme {theme})"
  columns: {train: Train, ink: Ink, symbol: Symbol, wagons: Wagons, tile: Tile, picture: Picture, caption: Caption, trains: Trains}
  tile: {locomotive: locomotive, wagon: "wagon {number}", bonus: bonus}
  blank: blank
  all_trains: all
  players:
    "on": "Players: {players}. The same-picture variant is on."
    offered: "Players: {players}. The same-picture variant is offered."
    "off": "Players: {players}. The same-picture variant is off."
  game: "Game: {game}. Players: {players}."
  about: "Time: about {minutes} min for {players} players (an estimate)."
  over: "Time: over {minutes} min for {players} players (an estimate)."
  # {tiles} is such as "46 tiles".
  sheets:
    one: "Sheets: {tiles} of {size} mm on {n} sheet of {paper}."
    other: "Sheets: {tiles} of {size} mm on {n} sheets of {paper}."
  warnings: {one: "{n} warning.", other: "{n} warnings."}
  no_problems: No problems.
new:
  wrote:
    one: Wrote {path}, with {n} wagon in each train.
    other: Wrote {path}, with {n} wagons in each train.
  next: "Next: lokogen build {path}"
  gift:
    driver: "{photo} drives, and is on the lid. For another photo, change `locomotives` in the deck."
    no_driver: "No photo shows one person alone, so the usual driver stays. To choose one, name it under `locomotives` in the deck."
    too_many: "At this age the trains have room for {n}, so these are left out: {names:list}"
    next: "Next: lokogen build {path} --box"
  # Said to someone who speaks another language than the new deck; {code} is theirs.
  other_language: The deck is not in your language. For one that is, add --language {code}.
  long_train: That is a long train. Five to ten wagons make a good game for small children.
  dealt: The list is shared out among the trains. To give every train all of it, add --no-deal.
  not_pictures: "Left out, as not pictures: {names:list}"
  sheet: Read the sheet `{name}`.
  # Warnings, with no full stop. {origin} is a row or a file, and {cause} is a problem's message.
  separator: "Cells are separated by `{mark}`."
  header: "Row {row} is the header."
  no_header: "The table has no header."
  column_as: "Column {column}: {role}."
  in_language: "{role} ({language})"
  pasted: "Saved the pasted pictures in {folder}. Keep it with the deck."
  overrule: "If that is wrong, use --columns, --rows, --sheet, --separator, --header or --no-header."
  mended:
    left_out: "{origin}: {cause}, so it is left out"
    blank: "{origin}: {cause}, so the wagon is blank, to draw on"
    as_text: "{origin}: {cause}, so the wagon carries it as text"
    no_label: "{origin}: {cause}, so the wagon shows its number"
    letters_dropped: "{origin}: {cause}, so that is left out of the caption"
    no_caption: "{origin}: {cause}, so the caption is left out"
    title: "{cause}, so the title is `{title}`"
  could_deal: That is a long train for small children. To share the list out among the trains, add --deal.
  not_dealt: "The list is not shared out: in pairs the trains have to match, and a row that names its train stays in it."
playtest:
  heading:
    everything: "{title}: {games} of {players} bots that recall everything."
    some: "{title}: {games} of {players} bots that recall the last {memory} tiles."
    nothing: "{title}: {games} of {players} bots that recall nothing."
  heading_alone:
    everything: "{title}: {games} of one bot that recalls everything."
    some: "{title}: {games} of one bot that recalls the last {memory} tiles."
    nothing: "{title}: {games} of one bot that recalls nothing."
  heading_with_variant:
    everything: "{title}: {games} of {players} bots that recall everything, with the same-picture variant."
    some: "{title}: {games} of {players} bots that recall the last {memory} tiles, with the same-picture variant."
    nothing: "{title}: {games} of {players} bots that recall nothing, with the same-picture variant."
  games: {one: "{n} game", other: "{n} games"}   # the {games} of a heading
  turns: "Turns: mean {mean:.1f}, median {median}, 90th percentile {p90}"
  time: "Time: about {minutes} min at {seconds} seconds a flip (an estimate)"
  won: "Won before night: {share:.0%}"
  wins_by_seat: "Wins by seat:   {shares:list}"
  wins_by_colour: "Wins by colour: {shares:list}"
  unfinished: "Unfinished games: {count}"
  none_ended: No game ended. Use fewer trains or fewer wagons.
  advantage: "The advantage is with {trains:and}: a player wins {with_it:.0%} of games with it, and {with_another:.0%} with another train."
  no_advantage: No train has a clear advantage in these games.
  unequal: The trains differ in length. For a fair game, give each as many wagons.
  seat: Seat {seat} wins most often. Give it to the youngest player.
  without_spares: With the spare trains left in the box, a game takes {fewer} turns in place of {turns}.
  shorter_without_spares: "With the spare trains left in the box, a game takes {fewer} turns in place of {turns}: {cut:.0%} shorter."
pictures:
  type_this: Type this
  or_this: Or this
  to_see: To see them, add --sheet pictures.pdf
  none: No picture is called anything like `{word}`. Try a simpler word, or use a photo.
calibrate:
  print: "Print it on thin {paper} paper: 100%, both sides, flip on the long edge."
  then: Follow the steps on it, then save what you read with `lokogen printer`.
printer:
  saved: "Saved in {path}:"
  used: Every build uses these, unless its deck or a flag says otherwise.
  nothing: Nothing is saved. `lokogen calibrate` writes a sheet that shows what to save.
export:
  wrote_one: Wrote {first} in {folder}
  wrote_more: Wrote {first} and {more} more in {folder}
  rgb: "Each page is {size} mm with {bleed} mm of bleed. Tell the print shop that the colours are RGB."
  cut_size: "After importing {name}, check that its lines measure {width} × {height} mm, {left} mm from the left and {top} mm from the top."
  play: "Open it in a web browser on a computer or an Android device. It needs no internet. An iPad or iPhone cannot play a file: use `lokogen play --share`."
  wall: Hang the pages in order, from left to right. If your printer leaves a white edge, fold it under, and the rails meet.
  tts_copy: Copy deck.json into the game's Saves/Saved Objects folder, and leave the images here.
  tts_online: "To play online, upload the images and give --url, or use Upload All in the game's Cloud Manager."
  tts_untried: The format follows the game's documentation. It was not tried in the game.
  deck: Whoever gets it opens it with `lokogen new my.yaml --from {name}`, or drops it on the studio. It holds only what the tiles show of your photos.
  deck_whole: Whoever gets it opens it with `lokogen new my.yaml --from {name}`, or drops it on the studio. Your whole photos are inside, uncropped.
play:
  shared: On a tablet on the same Wi-Fi, point the camera at the code, or open {address}
  firewall: "If the tablet cannot open it, the firewall may be in the way. If you answered its question with Cancel, allow lokogen or Python in the firewall’s settings."
  until: Anyone on this network who has the address can see the tiles. Ctrl-C stops the sharing.
studio:
  address: The studio is at {address}   # the address must end the line
  saving: Every change is saved to the deck file at once. Ctrl-C stops the studio.
  wrong_address: Open the address that `lokogen studio` printed.
