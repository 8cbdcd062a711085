"""Checking a card against its format."""

from collections.abc import Container
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from games.words import listed
from league.competition import races
from league.competition.cards import CardFormat
from league.competition.matches import GIVEN, SCORED, Outcome, Pair, Section, ahead
from league.competition.numbers import DECIMAL_PLACES, MAX_SCORE, ZERO, written
from league.errors import Refused
from league.services.results.adding_up import SHARES, added_up, capped
from league.services.results.cards import Card, Seat


def as_scored(card: Card, card_format: CardFormat) -> Card:
    """With its sections as the format names and orders them, and the score that would count."""
    if card.outcome not in SCORED:
        return card
    if card.sections:
        card = _with_total(replace(card, sections=_in_order(card, card_format)))
    home, away, target = card.home_score, card.away_score, card_format.target
    is_one_capped_game = card_format.caps_scores and card_format.lines[0].best_of == 1
    if target and is_one_capped_game and home is not None and away is not None:
        _check_range(home, away)
        home, away = capped(home, away, target)
    return replace(card, home_score=home, away_score=away)


def checked_card(card: Card, card_format: CardFormat, *, players: Container[Seat]) -> Card:
    """The card as it is stored: each level worked out from the one below. `players` are the league's."""
    if card.outcome in GIVEN and not card.awarded_to:
        raise Refused(_("Say which side gets the match."), field="awarded_to")
    if card.awarded_to and card.outcome not in GIVEN:
        raise Refused(_("Only a walkover or an awarded match is given to a side."), field="awarded_to")
    if card.outcome not in SCORED:
        if card.games or card.sections or card.home_score is not None or card.away_score is not None:
            raise Refused(_("A match that was not played has no score."), field="outcome")
        return card
    if card.games:
        card = added_up(card, card_format, players)
    home, away = _check_range(card.home_score, card.away_score)
    if card_format.first_to:
        _check_race(home, away, card_format, is_over=card.outcome is Outcome.PLAYED)
    elif card_format.adds_scores:
        _check_within_caps(card, card_format)
    else:
        _check_within_lines(card, card_format)
    return _with_games_won(card, card_format) if card_format.adds_scores and not card.games else card


def _in_order(card: Card, card_format: CardFormat) -> tuple[Section, ...]:
    given: dict[str, Section] = {}
    for section in card.sections:
        about = {"name": section.name, "names": listed(card_format.sections)}
        if not card_format.sections:
            raise Refused(_("This card has no sections. Give the match's score."), field="sections")
        if (name := card_format.section_called(section.name)) is None:
            raise Refused(_("The card has no section “%(name)s”, only %(names)s.") % about, field="sections")
        if name in given:
            raise Refused(_("“%(name)s” has two scores.") % about, field="sections")
        given[name] = replace(section, name=name)
    if card.outcome is Outcome.PLAYED and (missing := [n for n in card_format.sections if n not in given]):
        message = _("Give the score in %(names)s too.") % {"names": listed(missing)}
        raise Refused(message, field="sections", code="required")
    return tuple(given.get(name, Section(name, ZERO, ZERO)) for name in card_format.sections)


def _with_total(card: Card) -> Card:
    scores = [_check_range(each.home_score, each.away_score, "sections") for each in card.sections]
    home, away = (sum(side, ZERO) for side in zip(*scores, strict=True))
    if card.home_score not in (None, home) or card.away_score not in (None, away):
        message = _("The card does not add up: its sections make %(home)s–%(away)s.")
        raise Refused(message % {"home": written(home), "away": written(away)}, field="home_score")
    return replace(card, home_score=home, away_score=away)


def _check_range(home: Decimal | None, away: Decimal | None, field: str = "") -> Pair:
    if home is None or away is None:
        field = "home_score" if home is None else "away_score"
        raise Refused(_("Give both scores, or the games of the card."), field=field, code="required")
    for own, score in (("home_score", home), ("away_score", away)):
        if not 0 <= score <= MAX_SCORE or score != round(score, DECIMAL_PLACES):
            message = _("A score is a number from 0 to %(most)s.") % {"most": MAX_SCORE}
            raise Refused(message, field=field or own)
    return home, away


def _check_within_lines(card: Card, card_format: CardFormat) -> None:
    """Fewer is possible: both teams may be a player short."""
    for section in card.sections:
        total, lines = section.home_score + section.away_score, card_format.sections.get(section.name)
        if lines and total > lines:
            message = _("That makes %(total)s games in %(section)s, which has only %(lines)d.")
            about = {"total": written(total), "section": section.name, "lines": lines}
            raise Refused(message % about, field="sections")
    if card_format.lines and card.total > len(card_format.lines):
        message = _("That makes %(total)s games, but the card has only %(lines)d.")
        raise Refused(
            message % {"total": written(card.total), "lines": len(card_format.lines)}, field="home_score"
        )


def _check_within_caps(card: Card, card_format: CardFormat) -> None:
    """A total alone cannot be capped, as it does not say which game went past its target."""
    whole = Section("", card.home_score or ZERO, card.away_score or ZERO)
    for part in (*card.sections, whole):
        most = card_format.most_counted(part.name)
        if most and (highest := max(part.home_score, part.away_score)) > most:
            message = _(
                "%(score)s is too many. No game adds more than its target, "
                "so a side can have %(most)d at most."
            )
            about = {"score": written(highest), "most": most}
            raise Refused(message % about, field="sections" if part.name else "home_score")


def _check_race(home: Decimal, away: Decimal, card_format: CardFormat, *, is_over: bool) -> None:
    assert card_format.first_to
    most = races.highest_score(card_format)
    about = {"home": written(home), "away": written(away), "target": card_format.first_to, "most": most}
    if is_over and max(home, away) < card_format.first_to:
        message = _(
            "Nobody has won: it stands at %(home)s–%(away)s, and the race is to %(target)d. "
            "If it stopped there, say that it was abandoned."
        )
        raise Refused(message % about, field="home_score", code="race_not_won")
    if max(home, away) > most:
        message = _(
            "%(home)s–%(away)s goes on long after the race to %(target)d was won. "
            "With the games that were under way, a side can reach %(most)d at most."
        )
        raise Refused(message % about, field="home_score", code="race_overrun")
    if min(home, away) > (most := races.highest_for_both(card_format)):
        message = _(
            "%(home)s–%(away)s goes on after the race to %(target)d was won. "
            "With the games that were under way, the two sides cannot both pass %(most)d."
        )
        raise Refused(message % (about | {"most": most}), field="home_score", code="race_overrun")


def _with_games_won(card: Card, card_format: CardFormat) -> Card:
    """A score alone says who won a game only if it is the score of just one."""

    def won(home: Decimal | None, away: Decimal | None, lines: int | None) -> Pair:
        is_one_game = lines == 1 and not card_format.first_to
        return SHARES[ahead(home or ZERO, away or ZERO)] if is_one_game else (ZERO, ZERO)

    sections = tuple(
        replace(each, games=won(each.home_score, each.away_score, card_format.sections.get(each.name)))
        for each in card.sections
    )
    games_won = won(card.home_score, card.away_score, len(card_format.lines))
    return replace(card, sections=sections, games_won=games_won)
