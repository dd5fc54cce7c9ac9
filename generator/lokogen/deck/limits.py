"""The largest inputs that lokogen accepts."""

FORMAT = 1
DECK_BYTES = 1_000_000
NESTING = 20
NODES = 100_000
COLOURS = 12
WAGONS = 200
NUMBER = 9999
BONUS_TILES = 200
PICTURES_ON_A_TILE = 12
TEXT_LENGTH = 200
VERSE_LENGTH = 1000
STORY_LENGTH = 5000
PICTURE_BYTES = 100_000_000
# Each is what can be unpacked within five seconds and 1 GB.
JPEG_PIXELS = 250_000_000
PLAIN_PIXELS = 140_000_000  # PNG, TIFF, BMP and GIF, and a progressive JPEG
HEIC_PIXELS = 70_000_000
OTHER_PIXELS = 52_000_000  # WebP and AVIF, and all that an SVG embeds
SVG_SECONDS = 2.2
SETS = 12
DICE = 12
DOTS = 20
PAGES = 999
ZOOM = (0.5, 8.0)
SVG_BYTES = 10_000_000
FONT_BYTES = 100_000_000
PARCEL_BYTES = 500_000_000  # of a game that was handed over as a zip, packed or unpacked
PARCEL_FILES = 3000

# Least and most, in millimetres.
PAPER_SIDE = (50.0, 2000.0)
TILE_SIZE = (20.0, 2000.0)
MARGIN = (0.0, 50.0)
BLEED = (0.0, 10.0)
BACK_OFFSET = (-20.0, 20.0)
CARD_THICKNESS = (0.05, 5.0)
CORNERS = (0.0, 50.0)
