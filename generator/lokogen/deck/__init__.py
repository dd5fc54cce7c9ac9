"""What a deck is: frozen data, problems and languages."""
