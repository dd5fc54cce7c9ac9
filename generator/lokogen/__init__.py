"""Make a printable train memory game from a few lines of YAML."""
