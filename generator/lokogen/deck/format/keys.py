"""Every key of the deck format, one row each.

The reader, the schema, the manual's tables, the editor, the studio and the print flags all follow
from these rows. A new key needs its row, a field of the same name in the model, and its use.
"""

from lokogen.deck import limits
from lokogen.deck.format import value_types as types
from lokogen.deck.format.rows import Key, Listed, Nested, Section
from lokogen.deck.model import Colour, Deck, Entry, Fit, Kind, Letters, Shown
from lokogen.deck.printing import Backs, InkUse, PrintSettings
from lokogen.deck.themes import PLAIN

# fmt: off
_ON_EVERY_TILE = (
    Key("picture", types.Pictures(),
        "A library word, an emoji, a file or `blank`; or a list of them.",
        field="pictures", default=Entry.pictures, usually="blank, or the drawn driver",
        guesses=("image", "photo", "file", "load", "emoji")),
    Key("art", types.FilePath(),
        "A picture that is the whole tile. Only the train's colour, symbol and number are added."),
    Key("count", types.Whole(1, limits.PICTURES_ON_A_TILE),
        "How many times the picture is repeated.",
        default=Entry.count, guesses=("amount", "repeat")),
    Key("caption", types.Text(),
        'Printed under the load; `""` for none. It shrinks, then wraps, and is an error below'
        " 7 pt. A line break is kept.",
        usually="the library picture's name", guesses=("name",)),
    Key("second_caption", types.Text(), "Printed under the first, in a lighter style.",
        usually="the picture's name in `second_language`", guesses=("translation",)),
    Key("highlight", types.Text(), 'The letters that stand out on this tile; `""` for none.',
        usually="the deck's"),
    Key("focus", types.Percentages(),
        "The point of a photo to put in the middle, in percent from the top left.",
        usually="on its people"),
    Key("zoom", types.Number(*limits.ZOOM),
        "How far a photo is enlarged. At 1 it just fills its window; below that it leaves room.",
        usually="close on its people; 1 with a `focus`", guesses=("scale",)),
    Key("turn", types.QuarterTurn(), "Turns a picture clockwise, in degrees.",
        usually="faces upright; 0 with a `focus`", guesses=("rotate", "rotation", "angle")),
    Key("fit", types.Choice(Fit, {"cut-out": Fit.CUTOUT}),
        "Whether a photo fills its window or is shown whole, or a drawing is shown on white paper"
        " or cut out.",
        usually="what suits it; `crop` with a `focus`"),
    Key("page", types.Whole(1, limits.PAGES), "Which page of a TIFF that has several.",
        usually="the first"),
)
_LESSONS = (
    Key("text", types.Text(drops_empty=True),
        "A letter, word, sum or short phrase, in place of a picture.", guesses=("word", "sum")),
    Key("dice", types.Whole(1, limits.DICE), "A number on one die or two, in place of a picture.",
        guesses=("die",)),
    Key("dots", types.Whole(0, limits.DOTS), "A number in ten-frames, in place of a picture."),
    Key("clock", types.Time(), "A time such as `7:30`, in place of a picture.", guesses=("time",)),
)
_IN_A_TRAIN = (
    Key("colour", types.TrainName(),
        "Replaces this wagon or locomotive in one train. Not for bonus tiles.",
        usually="every train", also=("color",), in_studio=False),
)
_ON_A_WAGON = (
    Key("number", types.Whole(0, limits.NUMBER),
        "Wagons only. A replacement does not disturb the count.",
        usually="one more than the wagon before", guesses=("nr", "no"), in_studio=False),
    Key("label", types.Label(), 'Wagons only: shown in the number\'s place; `""` hides it.',
        usually="the number", guesses=("letter",)),
    Key("verse", types.Text(drops_empty=True, most=limits.VERSE_LENGTH),
        "Wagons only: its lines in [the story](#a-story).", guesses=("poem", "rhyme")),
)
OWN_WAGON = Section((*_ON_EVERY_TILE, *_LESSONS, *_ON_A_WAGON), short_for="picture")
WAGON = Section((*_ON_EVERY_TILE, *_LESSONS, *_IN_A_TRAIN, *_ON_A_WAGON), short_for="picture")
LOCOMOTIVE = Section((*_ON_EVERY_TILE, *_IN_A_TRAIN), short_for="picture")
BONUS = Section((*_ON_EVERY_TILE, *_LESSONS), short_for="picture")

COLOUR = Section((
    Key("name", types.ColourName(),
        "What the booklet calls the train. A known name brings its ink and symbol.",
        guesses=("colour",)),
    Key("ink", types.Ink(), 'Such as `"#0b7a75"`, in quotes.',
        usually="a named colour's own", guesses=("hex", "rgb")),
    Key("symbol", types.SymbolName(), "The sign that tells the train apart without its colour.",
        usually="a named colour's own, or an unused one", guesses=("shape", "icon")),
    Key("shows", types.Choice(Shown),
        "What its wagons show: the load with its caption, the load alone, or in the load's place"
        " the caption, the second caption, the first letter or the first sound.",
        default=Colour.shows),
    Key("language", types.LanguageCode(), "Of the words on the wagons that it has of its own.",
        usually="the deck's `caption_language`", in_studio=False),
    Key("wagons", Listed(OWN_WAGON, 1, by_number=True),
        "This train's own, in place of the deck's.", usually="the deck's",
        in_studio=False),
), short_for="name")

BACK = Section((
    Key("colour", types.Ink(), "Of the ground: a colour's name or an ink.",
        field="back_colour", usually="the theme's", also=("color",)),
    Key("picture", types.FilePath(), "The motif that is repeated: a library word or a file.",
        field="back_picture", usually="the theme's", guesses=("image", "motif")),
    Key("text", types.Text(drops_empty=True), "A short word, repeated with it.",
        field="back_text", guesses=("name", "word")),
    Key("art", types.FilePath(), "One picture in the middle of a plain ground, with no pattern.",
        field="back_art"),
))

THEME_BACK = Section((
    *BACK.keys,
    Key("motif", types.FilePath(), "An SVG that is repeated with no disc behind it."),
    Key("ink", types.Ink(), "The colour that `#ff00ff` becomes in the motif.",
        usually="a pale `colour`"),
    Key("accent", types.Ink(), "Of the sparkles, and what `#ffff00` becomes in the motif.",
        usually="gold"),
))

THEME = Section((
    Key("from", types.ShippedTheme(), "The shipped theme that supplies what is left out.",
        default=PLAIN, field="base", guesses=("base", "theme", "extends")),
    Key("scenery", types.FilePath(), "Behind the train.", guesses=("background", "landscape")),
    Key("locomotive", types.FilePath(), "The whole engine.", guesses=("engine",)),
    Key("trimmings", types.FilePath(), "Over our own engine only, such as a hat.",
        guesses=("hat",)),
    Key("window", types.Window(),
        "Where the driver looks out of your engine: across, down and width, out of 100; or `none`.",
        usually="as on ours; `none` on a drawing"),
    Key("wagon", types.FilePath(), "In front of the load, in place of our wagons.",
        guesses=("cart", "wagons", "car")),
    Key("coloured", types.FilePath(), "A photo of the train to colour, for both engine and wagon.",
        also=("colored",)),
    Key("bonus_ground", types.FilePath(), "Behind a bonus tile's picture."),
    Key("cover", types.FilePath(), "Behind the trains on the booklet's cover."),
    Key("lid", types.FilePath(), "Behind the trains on the box, bingo cards and the screen.",
        usually="the `cover`", guesses=("box",)),
    Key("driver", types.FilePath(), "The picture in the cab: a library word or a file."),
    Key("bonus", types.Pictures(), "The pictures of the two bonus tiles."),
    Key("back", Nested(THEME_BACK), "The back of every tile."),
))

RULES = Section((
    Key("game", types.GameName(), "Which game the deck is made for.", default=Deck.game),
    Key("goal", types.Sentence(drops_empty=True),
        "In `pairs`, what makes a pair. It is in the booklet, on the card and on the screen.",
        guesses=("aim",)),
    Key("players", types.Players(), "A number, or a range such as `2-4`.",
        usually="2 up to the number of colours; 1 to 4 in `pairs` and `together`"),
    Key("same_picture", types.Switch(), "Switches the same-picture variant on or off.",
        usually="offered if the deck supports it", guesses=("variant",)),
))

PRINT = Section((
    Key("paper", types.PaperSize(), "The sheets' size.",
        default=PrintSettings.paper, guesses=("page",)),
    Key("tile_size", types.Length(limits.TILE_SIZE), "A tile's side, if the paper holds it.",
        default=PrintSettings.tile_size, guesses=("size",)),
    Key("backs", types.Choice(
            Backs, {"duplex-long": Backs.DUPLEX, "no": Backs.NONE, "false": Backs.NONE}),
        "How the backs are printed.", default=PrintSettings.backs, guesses=("duplex",)),
    Key("back_offset", types.Offset(limits.BACK_OFFSET),
        "Moves the backs right and down, seen from the back.", default=PrintSettings.back_offset),
    Key("margin", types.Length(limits.MARGIN), "The edge that the printer cannot reach.",
        default=PrintSettings.margin),
    Key("bleed", types.Length(limits.BLEED), "How far to print beyond each cut.",
        default=PrintSettings.bleed),
    Key("ink", types.Choice(InkUse, dict.fromkeys(
            ("gray", "greyscale", "grayscale", "bw", "b&w", "black and white"), InkUse.GREY)),
        "How much ink to use.", default=PrintSettings.ink),
))

DECK = Section((
    Key("format", types.Whole(1, limits.FORMAT), "The version of this format.",
        default=Deck.format, guesses=("version",), in_studio=False),
    Key("title", types.Text(), "On the booklet, the box and the sheets.",
        usually="the file's name", guesses=("name",)),
    Key("dedication", types.Text(drops_empty=True), "Under the title on the cover and the lid.",
        guesses=("subtitle",)),
    Key("author", types.Sentence(drops_empty=True), "On the booklet's cover.", guesses=("by",)),
    Key("story", types.Text(drops_empty=True, most=limits.STORY_LENGTH),
        "Opens the booklet, as the first page of [a picture book](#a-story).", guesses=("intro",)),
    Key("language", types.LanguageCode(), "Of the booklet, the sheets and the pictures' names.",
        default=Deck.language),
    Key("caption_language", types.LanguageCode(), "Of the captions and texts on the tiles.",
        usually="the `language`"),
    Key("second_language", types.LanguageCode(),
        "Of the second captions. Library pictures get one by themselves."),
    Key("theme", types.ThemeName(),
        "The scenery, the driver, the bonus tiles and the back. It may also be a folder such as"
        " `ghosts/`, or [a theme's keys](themes.md).", default=Deck.theme),
    Key("numbers", types.Switch(), "`false` hides the number of every wagon that has no `label`.",
        usually="`true`, but `false` in `pairs`"),
    Key("highlight", types.Text(drops_empty=True),
        "Letters that stand out in every caption and text, such as `k` or `sh, ch`."),
    Key("letters", types.Choice(Letters),
        "How first letters, first sounds and an alphabet's letters are written; `both` is Aa.",
        default=Deck.letters, guesses=("case",)),
    Key("font", types.FilePath(),
        "A font file, for letters beyond Latin and Cyrillic. Text that needs it is set in it"
        " throughout.", in_studio=False),
    Key("caption_font", types.FilePath(), "A font file for all captions, labels and text loads.",
        in_studio=False),
    Key("colours", Listed(COLOUR, 1, limits.COLOURS), "One train for each.",
        usually="red, yellow, green, blue; red and blue in `pairs` and `together`",
        also=("colors",), guesses=("trains",)),
    Key("locomotives", Listed(LOCOMOTIVE, 0, limits.COLOURS + 1),
        "Tiles whose picture is in the cab, and whose caption is in the steam.",
        usually="the theme's driver", guesses=("engines",)),
    Key("wagons", Listed(WAGON, 1, by_number=True),
        "A list of tiles, or a mapping from number to tile. Not needed if each colour has its own.",
        guesses=("cards", "cars", "tiles")),
    Key("bonus", Listed(BONUS, 2, limits.BONUS_TILES), "The tiles that win: at least two.",
        usually="the theme's"),
    Key("back", Nested(BACK), "A back of the deck's own.", usually="the theme's"),
    Key("rules", Nested(RULES), "Which game, who plays, and with which variant."),
    Key("print", Nested(PRINT), "How to print. A flag of `lokogen build` wins over each of these."),
))
# fmt: on

# The deck's keys that have keys of their own.
BELOW = {key.name: key.type.section for key in DECK.keys if isinstance(key.type, Nested)}
# The list in which each kind of tile is typed.
LISTS = {Kind.WAGON: "wagons", Kind.LOCOMOTIVE: "locomotives", Kind.BONUS: "bonus"}


def of_tile(kind: Kind) -> Section:
    return BELOW[LISTS[kind]]
