"""The deck in forms other than printed sheets."""
