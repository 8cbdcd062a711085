"""How a match ended, from a score in one cell or two, or from the words written instead."""

import re
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from games.translation import gettext as _
from games.translation import gettext_noop
from games.words import with_thousands
from league.competition.numbers import DECIMAL_PLACES, MAX_SCORE, written
from league.sheets.cells import NOTHING, number, simplified
from league.sheets.mangled import MangledScores
from league.sheets.problems import Unreadable, quoted


class Status(StrEnum):
    PLAYED = "played"
    UNPLAYED = "unplayed"
    POSTPONED = "postponed"
    HOME_WALKOVER = "home walkover"  # The home side gets the match.
    AWAY_WALKOVER = "away walkover"
    BOTH_FORFEIT = "both forfeit"
    AWARDED_HOME = "awarded to home"  # Played, and then given to one side whatever the score.
    AWARDED_AWAY = "awarded to away"
    ABANDONED = "abandoned, score kept"
    VOID = "void"
    BYE = "bye"


class Doubt(StrEnum):
    """A reading that the file's owner should hear about."""

    MANGLED = gettext_noop(
        "A spreadsheet turned this score into a date or time: %(cell)s was read as %(score)s. "
        "Check that it is the right way round."
    )
    WHOSE_WALKOVER = gettext_noop(
        "%(cell)s does not say who gets the match, so it counts as not played yet. Write "
        "“home walkover” or “away walkover”."
    )
    WALKOVER_BY_PLACE = gettext_noop("%(cell)s was read as a walkover for the side whose column it is in.")
    AWARDED = gettext_noop("The awarded score %(cell)s counts as if it had been played.")
    KICK_OFF = gettext_noop("%(cell)s was read as a starting time, so the match counts as not played yet.")
    ONLY_A_WINNER = gettext_noop(
        "%(cell)s is given as the winner, but with no score the match counts as not played yet."
    )
    OVERTAKEN = gettext_noop("The match is marked as not played, but has the score %(score)s, which counts.")
    TWO_SCORES = gettext_noop("The row gives two different scores. %(score)s counts.")
    GAMES_AND_SCORE = gettext_noop(
        "The row gives another score beside its games. The games, %(score)s, decide the "
        "match, unless it is imported into a division whose card adds up scores."
    )


class WrittenResult(NamedTuple):
    status: Status
    home: Decimal | None = None
    away: Decimal | None = None
    doubt: Doubt | None = None

    @property
    def score(self) -> str:
        return "" if self.home is None or self.away is None else f"{written(self.home)}-{written(self.away)}"


class BadScore(Unreadable):
    def __init__(self, faults: dict[str, str]) -> None:
        self.faults = faults
        super().__init__(" ".join(faults.values()))


UNPLAYED = WrittenResult(Status.UNPLAYED)
SOMEONES_WALKOVER = WrittenResult(Status.UNPLAYED, doubt=Doubt.WHOSE_WALKOVER)

WALKOVER = r"(?:w[/.]? ?o|walk[- ]?over)"
GAVE_UP = (
    r"(?:forfeit(?:ed|s)?|ff|conceded?s?|scr(?:atched)?|no[- ]show|default(?:ed)?"
    r"|incomparecencia|no (?:se present[oó]|presentad[oa]))"
)
WON = rf"(?:{WALKOVER}|awarded|awd)"
HOME = "(?:home(?: team| win)?|h|(?:equipo )?local)"
AWAY = "(?:away(?: team| win)?|a|(?:equipo )?visitante)"


def _given_to(ours: str, theirs: str) -> str:
    return rf"{ours} ?{WON}|{WON} (?:to |for )?{ours}|{theirs} {GAVE_UP}|{GAVE_UP} (?:by |del? )?{theirs}"


PHRASES = {
    UNPLAYED: r"v|vs|x|[-?_x] ?[-:] ?[-?_x]|[-:]+|na-na|\*|not (?:yet )?played|un-?played|to play|not started"
    r"|scheduled|pending|upcoming|fixture|pendiente|(?:sin|por) jugar|no jugado",
    WrittenResult(Status.POSTPONED): r"p|p ?[-:/v] ?p|pp|ppd|pst|postp|(?:match )?postponed\b.*|re-?arranged"
    r"|rescheduled|aplazad[oa]|pospuest[oa]|suspendid[oa]|adiado|rinviata|verlegt|abgesagt|uitgesteld|reporté",
    WrittenResult(Status.VOID): r"(?:match )?(?:void(?:ed)?|cancell?ed|abandoned|annulled)\b.*|canc|abd|aband"
    r"|a ?- ?a|c ?- ?c|v ?- ?v|null and void|no result|(?:anulad|cancelad|abandonad|interrumpid)[oa]\b.*",
    WrittenResult(Status.BYE): r"bye|free(?: week)?|no (?:game|match)|descans[ao]|exento",
    WrittenResult(Status.HOME_WALKOVER): _given_to(HOME, AWAY) + r"|\+ ?[-:/]? ?-|1f ?- ?0f?|1 ?- ?0f",
    WrittenResult(Status.AWAY_WALKOVER): _given_to(AWAY, HOME) + r"|- ?[-:/]? ?\+|0f ?- ?1f?",
    WrittenResult(Status.BOTH_FORFEIT): rf"(?:both|double|doble) (?:{GAVE_UP}|{WALKOVER})|0f ?- ?0f"
    rf"|{GAVE_UP} de ambos",
    SOMEONES_WALKOVER: rf"{WON}|{GAVE_UP}",
}
WITH_A_SCORE = {
    status.value: status for status in (Status.AWARDED_HOME, Status.AWARDED_AWAY, Status.ABANDONED)
} | {
    "adjudicado al local": Status.AWARDED_HOME,
    "adjudicado al visitante": Status.AWARDED_AWAY,
    "interrumpido, vale el marcador": Status.ABANDONED,
}
SCORE = r"-?\d+(?:[.,]\d+)*"
PAIR = re.compile(rf"({SCORE}) ?(?:[-:/x_]|vs?\.?|to) ?({SCORE})")
SHOOT_OUT = re.compile(r"^\d+ ?[-:] ?\d+ (?:pens?|i\.e)\.?,? (?=\d)|^\(\d+\) ?(?=\d)")
ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]")
TIMING = re.compile(
    r"(?:[ ,;*†.]|a\.? ?e\.? ?t|e\.?t|f\.?t|n\.? ?[vep]|a\.?p|ot|so|(?:after )?extra time"
    r"|(?:\d+ ?[-:] ?\d+ )?(?:on )?(?:pen(?:s|alties)?|pso|p)(?:\.? \d+ ?[-:] ?\d+)?)*"
)


@lru_cache(4096)
def read_words(cell: str) -> WrittenResult | None:
    """What a word such as "postponed" says. None for anything else."""
    text = " ".join(re.sub(r"[][()]", " ", simplified(cell)).split())
    if text in NOTHING:
        return UNPLAYED
    text = text.rstrip(".!")
    return next((outcome for outcome, phrase in PHRASES.items() if re.fullmatch(phrase, text)), None)


def read_one_cell(cell: str, mangled: MangledScores) -> WrittenResult:
    if said := read_words(cell):
        return said
    if restored := mangled.restore(cell):
        return WrittenResult(Status.PLAYED, Decimal(restored[0]), Decimal(restored[1]), Doubt.MANGLED)
    text = SHOOT_OUT.sub("", simplified(cell).lstrip("'").replace("1/2-1/2", "0.5-0.5"))
    if pair := PAIR.search(text):
        remark = f"{text[: pair.start()]} {text[pair.end() :]}".strip()
        said = read_words(remark) if re.search("[a-z]{2}|w/o", remark) else None
        if said or TIMING.fullmatch(ASIDE.sub("", remark)):
            played = WrittenResult(Status.PLAYED, _score(pair[1], cell), _score(pair[2], cell))
            return qualified(played, remark) if said else played
    raise Unreadable(
        _("%(cell)s is not a score. Write it like 5-4, or “postponed” or “void”.") % {"cell": quoted(cell)}
    )


def read_two_cells(home: str, away: str) -> WrittenResult:
    said = read_words(home), read_words(away)
    if any(said) and (outcome := _from_words(home, away, *said)):
        return outcome
    scores, faults = [], {}
    for side, cell in (("home", home), ("away", away)):
        try:
            scores.append(_side_score(side, cell))
        except Unreadable as fault:
            faults[f"{side}_score"] = str(fault)
    if faults:
        raise BadScore(faults)
    return WrittenResult(Status.PLAYED, scores[0], scores[1])


@lru_cache(4096)
def _side_score(side: str, cell: str) -> Decimal:
    if read_words(cell) == UNPLAYED:
        raise Unreadable(_missing(side, cell))
    return _score(ASIDE.sub("", cell).strip(" *") or cell, cell)


def _missing(side: str, cell: str) -> str:
    if side == "home":
        message = _("The home score is missing: %(cell)s.") if cell else _("The home score is missing.")
    else:
        message = _("The away score is missing: %(cell)s.") if cell else _("The away score is missing.")
    return message % {"cell": quoted(cell)}


def _from_words(
    home: str, away: str, ours: WrittenResult | None, theirs: WrittenResult | None
) -> WrittenResult | None:
    if {home, away} == {"+", "-"}:
        return read_words(home + away)
    if SOMEONES_WALKOVER in (ours, theirs):
        return _walkover(_claim(home), _claim(away))
    stated = {said for said in (ours, theirs) if said and said != UNPLAYED}
    if len(stated) == 1 and ((ours and theirs) or number(away if ours else home) is not None):
        return stated.pop()
    return UNPLAYED if ours == theirs else None


def _claim(cell: str) -> int:
    """1 for a side marked as given the match, -1 for one marked as giving it up."""
    text = simplified(cell).strip("().")
    return 1 if re.fullmatch(WON, text) else -1 if re.fullmatch(GAVE_UP, text) else 0


def _walkover(home: int, away: int) -> WrittenResult:
    if home == away:
        return WrittenResult(Status.BOTH_FORFEIT) if home < 0 else SOMEONES_WALKOVER
    status = Status.HOME_WALKOVER if home > away else Status.AWAY_WALKOVER
    return WrittenResult(status, doubt=None if -1 in (home, away) else Doubt.WALKOVER_BY_PLACE)


def qualified(outcome: WrittenResult, remark: str) -> WrittenResult:
    """The outcome, given what is written beside it. A remark that says nothing known changes nothing."""
    if outcome.score and (status := WITH_A_SCORE.get(simplified(remark).strip("()[] "))):
        return outcome._replace(status=status)
    said = read_words(remark)
    if said is None or simplified(remark) in NOTHING:
        return outcome
    if outcome.home is None or outcome.away is None:
        return said if outcome.status is Status.UNPLAYED and said != UNPLAYED else outcome
    if said == SOMEONES_WALKOVER and outcome.home != outcome.away:
        if re.search("awarded|awd", simplified(remark)):
            return outcome._replace(doubt=Doubt.AWARDED)
        return WrittenResult(Status.HOME_WALKOVER if outcome.home > outcome.away else Status.AWAY_WALKOVER)
    if said.status in (Status.UNPLAYED, Status.POSTPONED) and (outcome.home or outcome.away):
        return outcome._replace(doubt=Doubt.OVERTAKEN)
    return said


def _score(text: str, cell: str) -> Decimal:
    score = number(text)
    if score is None:
        raise Unreadable(_("%(cell)s is not a score.") % {"cell": quoted(cell)})
    if score < 0:
        raise Unreadable(_("A score cannot be negative: %(cell)s.") % {"cell": quoted(cell)})
    if score > MAX_SCORE:
        message = _("A score cannot be above %(most)s: %(cell)s.")
        raise Unreadable(message % {"most": with_thousands(int(MAX_SCORE)), "cell": quoted(cell)})
    if score != (rounded := round(score, DECIMAL_PLACES)):
        message = _("A score has at most %(most)d decimal places: %(cell)s.")
        raise Unreadable(message % {"most": DECIMAL_PLACES, "cell": quoted(cell)})
    return Decimal(int(score)) if score == int(score) else rounded.normalize()
