"""Whether a deck can be played and won, and what else its designer should know."""

from lokogen.checks.validator import check_deck
from lokogen.checks.variant import supports_variant

__all__ = ["check_deck", "supports_variant"]
