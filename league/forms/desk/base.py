from typing import Any, TypeVar, cast

from django import forms
from django.db import models
from django.db.models import Q

from league.forms.fields import ClockField, DayField, PointsField
from league.models import League

Row = TypeVar("Row", bound=models.Model)


def _form_field(field: "models.Field[Any, Any]", **options: Any) -> forms.Field | None:
    kinds = {models.DateField: DayField, models.TimeField: ClockField, models.DecimalField: PointsField}
    return (
        field.formfield(form_class=kinds[type(field)], **options)
        if type(field) in kinds
        else field.formfield(**options)
    )


class RowForm(forms.ModelForm[Row]):
    """A model's form, whose lists offer only the league's own rows. A service saves its instance."""

    class Meta:
        formfield_callback = _form_field

    def __init__(self, data: Any, *, league: League, instance: Row) -> None:
        super().__init__(data, instance=instance, label_suffix="")
        for name, field in self.fields.items():
            if isinstance(field, forms.ModelChoiceField):
                chosen = Q(pk=getattr(instance, f"{name}_id", None))
                field.queryset = cast(Any, field.queryset).filter(
                    Q(is_archived=False) | chosen, league=league
                )


def offer(form: forms.BaseForm, name: str, rows: models.QuerySet[Any]) -> None:
    cast("forms.ModelChoiceField[Any]", form.fields[name]).queryset = rows
