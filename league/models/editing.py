"""Rows that are loaded, edited and then handed to a service, by when somebody else may have written them."""

from collections.abc import Collection, Iterable
from typing import Any, Self

from django.db import models


class Editable(models.Model):
    """Remembers its stored values, to tell the caller's edits from what is merely out of date.

    A JSON value counts as edited only if it is replaced.
    """

    _stored: dict[str, Any] = {}

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        super().save(**options)
        self._remember(options.get("update_fields"))

    @classmethod
    def from_db(
        cls, db: str | None, field_names: Collection[str], values: Collection[Any], **options: Any
    ) -> Self:
        row = super().from_db(db, field_names, values, **options)
        row._stored = dict(zip(field_names, values, strict=True))
        return row

    def refresh_from_db(
        self, using: str | None = None, fields: Iterable[str] | None = None, *more: Any, **options: Any
    ) -> None:
        super().refresh_from_db(using, fields, *more, **options)
        self._remember(fields)

    def edited_fields(self) -> list["models.Field[Any, Any]"]:
        """Of a row that is not stored yet, all of them."""
        held = (field for field in self._meta.concrete_fields if field.attname in vars(self))
        return [
            f
            for f in held
            if f.attname not in self._stored or self._stored[f.attname] != vars(self)[f.attname]
        ]

    def catch_up(self) -> None:
        """Take what is stored now, in every field that has not been edited. Raises DoesNotExist."""
        edited = {field.attname for field in self.edited_fields()}
        self._stored = dict(type(self)._default_manager.values().get(pk=self.pk))
        for name in self._stored.keys() - edited:
            setattr(self, name, self._stored[name])

    def _remember(self, names: Iterable[str] | None) -> None:
        fields = (f for f in self._meta.concrete_fields if names is None or {f.name, f.attname} & set(names))
        self._stored = self._stored | {
            f.attname: vars(self)[f.attname] for f in fields if f.attname in vars(self)
        }
