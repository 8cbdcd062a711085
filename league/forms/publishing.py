from django import forms
from django.utils.translation import gettext_lazy as _

from league.forms.desk.base import RowForm
from league.forms.fields import RevisionField
from league.models import Notice

HOW_TO_WRITE = _(
    "Type or paste plain text. Start a line with # for a heading, or with - or 1. for a list. "
    "Put **two stars** round words for bold."
)


class NoticeForm(RowForm[Notice]):
    class Meta(RowForm.Meta):
        model = Notice
        fields = ["title", "text", "shown_until", "is_pinned"]
        help_texts = {"text": HOW_TO_WRITE}


class RuleBookForm(forms.Form):
    revision = RevisionField()
    text = forms.CharField(
        label=_("The rules"), required=False, help_text=HOW_TO_WRITE, widget=forms.Textarea({"rows": 24})
    )
