from typing import Any

from rest_framework.filters import OrderingFilter

BY_NAME = {"name": "plain_name", "-name": "-plain_name"}


class Ordering(OrderingFilter):
    """By a view's `ordering_fields` only, lest a hidden field be read off the order."""

    ordering_fields = ["id"]

    def get_ordering(self, *arguments: Any) -> list[str] | None:
        asked = [BY_NAME.get(field, field) for field in super().get_ordering(*arguments) or ()]
        return [*asked, "pk"] if asked else None  # so that pages never overlap
