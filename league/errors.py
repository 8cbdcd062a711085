"""The ways in which a write is turned down. Pages, the API and commands each show them in their own way."""

from typing import NamedTuple, Self

from django.utils.translation import gettext as _


class InputProblem(NamedTuple):
    message: str
    field: str | None = None
    code: str = "invalid"


class Refused(Exception):
    """The input is at fault. Nothing was stored."""

    def __init__(self, message: str, *, field: str | None = None, code: str = "invalid") -> None:
        super().__init__(message)
        self.problems = [InputProblem(str(message), field, code)]

    @classmethod
    def for_all(cls, problems: list[InputProblem]) -> Self:
        refusal = cls(" ".join(problem.message for problem in problems))
        refusal.problems = problems
        return refusal


class Stale(Refused):
    """Someone else wrote to the fixture after the author looked at it."""

    def __init__(self, message: str, *, revision: int) -> None:
        super().__init__(message, field="revision", code="stale")
        self.revision = revision  # which the message describes


class Forbidden(Refused):
    """The author may not do this."""

    def __init__(self, message: str) -> None:
        super().__init__(message, code="permission_denied")


class Busy(Refused):
    """Somebody else's long write has the lock. The same input is welcome a little later."""

    CODE = "busy"
    RETRY_SECONDS = 5

    def __init__(self) -> None:
        message = _("Matador is busy storing something large, so this was not done. Try again in a moment.")
        super().__init__(message, code=self.CODE)
