from typing import Any

from django.utils.translation import gettext
from django_filters.rest_framework import FilterSet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import RowSerializer, Writable
from api.fields import IdFilter, InLeague
from api.resources import cup_bodies as bodies
from api.resources.entrants import EntrantSerializer
from api.resources.jobs import JobSerializer, accepted
from api.resources.match_night import StaleSerializer
from api.resources.results import submission_from
from api.resources.rounds import RoundSerializer
from league.models import Event, Season, Team
from league.models.competitions import Format
from league.models.fields import NAME_LENGTH
from league.queries.cups.draws import ball_names
from league.queries.cups.slips import with_slips
from league.services import cups
from league.services.cups import set_clock
from league.views import links

PAIRINGS = bodies.PairingSerializer(many=True)
ENTRANTS = EntrantSerializer(many=True)

# An action answers with the whole of one event's list.
WHOLE: dict[str, Any] = {"detail": True, "pagination_class": None, "filterset_class": None}


class CupSerializer(RowSerializer[Event]):
    id = serializers.IntegerField(source="pk", read_only=True, help_text="Its competition's id too.")
    season = InLeague(source="competition.season", queryset=Season.objects.all())
    name = serializers.CharField(source="competition.name", max_length=NAME_LENGTH)
    format = serializers.ChoiceField(
        Format.choices, source="competition.format", help_text="A group is a league."
    )

    class Meta:
        model = Event
        fields = [
            *("id", "season", "name", "format", "entrants", "day", "is_seeded", "needs_check_in"),
            *("clubs_apart", "has_third_place", "has_plate", "round_minutes", "group_of"),
            *("lives", "replays_final", "table_each_game", "is_finished"),
        ]
        read_only_fields = ["group_of", "is_finished"]


class CupFilters(FilterSet):  # type: ignore[misc]
    season = IdFilter("competition__season")
    group_of = IdFilter()


class Cups(mixins.DestroyModelMixin, Writable[Event]):
    """Knockouts, their groups, Swiss days and mixers. Their rules and tables are under `competitions`."""

    queryset = Event.objects.select_related("competition__season__league")
    serializer_class = CupSerializer
    filterset_class = CupFilters
    via = "competition__season__league"

    def perform_create(self, serializer: serializers.BaseSerializer[Any]) -> None:
        sent = dict(serializer.validated_data)
        about = sent.pop("competition")
        kind = sent.setdefault(
            "entrants", Team.Kind.SINGLE if about["format"] == Format.MIXER else Team.Kind.PAIR
        )
        competition = cups.usual_rules(about["season"], about["name"], about["format"], kind)
        serializer.instance = Event(competition=competition, **sent)
        self.save(serializer.instance)

    def perform_update(self, serializer: serializers.BaseSerializer[Any]) -> None:
        assert serializer.instance is not None
        competition = serializer.instance.competition
        for name, value in serializer.validated_data.pop("competition", {}).items():
            if name != "name" and value != getattr(competition, name):
                raise serializers.ValidationError({name: gettext("This cannot be changed.")})
            setattr(competition, name, value)
        super().perform_update(serializer)

    def save(self, row: Event) -> None:
        cups.save_event(event=row, by=self.by)

    def perform_destroy(self, instance: Event) -> None:
        cups.delete_event(event=instance, by=self.by)

    def _pairings(self) -> Response:
        fixtures = self.get_object().competition.fixtures.for_listing().order_by("round__number", "id")
        return Response(bodies.PairingSerializer(with_slips(fixtures), many=True).data)

    def _about_its_match(self, body: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        event = self.get_object()
        sent: dict[str, Any] = self.validated(body)
        if sent["fixture"].competition_id != event.pk:
            raise serializers.ValidationError({"fixture": gettext("That match is in another competition.")})
        return sent

    def _entrants(self) -> Response:
        entries = self.get_object().competition.entries.prefetch_related("team__members")
        return Response(EntrantSerializer(entries, many=True).data)

    @extend_schema(responses=PAIRINGS)
    @action(**WHOLE)
    def pairings(self, request: Request, **_: Any) -> Response:
        """Every match and bye, with why its sides meet and the ties that feed it."""
        return self._pairings()

    @extend_schema(request=bodies.EnterSerializer, responses=ENTRANTS)
    @action(methods=["post"], **WHOLE)
    def enter(self, request: Request, **_: Any) -> Response:
        """Add entrants. Any that are in already are left alone."""
        cups.add_entrants(event=self.get_object(), by=self.by, **self.validated(bodies.EnterSerializer))
        return self._entrants()

    @extend_schema(request=bodies.CheckInSerializer, responses=ENTRANTS)
    @action(methods=["post"], url_path="check-in", **WHOLE)
    def check_in(self, request: Request, **_: Any) -> Response:
        """Mark entrants as here, or as not here."""
        cups.check_in(event=self.get_object(), by=self.by, **self.validated(bodies.CheckInSerializer))
        return self._entrants()

    @extend_schema(request=None, responses=ENTRANTS)
    @action(methods=["post"], **WHOLE)
    def seed(self, request: Request, **_: Any) -> Response:
        """Seed every entrant by its players' ratings."""
        cups.seed_by_rating(event=self.get_object(), by=self.by)
        return self._entrants()

    @extend_schema(request=bodies.PairSerializer, responses={202: JobSerializer})
    @action(methods=["post"], **WHOLE)
    def pair(self, request: Request, **_: Any) -> Response:
        """Pair a round of a Swiss or a mixer. If the job's outcome has `paired` false, see its `repeats`."""
        event, sent = self.get_object(), self.validated(bodies.PairSerializer)
        job = cups.pair_round(
            event=event, number=sent["round"], allow_repeats=sent["allow_repeats"], by=self.by
        )
        return accepted(job)

    @extend_schema(parameters=[bodies.RoundNumberSerializer], responses=bodies.BallSerializer(many=True))
    @action(**WHOLE)
    def hat(self, request: Request, **_: Any) -> Response:
        """Who is in the draw for a knockout's round. Empty until the rounds that feed it are drawn."""
        event, asked = self.get_object(), self.asked(bodies.RoundNumberSerializer)
        names = ball_names(event, asked["round"]) if event.is_knockout else []
        return Response([{"number": number, "name": name} for number, name in enumerate(names, 1)])

    @extend_schema(request=bodies.DrawSerializer, responses=PAIRINGS)
    @action(methods=["post"], **WHOLE)
    def draw(self, request: Request, **_: Any) -> Response:
        """Draw a knockout's round. A seeded cup is drawn to its final at once."""
        event, sent = self.get_object(), self.validated(bodies.DrawSerializer)
        cups.draw_round(event=event, number=sent["round"], ties=sent.get("ties"), by=self.by)
        return self._pairings()

    @extend_schema(request=bodies.RoundNumberSerializer, responses=PAIRINGS)
    @action(methods=["post"], **WHOLE)
    def undo(self, request: Request, **_: Any) -> Response:
        """Take back a round that has no results, with any later draws that rest on it."""
        event, sent = self.get_object(), self.validated(bodies.RoundNumberSerializer)
        service = cups.undo_draw if event.is_knockout else cups.undo_round
        service(event=event, number=sent["round"], by=self.by)
        return self._pairings()

    @extend_schema(request=bodies.SwapSerializer, responses=PAIRINGS)
    @action(methods=["post"], **WHOLE)
    def swap(self, request: Request, **_: Any) -> Response:
        """Two entrants change places in the latest round. Sending it again changes them back."""
        cups.swap_entrants(event=self.get_object(), by=self.by, **self.validated(bodies.SwapSerializer))
        return self._pairings()

    @extend_schema(request=bodies.CorrectionSerializer, responses=PAIRINGS)
    @action(methods=["post"], **WHOLE)
    def correct(self, request: Request, **_: Any) -> Response:
        """Send a tie's result, and take away those of the later ties that it overtakes."""
        sent = self._about_its_match(bodies.CorrectionSerializer)
        submission = submission_from(sent, sent["fixture"])
        cups.correct_tie(submission=submission, undo=sent["undo"], by=self.by)
        return self._pairings()

    @extend_schema(request=bodies.GroupsSerializer, responses=CupSerializer(many=True))
    @action(methods=["post"], **WHOLE)
    def groups(self, request: Request, **_: Any) -> Response:
        """Share a knockout's entrants among groups, in which all play all."""
        event = self.get_object()
        cups.make_groups(event=event, by=self.by, **self.validated(bodies.GroupsSerializer))
        return Response(CupSerializer(self.get_queryset().filter(group_of=event), many=True).data)

    @extend_schema(request=None, responses=ENTRANTS)
    @action(methods=["post"], url_path="undo-groups", **WHOLE)
    def undo_groups(self, request: Request, **_: Any) -> Response:
        """Take away groups that have no results. Their entrants go back into the cup."""
        cups.undo_groups(event=self.get_object(), by=self.by)
        return self._entrants()

    @extend_schema(request=bodies.PlanSerializer, responses=RoundSerializer(many=True))
    @action(methods=["post"], **WHOLE)
    def plan(self, request: Request, **_: Any) -> Response:
        """Lay out a knockout's rounds before its draw, so that they can be given dates, cards and legs."""
        event = self.get_object()
        cups.plan_rounds(event=event, by=self.by, **self.validated(bodies.PlanSerializer))
        return Response(RoundSerializer(event.competition.rounds.all(), many=True).data)

    @extend_schema(request=bodies.FinishSerializer)
    @action(methods=["post"], **WHOLE)
    def finish(self, request: Request, **_: Any) -> Response:
        """Finish a Swiss or a mixer, so that the top of its table has won it."""
        cups.finish(event=self.get_object(), by=self.by, **self.validated(bodies.FinishSerializer))
        return Response(self.get_serializer(self.get_object()).data)

    @extend_schema(request=bodies.SlipSerializer, responses={200: PAIRINGS, 409: StaleSerializer})
    @action(methods=["post"], **WHOLE)
    def slip(self, request: Request, **_: Any) -> Response:
        """Send one table's game of a match across tables. The last makes the match's result."""
        sent = self._about_its_match(bodies.SlipSerializer)
        cups.enter_slip(sent=bodies.slip_from(sent), undo=sent["undo"], by=self.by)
        return self._pairings()

    @extend_schema(request=bodies.QualifySerializer, responses=ENTRANTS)
    @action(methods=["post"], **WHOLE)
    def qualify(self, request: Request, **_: Any) -> Response:
        """Enter the top of other tables in a knockout, or another band of them."""
        cups.qualify(event=self.get_object(), by=self.by, **self.validated(bodies.QualifySerializer))
        return self._entrants()

    @extend_schema(request=bodies.ClockSerializer, responses={204: None})
    @action(methods=["post"], **WHOLE)
    def clock(self, request: Request, **_: Any) -> Response:
        """Start or stop the current round's clock."""
        set_clock(event=self.get_object(), by=self.by, **self.validated(bodies.ClockSerializer))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None, responses={201: bodies.ScorerSerializer})
    @action(methods=["post"], **WHOLE)
    def scorer(self, request: Request, **_: Any) -> Response:
        """Make a private link that can enter this event's results, and do nothing else."""
        secret = cups.appoint_scorer(event=self.get_object(), by=self.by)
        return Response(
            {"link": links.link_url(request, self.league.slug, secret)}, status=status.HTTP_201_CREATED
        )
