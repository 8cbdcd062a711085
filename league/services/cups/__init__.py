"""Cups and tournament days."""
