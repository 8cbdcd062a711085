"""Pictures and PDFs that a secretary has put on the league's site. In the database, backups have them."""

from secrets import token_hex
from typing import Any

from django.db import models
from django.urls import reverse

TYPES = {"webp": "image/webp", "jpg": "image/jpeg", "pdf": "application/pdf"}
KEY = rf"[0-9a-f]{{32}}\.(?:{'|'.join(TYPES)})"


class WithoutContent(models.Manager["SiteFile"]):
    def get_queryset(self) -> models.QuerySet["SiteFile"]:
        return super().get_queryset().defer("content")


class SiteFile(models.Model):
    """It never changes, and so a browser may keep it. A new logo is a new row."""

    key = models.CharField(primary_key=True, max_length=40, help_text="Random, with its kind's ending.")
    league = models.ForeignKey("League", models.CASCADE, related_name="files")
    content = models.BinaryField()
    size = models.PositiveIntegerField()

    objects = WithoutContent()

    class Meta:
        base_manager_name = "objects"

    def __str__(self) -> str:
        return self.key

    @classmethod
    def of(cls, content: bytes, ending: str) -> "SiteFile":
        """It gets its league when the row that shows it is saved."""
        return cls(key=f"{token_hex(16)}.{ending}", content=content, size=len(content))

    @property
    def url(self) -> str:
        return reverse("site-file", args=[self.league.slug, self.key])

    @property
    def content_type(self) -> str:
        return TYPES[self.key.partition(".")[2]]

    @property
    def is_picture(self) -> bool:
        return self.content_type.startswith("image/")


class FileField(models.ForeignKey[Any, Any]):
    """May be given a file that is not stored yet. `services.rows.save` stores it, and deletes the old one."""

    def __init__(self, verbose_name: Any = None, **options: Any) -> None:
        options |= {"to": "league.SiteFile", "on_delete": models.SET_NULL, "related_name": "+"}
        options |= {"null": True, "blank": True, "verbose_name": verbose_name}
        super().__init__(**options)

    def deconstruct(self) -> Any:
        name, _path, arguments, options = super().deconstruct()
        return name, "django.db.models.ForeignKey", arguments, options  # as the column is no different

    def validate(self, value: Any, model_instance: models.Model | None) -> None:
        """Django would look for it in the database."""

    def save_form_data(self, instance: models.Model, data: Any) -> None:
        super().save_form_data(instance, data or None)  # a form's "remove it" is False


def file_fields(row: models.Model | type[models.Model]) -> list[FileField]:
    return [field for field in row._meta.concrete_fields if isinstance(field, FileField)]
