"""What a deck is, as frozen data."""
