"""Everything that is said or understood in a language. Each language is one folder here."""
