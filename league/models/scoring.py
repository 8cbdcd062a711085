from dataclasses import fields
from decimal import Decimal

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from league.competition.cards import CardFormat
from league.competition.points import PointsScheme
from league.competition.tiebreaks import DEFAULT_TIEBREAKS, GAMES_TIEBREAKS, check_tiebreaks
from league.models.editing import Editable
from league.models.fields import RulesField, points

TIEBREAK_LABELS = {
    "difference": _("score difference"),
    "scored": _("total scored"),
    "ratio": _("score ratio (for ÷ against)"),
    "wins": _("matches won"),
    "games_won": _("games won"),
    "games_difference": _("games won less games lost"),
    "forfeits": _("fewest matches conceded"),
    "h2h_points": _("head-to-head points"),
    "h2h_difference": _("head-to-head difference"),
    "h2h_scored": _("head-to-head total scored"),
    "buchholz": _("Buchholz (opponents' points)"),
    "buchholz_cut1": _("Buchholz less the lowest opponent"),
    "sonneborn_berger": _("Sonneborn-Berger (beaten opponents' points)"),
    "effectiveness": _("effectiveness"),
}
RANKED_BY = {"points": _("points"), "average": _("points for each match played")}
WON_ON = {
    "score": _("the scores added up"),
    "games": _("games"),
    "games_then_score": _("games, and then the scores added up"),
}
PER_GAME_COUNTS = {"games": _("each game won"), "score": _("each point of the scores added up")}
ABANDONED_COUNTS_AS = {"stands": _("the score when it stopped"), "draw": _("a draw"), "void": _("void")}
AWARDED_COUNTS_AS = {"walkover": _("a walkover"), "stands": _("their win, with the card's score")}


def default_tiebreaks() -> list[str]:
    return list(DEFAULT_TIEBREAKS)


def validate_tiebreaks(codes: object) -> None:
    if not isinstance(codes, list) or not all(isinstance(code, str) for code in codes):
        raise ValidationError(_("Give the tie-breaks as a list of their codes."))
    try:
        check_tiebreaks(codes)
    except ValueError as error:
        raise ValidationError(str(error)) from error


def validate_card_format(stored: object) -> None:
    try:
        CardFormat.from_json(stored)
    except ValueError as error:
        raise ValidationError(str(error)) from error


class Scoring(Editable):
    """A competition's own copy of its rules, so that next year's changes leave this year's table alone."""

    card_format = RulesField(_("card format"), default=dict, blank=True, validators=[validate_card_format])
    tiebreaks = RulesField(
        _("tiebreaks"), default=default_tiebreaks, blank=True, validators=[validate_tiebreaks]
    )
    rank_by = models.CharField(_("teams are ranked by"), max_length=8, default="points", choices=RANKED_BY)

    win = models.DecimalField(**points(_("points for a win")), default=Decimal(2))
    draw = models.DecimalField(**points(_("points for a draw")), default=Decimal(1))
    loss = models.DecimalField(**points(_("points for a loss")), default=Decimal(0))
    per_game = models.DecimalField(**points(_("points for each game won")), default=Decimal(0))
    close_loss_bonus = models.DecimalField(**points(_("bonus for a close loss")), default=Decimal(0))
    close_loss_margin = models.DecimalField(**points(_("a close loss is by at most")), default=Decimal(1))
    big_win_bonus = models.DecimalField(**points(_("bonus for a big win")), default=Decimal(0))
    big_win_margin = models.DecimalField(**points(_("a big win is by at least")), default=Decimal(9))
    walkover_for = models.DecimalField(**points(_("a walkover's score for the winners")), default=Decimal(0))
    walkover_against = models.DecimalField(
        **points(_("a walkover's score for the losers")), default=Decimal(0)
    )
    both_forfeit_against = models.DecimalField(
        **points(_("the score against each side if neither turns up")), default=Decimal(0)
    )
    forfeit_penalty = models.DecimalField(**points(_("points off for not turning up")), default=Decimal(0))
    conceded_game_penalty = models.DecimalField(
        **points(_("points off for a game conceded")), default=Decimal(0)
    )
    abandoned_counts_as = models.CharField(
        _("an abandoned match counts as"),
        max_length=8,
        default="stands",
        choices=ABANDONED_COUNTS_AS,
    )
    awarded_counts_as = models.CharField(
        _("a match awarded to the other side counts as"),
        max_length=8,
        default="walkover",
        choices=AWARDED_COUNTS_AS,
    )
    # These two matter only on a card that adds up its games' scores.
    won_on = models.CharField(_("a match is won on"), max_length=16, default="score", choices=WON_ON)
    per_game_counts = models.CharField(
        _("the points for a game are given for"), max_length=8, default="score", choices=PER_GAME_COUNTS
    )
    # And these only in a Swiss.
    bye_points = models.DecimalField(
        **points(_("points for a bye")), null=True, blank=True, help_text=_("Empty: the same as a walkover.")
    )
    bye_score = models.DecimalField(
        **points(_("a bye's score")),
        null=True,
        blank=True,
        help_text=_("Empty: none, and half the target in effectiveness."),
    )

    class Meta:
        abstract = True
        constraints = [
            models.CheckConstraint(
                condition=Q(walkover_for__gte=F("walkover_against")),
                name="a_walkover_favours_its_winners",
                violation_error_message=_("A walkover's winners cannot score less than its losers."),
            )
        ]

    @property
    def scheme(self) -> PointsScheme:
        return PointsScheme(**{name: getattr(self, name) for name in SCHEME_FIELDS})

    @scheme.setter
    def scheme(self, scheme: PointsScheme) -> None:
        for name in SCHEME_FIELDS:
            setattr(self, name, getattr(scheme, name))

    @property
    def card(self) -> CardFormat:
        return CardFormat.from_json(self.card_format)

    @property
    def counts_games(self) -> bool:
        """Whether the games that each side won bear on the table, apart from the score."""
        for_each = self.per_game and self.per_game_counts == "games"
        return bool(for_each or self.won_on != "score" or GAMES_TIEBREAKS.intersection(self.tiebreaks))


# In the order of the model, which forms follow.
SCHEME_FIELDS = [
    f.name for f in Scoring._meta.fields if f.name in {each.name for each in fields(PointsScheme)}
]
# All that decides a table, given its results.
SCORING_FIELDS = [field.name for field in Scoring._meta.fields]
