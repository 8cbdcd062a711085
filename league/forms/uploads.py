"""Forms that take a logo, a badge or a notice's file."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from league.errors import Refused
from league.forms.desk.base import Row, RowForm
from league.models import League, SiteFile
from league.services import files

PICTURES = "image/jpeg,image/png,image/webp"


class Chooser(forms.ClearableFileInput):
    template_name = "forms/chooser.html"

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        """A new file wins over a tick in "Remove it"."""
        return files.get(name) or super().value_from_datadict(data, files, name)


class UploadField(forms.FileField):
    """Gives a new SiteFile, the one that was there, or False to remove that."""

    def __init__(self, read: Callable[[bytes], SiteFile], accept: str, **options: Any) -> None:
        super().__init__(required=False, widget=Chooser({"accept": accept}), **options)
        self.read = read

    def to_python(self, data: Any) -> Any:
        try:
            upload = super().to_python(data)
            return upload and self.read(upload.read(files.MAX_PICTURE_BYTES + 1))
        except Refused as refusal:
            raise ValidationError(str(refusal)) from refusal


def emblem_field(label: Any) -> UploadField:
    hint = _("A JPEG, PNG or WebP of up to 10 MB. It is shown on white, and square suits it best.")
    return UploadField(files.emblem, PICTURES, label=label, help_text=hint)


class UploadForm(RowForm[Row]):
    def __init__(self, data: Any, sent: Any, *, league: League, instance: Row) -> None:
        super().__init__(data, league=league, instance=instance)
        self.files = sent
        self.uploads = [name for name, field in self.fields.items() if isinstance(field, UploadField)]
        self.initial.update({name: getattr(instance, name) for name in self.uploads})

    def get_context(self) -> dict[str, Any]:
        """A browser forgets the file when the form comes back, which would otherwise pass unnoticed."""
        for name in self.uploads:
            if name in self.files and name not in self.errors:
                self.add_error(name, _("Nothing was saved, so choose the file again."))
        return super().get_context()
