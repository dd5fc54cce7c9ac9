"""The parts of a theme, and whole tiles by an artist, as pictures that take a train's ink."""
