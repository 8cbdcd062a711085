"""Django would take the dialect `en-club` for American."""
