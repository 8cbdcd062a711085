from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256

from django.forms import BaseForm
from django.forms.renderers import TemplatesSetting

from league.errors import Refused


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Show a service's refusal beside the field at fault, keeping what was typed."""
    try:
        yield
    except Refused as refusal:
        for problem in refusal.problems:
            shown = problem.field in form.fields and not form[problem.field].is_hidden
            form.add_error(problem.field if shown else None, problem.message)


def digest_of(form: BaseForm) -> str:
    """Stands for what was typed, so that a confirmation applies only to the preview that was seen."""
    return sha256(repr([(field.name, field.data) for field in form]).encode()).hexdigest()
