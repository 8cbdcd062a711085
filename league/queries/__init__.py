"""Reads that pages, the API, mail and downloads share. Nothing here writes."""
