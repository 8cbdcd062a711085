from django import forms
from django.utils.translation import gettext_lazy as _

from league.forms.fields import RevisionField
from league.models.fields import REASON_LENGTH


class WalkoverForm(forms.Form):
    revision = RevisionField()
    to = forms.ChoiceField(
        label=_("Who gets the match?"),
        choices={"us": _("We do: they did not turn up"), "them": _("They do: we cannot raise a team")},
        initial="us",
        widget=forms.RadioSelect,
    )
    reason = forms.CharField(label=_("Anything to add?"), max_length=REASON_LENGTH, required=False)


class ProposalAnswerForm(forms.Form):
    starts_at = forms.DateTimeField()
    accept = forms.BooleanField(required=False)
