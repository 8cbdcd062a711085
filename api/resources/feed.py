from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.access import LeagueView
from api.pagination import Pages
from api.resources.figure_shapes import Shape
from api.resources.figures import PAGES
from league.queries import feed


class FeedQuery(Shape):
    after = serializers.IntegerField(
        min_value=0, max_value=2**63 - 1, default=0, help_text="The last `id` that you have seen."
    )


class FeedItemSerializer(Shape):
    id = serializers.IntegerField()
    kind = serializers.CharField(help_text=f"Later releases add to these: {', '.join(feed.PUBLIC)}.")
    created_at = serializers.DateTimeField()
    summary = serializers.CharField(help_text="In words.")
    fixture = serializers.IntegerField(allow_null=True, help_text="If it is about one in particular.")
    fixtures = serializers.ListField(child=serializers.IntegerField(), help_text="Any that it names.")
    competitions = serializers.ListField(child=serializers.IntegerField())
    notice = serializers.IntegerField(allow_null=True)


class FeedSerializer(Shape):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    latest = serializers.IntegerField(
        help_text="The newest `id` of all, or 0. Start from it to skip the past."
    )
    results = FeedItemSerializer(many=True)


class Feed(LeagueView):
    @extend_schema(parameters=[FeedQuery, *PAGES], responses=FeedSerializer)
    def get(self, request: Request, **_: Any) -> Response:
        """The public changes, oldest first. Ask for those `after` the last that you saw, and miss none."""
        after, latest, pages = self.asked(FeedQuery)["after"], feed.latest_id(self.league), Pages()
        new = feed.public_changes(self.league).filter(pk__gt=after, pk__lte=latest)
        shown = pages.paginate_queryset(new if after < latest else new.none(), request) or []
        response = pages.get_paginated_response(FeedItemSerializer(feed.items_of(shown), many=True).data)
        response.data["latest"] = latest
        return response
