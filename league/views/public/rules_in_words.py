"""A competition's rules, as sentences for its page."""

from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.competition.cards import CardFormat
from league.competition.numbers import written
from league.models import Competition
from league.models.competitions import Format
from league.models.scoring import SCHEME_FIELDS, TIEBREAK_LABELS


def scheme_in_words(competition: Competition) -> list[str]:
    scheme = competition.scheme
    figures = {name: written(v) for name in SCHEME_FIELDS if not isinstance(v := getattr(scheme, name), str)}
    sentences = [
        (
            scheme.win or scheme.draw,
            gettext_lazy("A win is worth %(win)s, a draw %(draw)s and a loss %(loss)s."),
        ),
        (scheme.per_game, gettext_lazy("Each game won is worth %(per_game)s.")),
        (
            scheme.close_loss_bonus,
            gettext_lazy("Losing by no more than %(close_loss_margin)s earns %(close_loss_bonus)s."),
        ),
        (
            scheme.big_win_bonus,
            gettext_lazy("Winning by %(big_win_margin)s or more earns an extra %(big_win_bonus)s."),
        ),
        (scheme.walkover_for, gettext_lazy("A walkover counts as %(walkover_for)s–%(walkover_against)s.")),
        (
            scheme.both_forfeit_against,
            gettext_lazy("If neither side turns up, each loses 0–%(both_forfeit_against)s."),
        ),
        (scheme.forfeit_penalty, gettext_lazy("Not turning up costs %(forfeit_penalty)s.")),
        (scheme.conceded_game_penalty, gettext_lazy("Conceding a game costs %(conceded_game_penalty)s.")),
    ]
    words = [sentence % figures for applies, sentence in sentences if applies]
    if order := _(", then ").join(str(TIEBREAK_LABELS[code]) for code in competition.tiebreaks):
        words.append(_("Level teams are separated by %(tiebreaks)s.") % {"tiebreaks": order})
    return words + _byes_in_words(competition) if competition.format == Format.SWISS else words


def _byes_in_words(competition: Competition) -> list[str]:
    no_score = _("In %(tiebreak)s, a bye adds nothing.")
    own_points = _("In %(tiebreak)s, a bye counts as beating an opponent on your own points.")
    counted = dict.fromkeys(("buchholz", "buchholz_cut1", "sonneborn_berger"), own_points)
    counted["wins"] = _("In %(tiebreak)s, a bye counts as one.")
    counted["effectiveness"] = (
        _(
            "In %(tiebreak)s, the winners gain and the losers lose %(target)s less the losers' score, or the "
            "difference if neither or both reached it; a bye is worth half of %(target)s, as is a walkover."
        )
        if competition.card.target
        else _("In %(tiebreak)s, the winners gain and the losers lose the difference; a bye adds nothing.")
    )
    return [_("A bye is a win.")] + [
        counted.get(code, no_score) % {"tiebreak": TIEBREAK_LABELS[code], "target": competition.card.target}
        for code in competition.tiebreaks
    ]


def card_in_words(card: CardFormat) -> list[dict[str, Any]]:
    """Each run of like games, with how many there are."""
    return [{"line": line, "count": len(list(run))} for line, run in groupby(card.lines)]
