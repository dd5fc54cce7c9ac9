"""The rules of the game, and bots that play by them. Nothing here knows of files or drawing."""
