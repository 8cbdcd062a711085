"""What can be done to a fixture: its result, the answers to that, and its date."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.exceptions import PermissionDenied
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from api.errors import ErrorsSerializer
from api.fields import PLAUSIBLE_TIME, InLeague
from api.resources.fixtures import FixtureViews, FixtureWithCardSerializer
from api.resources.results import (
    AnswerSerializer,
    CardSerializer,
    HistorySerializer,
    RestoreSerializer,
    games_of,
    submission_from,
)
from league.errors import InputProblem, Refused
from league.models import Club, Competition, Fixture, RemovedMatch, Role
from league.models.fields import PLAUSIBLE_DATE
from league.queries import eligibility
from league.queries.cards import counts_at
from league.queries.clashes import clashes_at, clashes_of
from league.queries.match_lists import monday_of
from league.queries.removed import removed_match
from league.services import fixtures, results

SETTLERS = (Role.SECRETARY, Role.ASSISTANT)


class StaleSerializer(ErrorsSerializer):
    current = FixtureWithCardSerializer()


class StartSerializer(serializers.Serializer[Any]):
    starts_at = serializers.DateTimeField(validators=PLAUSIBLE_TIME, help_text="With its offset from UTC.")


class ProposalAnswerSerializer(StartSerializer):
    accept = serializers.BooleanField()


class AnywaySerializer(serializers.Serializer[Any]):
    anyway = serializers.BooleanField(default=False, help_text="Go ahead despite any clash.")


class PlayedOnSerializer(StartSerializer):
    venue = InLeague(queryset=Club.objects.all(), required=False, allow_null=True)


class RearrangeSerializer(PlayedOnSerializer, AnywaySerializer):
    pass


class MoveSerializer(AnywaySerializer):
    fixtures = InLeague("competition__season__league", queryset=Fixture.objects.in_full(), many=True)
    days = serializers.IntegerField(min_value=-366, max_value=366)


class MoveWeekSerializer(AnywaySerializer):
    week = serializers.DateField(validators=PLAUSIBLE_DATE, help_text="Any day of it, from Monday to Sunday.")
    competition = InLeague(
        "season__league",
        queryset=Competition.objects.all(),
        default=None,
        allow_null=True,
        help_text="Only this division's matches.",
    )
    days = serializers.IntegerField(min_value=-366, max_value=366, required=False)
    put_back = serializers.BooleanField(
        default=False, help_text="Instead of `days`: this week and every later one go back by a week."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["put_back"] == ("days" in attrs):
            raise serializers.ValidationError({"days": gettext("Give either `days` or `put_back`.")})
        return attrs


AFTER_A_WRITE = {200: FixtureWithCardSerializer, 409: StaleSerializer}


def _refuse_clashes(warnings: list[str], sent: dict[str, Any]) -> None:
    if warnings and not sent["anyway"]:
        raise Refused.for_all([InputProblem(warning, "anyway", "clash") for warning in warnings])


class Fixtures(FixtureViews):
    """Matches in the order of their starts. One fetched alone has its card's games."""

    @extend_schema(
        request=CardSerializer,
        responses=AFTER_A_WRITE,
        examples=[
            OpenApiExample("A score", {"revision": 0, "home_score": 5, "away_score": 4}, request_only=True),
            OpenApiExample(
                "A walkover", {"revision": 0, "outcome": "walkover", "awarded_to": "home"}, request_only=True
            ),
            OpenApiExample(
                "A card of two games",
                {"revision": 0, "games": [{"winner": "home"}, {"home_score": 143, "away_score": 206}]},
                request_only=True,
            ),
        ],
    )
    @action(detail=True, methods=["put"], writers=(*SETTLERS, Role.CAPTAIN, Role.SCORER))
    def result(self, request: Request, **_: Any) -> Response:
        """Send a score or a card. A secretary's counts at once. Sending the same again changes nothing."""
        fixture, sent = self._named(), self.validated(CardSerializer)
        results.record_results(submissions=[submission_from(sent, fixture)], by=self.by)
        return self.shown()

    @extend_schema(request=AnswerSerializer, responses=AFTER_A_WRITE)
    @action(detail=True, methods=["post"], writers=(*SETTLERS, Role.CAPTAIN))
    def confirm(self, request: Request, **_: Any) -> Response:
        """Make the waiting card count. Nobody confirms their own."""
        results.confirm_result(fixture=self._named(), by=self.by, **self.validated(AnswerSerializer))
        return self.shown()

    @extend_schema(request=AnswerSerializer, responses=AFTER_A_WRITE)
    @action(detail=True, methods=["post"], writers=(*SETTLERS, Role.CAPTAIN))
    def dispute(self, request: Request, **_: Any) -> Response:
        """Dispute the latest card, with a reason."""
        results.dispute_result(fixture=self._named(), by=self.by, **self.validated(AnswerSerializer))
        return self.shown()

    @extend_schema(request=AnswerSerializer, responses=AFTER_A_WRITE)
    @action(detail=True, methods=["post"], writers=(Role.CAPTAIN,))
    def withdraw(self, request: Request, **_: Any) -> Response:
        """A captain takes back their own card that waits, or their own dispute."""
        results.withdraw_result(fixture=self._named(), by=self.by, **self.validated(AnswerSerializer))
        return self.shown()

    @extend_schema(request=RestoreSerializer, responses=AFTER_A_WRITE)
    @action(detail=True, methods=["post"], writers=SETTLERS)
    def restore(self, request: Request, **_: Any) -> Response:
        """Make an earlier revision's card the one that counts."""
        results.restore_result(fixture=self._named(), by=self.by, **self.validated(RestoreSerializer))
        return self.shown()

    @extend_schema(responses=HistorySerializer)
    @action(detail=True, parties_only=True)
    def revisions(self, request: Request, **_: Any) -> Response:
        """Every revision. For the two captains, secretaries and assistants."""
        match = self._with_history()
        revisions = match.revisions.select_related("user", "key__team").prefetch_related(games_of(""))
        history: dict[str, Any] = {"revisions": revisions, "flags": [], "counts_at": None}
        if isinstance(match, Fixture):
            history |= {"flags": eligibility.flags([match]).get(match.pk, []), "counts_at": counts_at(match)}
        return Response(HistorySerializer(history).data)

    @extend_schema(responses={(200, "image/jpeg"): OpenApiTypes.BINARY})
    @action(detail=True, url_path=r"revisions/(?P<revision>\d{1,6})/photo", parties_only=True)
    def photo(self, request: Request, revision: str, **_: Any) -> HttpResponse:
        """A revision's photo of the paper card. For the two captains, secretaries and assistants."""
        result = get_object_or_404(self._with_history().revisions.exclude(photo=None), revision=revision)
        return HttpResponse(bytes(result.photo.jpeg if result.photo else b""), content_type="image/jpeg")

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def postpone(self, request: Request, **_: Any) -> Response:
        """It has no date until it is rearranged."""
        fixtures.postpone(fixture=self.get_object(), by=self.by)
        return self.shown()

    @extend_schema(request=RearrangeSerializer)
    @action(detail=True, methods=["post"])
    def rearrange(self, request: Request, **_: Any) -> Response:
        """A clash is refused, with the code `clash`, unless you say `anyway`."""
        fixture, sent = self.get_object(), self.validated(RearrangeSerializer)
        venue = sent.get("venue", fixture.venue)
        _refuse_clashes(clashes_at(fixture, sent["starts_at"], venue), sent)
        service = fixtures.date_played if fixture.has_card and not fixture.starts_at else fixtures.rearrange
        service(fixture=fixture, starts_at=sent["starts_at"], venue=venue, by=self.by)
        return self.shown()

    @extend_schema(request=PlayedOnSerializer)
    @action(detail=True, methods=["post"], url_path="played-on")
    def played_on(self, request: Request, **_: Any) -> Response:
        """Say when, and perhaps where, a match that has a result was played."""
        fixture, sent = self.get_object(), self.validated(PlayedOnSerializer)
        fixtures.date_played(fixture=fixture, by=self.by, **{"venue": fixture.venue, **sent})
        return self.shown()

    @extend_schema(request=AnywaySerializer)
    @action(detail=True, methods=["post"])
    def swap(self, request: Request, **_: Any) -> Response:
        """Swap home and away, in the return match too if that is still to play."""
        fixture, sent = self.get_object(), self.validated(AnywaySerializer)
        _refuse_clashes(clashes_of(fixtures.swapped(fixture), self.by.league), sent)
        fixtures.swap_home_and_away(fixture=fixture, by=self.by)
        return self.shown()

    @extend_schema(request=MoveSerializer, responses={204: None})
    @action(detail=False, methods=["post"])
    def move(self, request: Request, **_: Any) -> Response:
        """Move several matches, such as a week's, by so many days. Any with a result stay."""
        sent = self.validated(MoveSerializer)
        _refuse_clashes(clashes_of(fixtures.moved(sent["fixtures"], sent["days"]), self.by.league), sent)
        fixtures.move_matches(fixtures=sent["fixtures"], days=sent["days"], by=self.by)
        return Response(status=204)

    @extend_schema(request=MoveWeekSerializer, responses={204: None})
    @action(detail=False, methods=["post"], url_path="move-week")
    def move_week(self, request: Request, **_: Any) -> Response:
        """Move a week's matches, or put the rest of the season back. Any with a result stay."""
        sent, league = self.validated(MoveWeekSerializer), self.by.league
        monday, division = monday_of(sent["week"]), sent["competition"]
        if not (left := fixtures.left_in_week(league, monday, division)):
            raise Refused(gettext("That week has no matches left to move."), field="week")
        if sent["put_back"]:
            _refuse_clashes(clashes_of(fixtures.a_week_later(league, monday, division), league), sent)
            fixtures.put_back(monday=monday, division=division, by=self.by)
        else:
            _refuse_clashes(clashes_of(fixtures.moved(left, sent["days"]), league), sent)
            fixtures.move_matches(fixtures=left, days=sent["days"], by=self.by)
        return Response(status=204)

    @extend_schema(request=StartSerializer)
    @action(detail=True, methods=["post"], url_path="propose-date", writers=(Role.CAPTAIN,))
    def propose_date(self, request: Request, **_: Any) -> Response:
        """A captain proposes a new start, for the other to accept."""
        fixtures.propose_date(fixture=self.get_object(), by=self.by, **self.validated(StartSerializer))
        return self.shown()

    @extend_schema(request=ProposalAnswerSerializer)
    @action(detail=True, methods=["post"], url_path="answer-date", writers=(Role.SECRETARY, Role.CAPTAIN))
    def answer_date(self, request: Request, **_: Any) -> Response:
        """Accept or turn down the proposed start that you saw."""
        fixtures.answer_proposal(
            fixture=self.get_object(), by=self.by, **self.validated(ProposalAnswerSerializer)
        )
        return self.shown()

    def _named(self) -> Fixture:
        """The bare row: a result's service reads the rest for itself, under the lock."""
        return get_object_or_404(Fixture.objects.of(self.league), pk=self.kwargs["pk"])

    def _with_history(self) -> Fixture | RemovedMatch:
        if (
            self.actor
            and self.actor.is_secretary
            and (removed := removed_match(self.league, int(self.kwargs["pk"])))
        ):
            return removed
        fixture = self.get_object()
        if not self.by.is_party_to(fixture):
            raise PermissionDenied(gettext("Only the two captains and the league's officials may see this."))
        return fixture
