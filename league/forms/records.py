from typing import Any

from django import forms

from league.services import results


class RecordArea(forms.Textarea):
    needs_multipart_form = True  # escaped, a long record could pass the limit on forms


class RefereedField(forms.CharField):
    """A game's record. It is refereed here, as a page may take the league's lock before its service does."""

    widget = RecordArea({"rows": 6})

    def clean(self, value: Any) -> str:
        return results.refereed(super().clean(value))
