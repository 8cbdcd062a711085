"""Names that are found, and put in order, alike on every database."""

from typing import Any

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper

from league.models.editing import Editable
from league.sheets.names import plain_name, plain_text


class PlainNameField(models.TextField):
    """Follows its row's `name`. SQLite folds only ASCII, and PostgreSQL's order depends on its locale."""

    def db_parameters(self, connection: BaseDatabaseWrapper) -> dict[str, Any]:
        by_code_point = "C" if connection.vendor == "postgresql" else None
        return {**super().db_parameters(connection), "collation": by_code_point}

    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, plain := plain_name(model_instance.name))
        return plain


class Named(Editable):
    plain_name = PlainNameField(default="", blank=True, editable=False)

    class Meta:
        abstract = True
        ordering = ["plain_name", "id"]

    def save(self, **options: Any) -> None:
        if "name" in (fields := options.get("update_fields") or ()):
            options["update_fields"] = [*fields, "plain_name"]
        super().save(**options)


def name_has(text: str) -> models.Q:
    """For rows whose name has this in it, whatever its case, accents or apostrophes."""
    plain = plain_text(text)
    return models.Q(plain_name__contains=plain) if plain else models.Q(name__contains=text)
