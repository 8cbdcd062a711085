"""Notices, pages, sponsors, their files, and the rule book."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.mixins import DestroyModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.access import LeagueView
from api.base import RowSerializer, Writable
from api.errors import Conflict, ErrorsSerializer
from api.files import FileAddress, NewFile
from league.models import Notice, Page, RuleBook, Sponsor
from league.models.files import TYPES
from league.models.publishing import RULE_BOOK_LENGTH
from league.prose import prose
from league.services import files, publishing
from league.views.files import reply_with

HTML = "The Markdown as HTML, safe to put in a page."


class NoticeSerializer(RowSerializer[Notice]):
    html = serializers.SerializerMethodField(help_text=HTML)
    attachment = FileAddress("attachment_id")
    new_attachment = NewFile("attachment", files.attachment, "A JPEG, PNG, WebP or PDF")

    class Meta:
        model = Notice
        fields = [
            "id",
            "title",
            "text",
            "html",
            "is_pinned",
            "posted_on",
            "shown_until",
            "attachment",
            "new_attachment",
        ]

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
        publishing.take_down(row=instance, by=self.by)


class PageSerializer(RowSerializer[Page]):
    html = serializers.SerializerMethodField(help_text=HTML)

    class Meta:
        model = Page
        fields = ["id", "title", "text", "html", "position"]

    def get_html(self, page: Page) -> str:
        return prose(page.text).html


class Pages(DestroyModelMixin, Writable[Page]):
    """The league's own pages, in the order of its menu."""

    queryset = Page.objects.all()
    serializer_class = PageSerializer
    ordering_fields = ["id"]

    def save(self, row: Page) -> None:
        publishing.save_page(page=row, by=self.by)

    def perform_destroy(self, instance: Page) -> None:
        publishing.take_down(row=instance, by=self.by)


class SponsorSerializer(RowSerializer[Sponsor]):
    logo = FileAddress("logo_id")
    new_logo = NewFile("logo")

    class Meta:
        model = Sponsor
        fields = ["id", "name", "website", "logo", "new_logo", "position"]


class Sponsors(DestroyModelMixin, Writable[Sponsor]):
    """In the order in which the site shows them."""

    queryset = Sponsor.objects.all()
    serializer_class = SponsorSerializer
    ordering_fields = ["id"]

    def save(self, row: Sponsor) -> None:
        publishing.save_sponsor(sponsor=row, by=self.by)

    def perform_destroy(self, instance: Sponsor) -> None:
        publishing.take_down(row=instance, by=self.by)


class File(LeagueView):
    @extend_schema(operation_id="files_retrieve", responses={(200, *TYPES.values()): OpenApiTypes.BINARY})
    def get(self, request: Request, key: str, **_: Any) -> HttpResponse:
        """A logo or a badge as WebP, or a notice's JPEG or PDF."""
        return reply_with(get_object_or_404(self.league.files, pk=key))

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """An <img> asks for a picture, and an error is JSON all the same."""
        return super().perform_content_negotiation(request, force=True)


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
