"""A competition's rules, as sentences for its page."""

from decimal import Decimal
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

from games.words import listed
from league.competition.cards import CardFormat, Line
from league.competition.matches import Match, Side
from league.competition.numbers import written
from league.competition.tiebreaks import Field, effectiveness
from league.models import Competition
from league.models.competitions import Format
from league.models.fields import in_points
from league.models.games import KIND_NAMES
from league.models.scoring import SCHEME_FIELDS, TIEBREAK_LABELS


def scheme_in_words(competition: Competition) -> list[str]:
    scheme = competition.scheme
    figures = {name: written(v) for name in SCHEME_FIELDS if isinstance(v := getattr(scheme, name), Decimal)}
    adds_scores = competition.card_format.get("adds_scores")
    by_score = adds_scores and scheme.per_game_counts == "score"
    sentences = [
        (
            adds_scores and scheme.won_on != "score",
            gettext_lazy("A match goes to the side that wins more of its games."),
        ),
        (
            adds_scores and scheme.won_on == "games_then_score",
            gettext_lazy("If the games are level, it goes to the higher score."),
        ),
        (
            scheme.win or scheme.draw,
            gettext_lazy("A win is worth %(win)s, a draw %(draw)s and a loss %(loss)s."),
        ),
        (scheme.per_game and not by_score, gettext_lazy("Each game won is worth %(per_game)s.")),
        (scheme.per_game and by_score, gettext_lazy("Each point scored is worth %(per_game)s.")),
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
        (competition.rank_by == "average", gettext_lazy("Teams are ranked by points for each match played.")),
    ]
    words = [sentence % figures for applies, sentence in sentences if applies]
    if order := _(", then ").join(str(TIEBREAK_LABELS[code]) for code in competition.tiebreaks):
        words.append(_("Level teams are separated by %(tiebreaks)s.") % {"tiebreaks": order})
    return words + _byes_in_words(competition) if competition.format == Format.SWISS else words


def _byes_in_words(competition: Competition) -> list[str]:
    """What the scheme says of a bye comes first. The rest is how each tie-break takes it."""
    [bye], target = competition.scheme.outings(Match(Side.HOME, None)), competition.card.target
    worth = {"won": _("A bye is a win."), "drawn": _("A bye is a draw."), "lost": _("A bye is a loss.")}
    words = [worth[bye.verdict]]
    if competition.bye_points is not None:
        words.append(_("It earns %(points)s.") % {"points": in_points(bye.points)})
    no_score = _("In %(tiebreak)s, a bye adds nothing.")
    own_points = _("In %(tiebreak)s, a bye counts as meeting an opponent on your own points.")
    counted = dict.fromkeys(("buchholz", "buchholz_cut1", "sonneborn_berger"), own_points)
    if bye.verdict == "won":
        counted["wins"] = _("In %(tiebreak)s, a bye counts as one.")
    if bye.scored:
        counted |= dict.fromkeys(
            ("scored", "difference", "ratio"), _("In %(tiebreak)s, a bye adds %(score)s.")
        )
    margin = (
        _(
            "In %(tiebreak)s, the winners gain and the losers lose %(target)s less the losers' score, or the "
            "difference if neither or both reached it. A walkover is worth half of %(target)s."
        )
        if target
        else _("In %(tiebreak)s, the winners gain and the losers lose the difference.")
    )
    counted["effectiveness"] = f"{margin} " + _("A bye is worth %(effect)s.")
    about = {
        "target": target,
        "score": written(bye.scored),
        "effect": written(effectiveness([bye], Field({}, target))),
    }
    return words + [
        counted.get(code, no_score) % (about | {"tiebreak": TIEBREAK_LABELS[code]})
        for code in competition.tiebreaks
    ]


def card_in_words(card: CardFormat, *, is_knockout: bool = False) -> dict[str, Any] | None:
    """For parts/card_format.html: each run of like games, and the card's other rules."""
    if not card.lines:
        return None
    runs = [(line, len(list(run))) for line, run in groupby(card.lines)]
    return {
        "runs": [{"line": line, "words": _run_in_words(line, count, card)} for line, count in runs],
        "rules": _card_rules(card, is_knockout=is_knockout),
    }


def _run_in_words(line: Line, count: int, card: CardFormat) -> str:
    if card.first_to:
        words = ngettext("One table of %(kind)s:", "%(count)d tables of %(kind)s:", count)
    else:
        words = ngettext("One game of %(kind)s:", "%(count)d games of %(kind)s:", count)
    return words % {"count": count, "kind": KIND_NAMES[line.players]}


def _card_rules(card: CardFormat, *, is_knockout: bool) -> list[str]:
    limits: list[StrOrPromise] = [
        ngettext("%(most)d game of %(kind)s", "%(most)d games of %(kind)s", most)
        % {"most": most, "kind": KIND_NAMES[players]}
        for players, most in card.limits.items()
    ]
    about = {
        "first_to": card.first_to,
        "team_size": card.team_size,
        "limits": listed(limits),
    }
    sentences = [
        (card.sections and not is_knockout, gettext_lazy("Each section is scored as a match of its own.")),
        (
            card.sections and is_knockout,
            gettext_lazy("The sections are added up, and the total decides a tie."),
        ),
        (
            card.first_to and not card.adds_scores,
            gettext_lazy("The first side to %(first_to)s games wins. Games under way may finish."),
        ),
        (
            card.first_to and card.adds_scores,
            gettext_lazy("The tables' scores are added up, and the first side to %(first_to)s wins."),
        ),
        (card.shutout_bonus, gettext_lazy("A game won to nothing counts as two.")),
        (card.caps_scores, gettext_lazy("No game adds more than its target to the score.")),
        (card.team_size, gettext_lazy("A team is %(team_size)s players.")),
        (card.limits and not card.sections, gettext_lazy("A player may play at most %(limits)s.")),
        (
            card.limits and card.sections,
            gettext_lazy("In each section a player may play at most %(limits)s."),
        ),
    ]
    return [sentence % about for applies, sentence in sentences if applies]
