"""The game on a screen, as one HTML file that loads nothing."""

from lokogen.exports.play.document import play_page

__all__ = ["play_page"]
