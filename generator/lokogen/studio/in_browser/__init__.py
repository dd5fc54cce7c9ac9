"""The studio as a web site runs it: in a browser's tab, with no server."""
