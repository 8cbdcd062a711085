"""The arithmetic of competitions: tables, schedules and pairings. No Django."""
