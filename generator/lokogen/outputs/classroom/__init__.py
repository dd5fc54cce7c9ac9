"""What a deck gives a whole class: worksheets, bingo, flashcards and a train for the wall."""
