from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import cast

from django.core.exceptions import ValidationError
from django.forms import BaseForm
from django.forms.renderers import TemplatesSetting
from django.http import QueryDict

from league.errors import Refused, Stale


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Show a service's refusal beside the field at fault, keeping what was typed.

    A form whose fields are not named as the service names them has a method `in_own_terms`.
    """
    try:
        yield
    except Refused as refusal:
        if isinstance(refusal, Stale):  # the form comes back with the news, and so has now seen it
            retype(form, "revision", refusal.revision)
        for problem in map(getattr(form, "in_own_terms", lambda problem: problem), refusal.problems):
            shown = problem.field in form.fields and not form[problem.field].is_hidden
            form.add_error(problem.field if shown else None, ValidationError(problem.message, problem.code))


def digest_of(form: BaseForm) -> str:
    """Stands for what was typed, so that a confirmation applies only to the preview that was seen."""
    return sha256(repr([(field.name, field.data) for field in form]).encode()).hexdigest()


def retype(form: BaseForm, name: str, value: object) -> None:
    """Show the form again as if this had been sent in that field."""
    data = cast(QueryDict, form.data).copy()
    data[name] = str(value)
    form.data = data


def errors_in_words(form: BaseForm) -> str:
    """For a form that is not shown again."""
    return " ".join(str(error) for errors in form.errors.values() for error in errors)
