"""A game as one zip, which holds nothing else of its owner's."""
