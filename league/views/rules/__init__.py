"""The rules of each game, for players."""
