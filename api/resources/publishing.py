"""Notices and the rule book."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.mixins import DestroyModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.access import LeagueView
from api.base import RowSerializer, Writable
from api.errors import Conflict, ErrorsSerializer
from league.models import Notice, RuleBook
from league.models.publishing import RULE_BOOK_LENGTH
from league.prose import prose
from league.services import publishing

HTML = "The Markdown as HTML, safe to put in a page."


class NoticeSerializer(RowSerializer[Notice]):
    html = serializers.SerializerMethodField(help_text=HTML)

    class Meta:
        model = Notice
        fields = ["id", "title", "text", "html", "is_pinned", "posted_on", "shown_until"]

    def get_html(self, notice: Notice) -> str:
        return prose(notice.text).html


class Notices(DestroyModelMixin, Writable[Notice]):
    """The secretary's notices: pinned ones first, and then the newest."""

    queryset = Notice.objects.all()
    serializer_class = NoticeSerializer
    filterset_fields = ["is_pinned"]
    ordering_fields = ["id", "posted_on"]

    def save(self, row: Notice) -> None:
        publishing.save_notice(notice=row, by=self.by)

    def perform_destroy(self, instance: Notice) -> None:
        publishing.remove_notice(notice=instance, by=self.by)


class RuleBookSerializer(serializers.Serializer[RuleBook]):
    revision = serializers.IntegerField(min_value=0, help_text="Send the one that you read. 0 at first.")
    text = serializers.CharField(allow_blank=True, max_length=RULE_BOOK_LENGTH, help_text="Markdown.")
    html = serializers.SerializerMethodField(help_text=HTML)
    written_on = serializers.DateField(read_only=True, allow_null=True)

    def get_html(self, book: RuleBook) -> str:
        return prose(book.text).html


class OvertakenSerializer(ErrorsSerializer):
    current = RuleBookSerializer()


class RuleBookView(LeagueView):
    @extend_schema(responses=RuleBookSerializer)
    def get(self, request: Request, **_: Any) -> Response:
        """The league's own rules."""
        return Response(RuleBookSerializer(RuleBook.of(self.league)).data)

    @extend_schema(
        request=RuleBookSerializer,
        responses={200: RuleBookSerializer, 409: OvertakenSerializer},
        examples=[
            OpenApiExample(
                "The first edition",
                {"revision": 0, "text": "# Matches\n1. Play starts at 8.30."},
                request_only=True,
            )
        ],
    )
    def put(self, request: Request, **_: Any) -> Response:
        """Replace the rules. If your `revision` is stale, it answers 409 with the current ones."""
        sent = RuleBookSerializer(data=request.data)
        sent.is_valid(raise_exception=True)
        try:
            book = publishing.write_rule_book(**sent.validated_data, by=self.by)
        except publishing.Overtaken as overtaken:
            current = RuleBookSerializer(RuleBook.of(self.league)).data
            response = self.handle_exception(Conflict(str(overtaken)))
            response.data["current"] = current
            return response
        return Response(RuleBookSerializer(book).data)
