from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from league.forms.desk.base import RowForm
from league.models import League, Webhook
from league.queries.feed import PUBLIC, TOPICS


class WebhookForm(RowForm[Webhook]):
    """Kinds are ticked a topic at a time. A finer choice, made through the API, stays while its tick does."""

    topics = forms.MultipleChoiceField(
        label=_("What is it told of?"),
        choices={key: topic.name for key, topic in TOPICS.items()},
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Tick at least one.")},
    )
    field_order = ["url", "topics"]

    class Meta(RowForm.Meta):
        model = Webhook
        fields = ["url", "is_on"]
        widgets = {"url": forms.URLInput}
        help_texts = {"url": _("The webmaster gives you this. It begins with https://.")}

    def __init__(self, data: Any, *, league: League, instance: Webhook) -> None:
        super().__init__(data, league=league, instance=instance)
        self._wanted = {key: list(filter(instance.wants, topic.kinds)) for key, topic in TOPICS.items()}
        self.initial["topics"] = [key for key, kinds in self._wanted.items() if kinds]
        if instance.pk is None:
            del self.fields["is_on"]

    def clean_topics(self) -> list[str]:
        ticked: list[str] = self.cleaned_data["topics"]
        if set(ticked) != set(self.initial["topics"]):
            kinds = [kind.value for key in ticked for kind in self._wanted[key] or TOPICS[key].kinds]
            self.instance.kinds = [] if set(kinds) == set(PUBLIC) else kinds
        return ticked
