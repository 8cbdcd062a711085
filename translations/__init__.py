"""`make messages`: keeps the catalogues in league/locale in step with the source, with no gettext program."""
