# How this language spells its sounds. Every list has spaces between its items.
#
# letters       What schools begin with: small, capital or both.
# all_capitals  Whether a group in capitals is CH, and not Ch.
# plain         Letters whose accent does not change their sound.
# silent_end    A letter that is not heard at the end of a word.
# groups        Letters that make one sound. The longest group that fits is taken.
#   at            Only at the start, or only at the end, of a word.
#   before        Only before one of these.
#   not_before    Never before one of these.
#   heard         Parts of the group that a highlight or a search still finds.
#   blend         Whether those parts are heard after the rest, as the t of the German St is.
# apart         Pieces of words in which no group crosses the bar.
letters: small
silent_end: e
groups:
  - {are: sh ch th wh ph ng ck dge}
  - {are: tch, heard: ch}
  - {are: qu, heard: q}
  - {are: kn gn wr rh eye, at: start}
  - {are: mb, at: end, heard: m}
  - {are: bb cc dd ff gg ll mm nn pp rr ss tt zz, heard: b c d f g l m n p r s t z}
  - {are: ai au ea ee ei ie oa oi oo ou igh eigh ow}
  - {are: ay ey oy aw ew, not_before: a e i o}
  - {are: ue oe, at: end}
  - {are: ar er ir or ur, not_before: a e i o u y r, heard: r}
  - {are: air ear, at: end, heard: r}
apart: >-
  grass|hop mis|hap light|house boat|house pot|hole foot|hill ant|hill sweet|heart up|hill shep|herd
  oran|ge an|gel dan|ger gin|ger en|gine spon|ge chan|ge passen|ger stran|ge hin|ge sun|glass
  pen|guin kan|garoo flamin|go man|go fin|ger an|gry hun|gry an|gle jun|gle
  nut|hatch syrin|ge dun|garees oran|gutan nightin|gale extin|guish ski|er pli|ers
  sci|ence qui|et ali|en ski|ing muse|um ide|a cere|al oce|an ko|ala
