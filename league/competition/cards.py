"""A card format: the games that make up a match, and how they are added up."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from math import ceil
from typing import Any, Self

from games import RULE_SETS, Rules, rules_for
from games.translation import gettext as _
from games.words import listed
from league.competition.numbers import MAX_SCORE

MAX_LINES = 40
MAX_BEST_OF = 9
MAX_NAME = 60
MAX_SECTIONS = 8
MAX_TEAM = 40
MAX_TABLES = 10
MAX_RACE = 150  # of games; a race that adds up scores may go to any score
MAX_GAMES = MAX_LINES * MAX_BEST_OF  # on one card, which is enough for the longest race too

# By the number of players a side.
KINDS = {1: "singles", 2: "pairs", 3: "triples"}


@dataclass(frozen=True, kw_only=True)
class Line:
    """`rules` names a rule set. Without one, `name` is a game that takes only a winner or a score."""

    players: int = 2  # a side
    rules: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    name: str = ""
    best_of: int = 1
    section: str = ""

    def __post_init__(self) -> None:
        if not _is_whole(self.players, 1, max(KINDS)):
            raise ValueError(_("A game is for singles (1 player a side), pairs (2) or triples (3)."))
        if not _is_whole(self.best_of, 1, MAX_BEST_OF) or self.best_of % 2 == 0:
            raise ValueError(_("“Best of” must be an odd number from 1 to %(most)s.") % {"most": MAX_BEST_OF})
        if not (_is_text(self.rules) and _is_text(self.name)) or bool(self.rules) == bool(self.name):
            message = _("Give either a rule set, or another game's name of up to %(most)s letters.")
            raise ValueError(message % {"most": MAX_NAME})
        if not isinstance(self.options, Mapping) or not all(map(_is_text, self.options.values())):
            raise ValueError(_("Give each option as text, as a record's header spells it."))
        if self.options and not self.rules:
            raise ValueError(_("Only a rule set has options."))
        if self.rules and self.players > 2:
            raise ValueError(_("No rule set is for triples. Choose another game, and give its name."))
        if self.refereed and self.refereed.sides != 2:
            raise ValueError(_("Pairs play as two teams, so the option Teams cannot be no."))
        if not _is_text(self.section) or self.section != " ".join(self.section.split()):
            message = _("A section's name has up to %(most)s letters, and no stray spaces.")
            raise ValueError(message % {"most": MAX_NAME})

    @cached_property
    def refereed(self) -> Rules | None:
        if not self.rules:
            return None
        in_pairs = {"Teams": "yes"} if self.players == 2 else {}
        return rules_for(self.rules, 2 * self.players, {**in_pairs, **self.options})

    @property
    def title(self) -> str:
        return RULE_SETS[self.refereed.name].title if self.refereed else self.name

    @property
    def target(self) -> int:
        """In a game that the referee does not know, any score may win."""
        return self.refereed.target if self.refereed else 1

    def is_won_to_nothing(self, scores: tuple[int, int] | None) -> bool:
        return scores is not None and min(scores) == 0 and max(scores) >= self.target

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1


@dataclass(frozen=True, kw_only=True)
class CardFormat:
    """With no lines it is open: it takes any score, and any games."""

    lines: tuple[Line, ...] = ()
    max_appearances: int | None = None  # lines that one player may play in
    # A match's score is the lines that each side won, or else the sum of the games' own scores.
    adds_scores: bool = False
    caps_scores: bool = False  # a game adds no more than its target
    # In a race each line is a table, at which games go on until a side has this score.
    first_to: int | None = None
    shutout_bonus: bool = False  # in a race, a game won to nothing counts twice
    team_size: int | None = None
    # Lines of each kind that one player may play in, in each section.
    max_singles: int | None = None
    max_pairs: int | None = None
    max_triples: int | None = None

    def __post_init__(self) -> None:
        self._check_values()
        self._check_sections()
        self._check_race()
        self._check_team()
        if self.caps_scores and not (self.adds_scores and any(line.refereed for line in self.lines)):
            raise ValueError(_("Scores can be capped only where they are added up, in a game with a target."))

    @property
    def is_a_game_a_table(self) -> bool:
        """Whether it has several lines, and one score says how each went."""
        is_race_of_games = self.first_to and not self.adds_scores
        return len(self.lines) > 1 and not is_race_of_games and all(line.best_of == 1 for line in self.lines)

    def _check_values(self) -> None:
        if len(self.lines) > MAX_LINES:
            raise ValueError(_("A card has at most %(most)s games.") % {"most": MAX_LINES})
        for most in (self.max_appearances, self.max_singles, self.max_pairs, self.max_triples):
            if most is not None and not _is_whole(most, 1, MAX_LINES):
                message = _("The games that one player may play must be from 1 to %(most)s.")
                raise ValueError(message % {"most": MAX_LINES})
        for name in ("adds_scores", "caps_scores", "shutout_bonus"):
            if not isinstance(getattr(self, name), bool):
                raise ValueError(_("%(name)s must be true or false.") % {"name": name})
        if self.team_size is not None and not _is_whole(self.team_size, 1, MAX_TEAM):
            raise ValueError(_("A team has from 1 to %(most)s players.") % {"most": MAX_TEAM})

    def _check_sections(self) -> None:
        if len(self.sections) > MAX_SECTIONS:
            raise ValueError(_("A card has at most %(most)s sections.") % {"most": MAX_SECTIONS})
        for name in self.sections:
            if (first := self.section_called(name)) != name:
                message = _("The section “%(first)s” is also written “%(name)s”. Spell it one way.")
                raise ValueError(message % {"first": first, "name": name})
        for number, line in enumerate(self.lines, 1):
            if self.sections and not line.section:
                message = _("Game %(number)s is in no section. Give every game one, or none.")
                raise ValueError(message % {"number": number})

    def _check_race(self) -> None:
        if self.shutout_bonus and (self.first_to is None or self.adds_scores):
            raise ValueError(_("A bonus game for winning to nothing is only for a race to so many games."))
        if self.first_to is None:
            return
        furthest = int(MAX_SCORE) // 2 if self.adds_scores else MAX_RACE
        if not _is_whole(self.first_to, 1, furthest):
            message = _("This kind of race is to a whole number from 1 to %(most)s.")
            raise ValueError(message % {"most": furthest})
        if not 1 <= len(self.lines) <= MAX_TABLES:
            message = _("A race needs from 1 to %(most)s tables: give it a line for each.")
            raise ValueError(message % {"most": MAX_TABLES})
        if self.sections:
            raise ValueError(_("A race has one score, so it cannot be in sections."))
        if any(line.best_of > 1 for line in self.lines):
            raise ValueError(_("In a race every game counts, so a table cannot be the best of several."))

    def _check_team(self) -> None:
        if self.team_size is not None and self.team_size < (fewest := self.fewest_players):
            message = _("A team of %(size)s cannot fill this card: it takes at least %(fewest)s.")
            raise ValueError(message % {"size": self.team_size, "fewest": fewest})

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        """Raises ValueError, naming the line at fault."""
        try:
            return cls(**{**stored, "lines": tuple(_lines(stored.get("lines", ())))})
        except (AttributeError, TypeError) as error:
            raise ValueError(_("A card format has %(fields)s.") % {"fields": _names(cls)}) from error

    def as_json(self) -> dict[str, Any]:
        return _without_unused(self) | {"lines": [_without_unused(line) for line in self.lines]}

    @cached_property
    def sections(self) -> dict[str, int]:
        """Each one's name, in order, and how many lines it has."""
        return dict(Counter(line.section for line in self.lines if line.section))

    def section_called(self, name: str) -> str | None:
        """As the card spells it."""
        wanted = " ".join(name.split()).casefold()
        return next((each for each in self.sections if each.casefold() == wanted), None)

    def sections_renamed_in(self, new: Self) -> dict[str, str]:
        """Those that have the same games there under a new name."""

        def games_in(card: Self, section: str) -> tuple[tuple[int, str], ...]:
            return tuple((n, line.rules) for n, line in enumerate(card.lines) if line.section == section)

        came = {games_in(new, name): name for name in new.sections if name not in self.sections}
        went = (name for name in self.sections if name not in new.sections)
        now = {name: new.section_called(name) or came.get(games_in(self, name)) for name in went}
        return {old: name for old, name in now.items() if name}

    @property
    def limits(self) -> dict[int, int]:
        """By players a side, the lines of that kind that one player may play in a section."""
        return {players: most for players, kind in KINDS.items() if (most := getattr(self, f"max_{kind}"))}

    @property
    def seats(self) -> int:
        """For one side, over all the lines."""
        return sum(line.players for line in self.lines)

    @property
    def fewest_players(self) -> int:
        """The smallest side that can fill the card within its limits."""
        if self.first_to:  # whose tables all play at once
            return self.seats
        of_a_kind = Counter((line.section, line.players) for line in self.lines)
        needs = [
            max(players, ceil(players * lines / self.limits.get(players, lines)))
            for (_section, players), lines in of_a_kind.items()
        ]
        return max([ceil(self.seats / (self.max_appearances or MAX_LINES)), *needs])

    @property
    def target(self) -> int | None:
        """The score that wins a match, where a match is one game."""
        is_one_game = self.adds_scores and len(self.lines) == 1 and not self.first_to
        return rules.target if is_one_game and (rules := self.lines[0].refereed) else None

    def most_counted(self, section: str = "") -> int | None:
        """By one side, in a section or the whole match, if every game of it is capped."""
        lines = [line for line in self.lines if section in ("", line.section)]
        caps = [line.best_of * line.refereed.target for line in lines if line.refereed]
        return sum(caps) if self.caps_scores and not self.first_to and len(caps) == len(lines) else None


# Every stored format has these. The rest are written only where they are used.
_ALWAYS = {"lines", "max_appearances", "adds_scores", "players", "rules", "options", "name", "best_of"}


def _without_unused(part: Line | CardFormat) -> dict[str, Any]:
    return {name: value for name, value in asdict(part).items() if value or name in _ALWAYS}


def _names(kind: type[Line] | type[CardFormat]) -> str:
    return listed(each.name for each in fields(kind))


def _lines(stored: Any) -> Iterator[Line]:
    """Most of a card's lines are alike, and each takes a while to check."""
    read: dict[str, Line] = {}
    for number, line in enumerate(stored, 1):
        if (written := repr(line)) not in read:
            read[written] = _line(number, line)
        yield read[written]


def _line(number: int, stored: Any) -> Line:
    try:
        return Line(**stored)
    except TypeError as error:
        message = _("Game %(number)s: it may have %(fields)s.")
        raise ValueError(message % {"number": number, "fields": _names(Line)}) from error
    except ValueError as error:
        raise ValueError(_("Game %(number)s: %(error)s") % {"number": number, "error": error}) from error


def _is_whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= MAX_NAME and value.isprintable()


OPEN_CARD = CardFormat()
