from typing import Any

from rest_framework.filters import OrderingFilter


class Ordering(OrderingFilter):
    """By a view's `ordering_fields` only, lest a hidden field be read off the order."""

    ordering_fields = ["id"]

    def get_ordering(self, *arguments: Any) -> list[str] | None:
        asked = super().get_ordering(*arguments)
        return [*asked, "pk"] if asked else None  # so that pages never overlap
