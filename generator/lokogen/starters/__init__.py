"""The text of a new deck: from nothing, another deck, a folder of photos or a spreadsheet."""
