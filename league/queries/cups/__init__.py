"""Reads about cups and tournament days."""
