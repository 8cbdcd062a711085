"""Dates in words. Code names a form in Django's letters, as English has it, and each language has its own."""

from datetime import date

from django.utils import dateformat
from django.utils.translation import pgettext_lazy

FORMS = {
    "D j M": pgettext_lazy("date", "D j M"),
    "D j M, H:i": pgettext_lazy("date", "D j M, H:i"),
    "D j M Y": pgettext_lazy("date", "D j M Y"),
    "F Y": pgettext_lazy("date", "F Y"),
    "H:i": pgettext_lazy("date", "H:i"),
    "j F": pgettext_lazy("date", "j F"),
    "j F, H:i": pgettext_lazy("date", "j F, H:i"),
    "j F, H:i e": pgettext_lazy("date", "j F, H:i e"),
    "j F Y": pgettext_lazy("date", "j F Y"),
    "j F Y, H:i": pgettext_lazy("date", "j F Y, H:i"),
    "j M": pgettext_lazy("date", "j M"),
    "j M, H:i": pgettext_lazy("date", "j M, H:i"),
    "j M Y": pgettext_lazy("date", "j M Y"),
    "l j F": pgettext_lazy("date", "l j F"),
    "l j F, H:i": pgettext_lazy("date", "l j F, H:i"),
    "l j F Y": pgettext_lazy("date", "l j F Y"),
    "l j F Y, H:i": pgettext_lazy("date", "l j F Y, H:i"),
}


def written_date(moment: date, form: str = "j M Y") -> str:
    return dateformat.format(moment, str(FORMS.get(form, form)))
