from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from league import colours
from league.forms.desk.base import RowForm
from league.forms.fields import RevisionField
from league.forms.uploads import PICTURES, UploadField, UploadForm, emblem_field
from league.models import League, Notice, Page, Sponsor, Team
from league.services import files

HOW_TO_WRITE = _(
    "Type or paste plain text. Start a line with # for a heading, or with - or 1. for a list. "
    "Put **two stars** round words for bold."
)


class NoticeForm(UploadForm[Notice]):
    attachment = UploadField(
        files.attachment,
        f"{PICTURES},application/pdf",
        label=_("A picture or a PDF"),
        help_text=_("Such as a poster. A picture can be up to 10 MB, and a PDF up to 5 MB."),
    )

    class Meta(RowForm.Meta):
        model = Notice
        fields = ["title", "text", "attachment", "shown_until", "is_pinned"]
        help_texts = {"text": HOW_TO_WRITE}


class PageForm(RowForm[Page]):
    class Meta(RowForm.Meta):
        model = Page
        fields = ["title", "text", "position"]
        help_texts = {"text": HOW_TO_WRITE}
        widgets = {"text": forms.Textarea({"rows": 16})}


class SponsorForm(UploadForm[Sponsor]):
    logo = emblem_field(_("Logo"))

    class Meta(RowForm.Meta):
        model = Sponsor
        fields = ["name", "website", "logo", "position"]


class LookForm(UploadForm[League]):
    logo = emblem_field(_("Logo"))
    is_usual = forms.BooleanField(label=_("Go back to Matador's own green"), required=False)

    class Meta(RowForm.Meta):
        model = League
        fields = ["logo", "colour"]
        help_texts = {"colour": _("Any will do. Matador works out shades of it that are easy to read.")}
        widgets = {"colour": forms.ColorInput}

    def __init__(self, data: Any, sent: Any, *, league: League, instance: League) -> None:
        super().__init__(data, sent, league=league, instance=instance)
        if not league.colour:
            self.initial["colour"] = colours.USUAL  # a browser's picker cannot be empty
            del self.fields["is_usual"]

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("is_usual") or self.cleaned_data.get("colour") == colours.USUAL:
            self.cleaned_data["colour"] = ""


class BadgeForm(UploadForm[Team]):
    badge = emblem_field(_("Badge"))

    class Meta(RowForm.Meta):
        model = Team
        fields = ["badge"]


class RuleBookForm(forms.Form):
    revision = RevisionField()
    text = forms.CharField(
        label=_("The rules"), required=False, help_text=HOW_TO_WRITE, widget=forms.Textarea({"rows": 24})
    )
