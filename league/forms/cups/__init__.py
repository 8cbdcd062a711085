"""The organiser's forms."""
