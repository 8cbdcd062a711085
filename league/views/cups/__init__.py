"""Cups and tournament days: the organiser's pages, the scorer's, and those for the room."""
