"""The rules of one table: a rule set, a number of seats, and a value for every option."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Literal

from games import scoring
from games.joins import Join
from games.options import OPTIONS, BadRules, option_named
from games.rulesets import RULE_SETS, RuleSet, Stuck, rule_set_named
from games.scoring import Award, InPlay
from games.tiles import TileSet, full_set, pack
from games.translation import gettext as _
from games.translation import ngettext
from games.words import either

_MEANINGLESS_WHEN_BLIND = ("Tiles", "Reserve", "Free draw")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Made by `rules_for`. The fields are the options; the properties are what the engine plays by."""

    name: str
    seats: int
    tiles: int
    target: int = 100
    top: int = 6
    teams: bool = False
    five_up: bool = False
    blind: bool = False
    round_up: bool = False
    lead: Literal["any", "rotate", "winner", "highest"] = "any"
    reserve: int = 0
    free_draw: bool = False
    scoring: Literal["pips", "hands"] = "pips"
    count: Literal["opponents", "all"] = "opponents"

    @cached_property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.name]

    @property
    def title(self) -> str:
        return self.rule_set.title

    @cached_property
    def sides(self) -> int:
        return 2 if self.teams else self.seats

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)

    def out_together(self, seat: int) -> Sequence[int]:
        """The seats that must have no tiles for this one to be out."""
        return self.seats_of(self.side_of(seat)) if self.rule_set.both_partners_go_out else [seat]

    def options(self) -> dict[str, str]:
        """Every option that applies, keyed and spelled as in a header."""
        return {
            key: option.write(getattr(self, option.field))
            for key, option in OPTIONS.items()
            if key in self.rule_set.options and not (self.blind and key in _MEANINGLESS_WHEN_BLIND)
        }

    def changed_options(self) -> dict[str, str]:
        """The options that a header must give to get these rules from the rule set."""
        # The usual rack is the one dealt face up: a blind game's is no option.
        usual = replace(_assemble(self.rule_set, self.seats, {}), tiles=self.rule_set.rack_sizes[self.seats])
        return {
            key: value
            for key, value in self.options().items()
            if getattr(self, OPTIONS[key].field) != getattr(usual, OPTIONS[key].field)
            or (key == "Target" and self.scoring == "hands")
        }

    def plays_as(self, other: "Rules") -> bool:
        """Whether both are the same game, as `matador` with `Set: 9` and `double-nine-matador` are."""
        bare = replace(self.rule_set, name="", english_title="", rack_sizes={}, preset={})
        other_bare = replace(other.rule_set, name="", english_title="", rack_sizes={}, preset={})
        return bare == other_bare and replace(self, name=other.name) == other

    @cached_property
    def whole_set(self) -> TileSet:
        return pack(full_set(self.top))

    @cached_property
    def undealt(self) -> int:
        return len(full_set(self.top)) - self.tiles * self.seats

    @cached_property
    def join(self) -> Join:
        return self.rule_set.join(self.top)

    @cached_property
    def stuck(self) -> Stuck:
        return "discard" if self.blind else self.rule_set.stuck

    @cached_property
    def in_play(self) -> InPlay | None:
        return scoring.five_up if self.five_up else self.rule_set.in_play

    @cached_property
    def out_award(self) -> Award:
        return self._chosen_award() or (
            scoring.opponents_pips_rounded_up if self.round_up else self.rule_set.out
        )

    @cached_property
    def blocked_award(self) -> Award | None:
        return self._chosen_award() or self.rule_set.blocked

    def _chosen_award(self) -> Award | None:
        if self.scoring == "hands":
            return scoring.one_chalk
        return scoring.all_pips if self.count == "all" else None


def rules_for(name: str, seats: int | None = None, options: Mapping[str, str | int] | None = None) -> Rules:
    """The rules of a rule set, for a full table unless `seats` says otherwise. Raises `BadRules`."""
    rule_set = rule_set_named(name)
    seats = max(rule_set.seats) if seats is None else seats
    if seats not in rule_set.seats:
        about = {"game": rule_set.title, "allowed": either(rule_set.seats), "seats": seats}
        raise BadRules(_("%(game)s is for %(allowed)s seats, not %(seats)s.") % about)
    chosen = {option_named(key).key: _as_text(value) for key, value in (options or {}).items()}
    for key in chosen:
        if key not in rule_set.options:
            message = _("The option %(key)s does not apply to %(game)s.")
            raise BadRules(message % {"key": key, "game": rule_set.title}, key)
    return _checked(rule_set.name, seats, tuple(chosen.items()))


@lru_cache(256, typed=True)
def _checked(name: str, seats: int, options: tuple[tuple[str, str], ...]) -> Rules:
    """Kept, so that the games of a league share what their rules work out for themselves."""
    chosen = dict(options)
    rules = _assemble(RULE_SETS[name], seats, chosen)
    for conflict in _conflicts(rules, chosen):
        raise conflict
    return rules


def _as_text(value: str | int) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _assemble(rule_set: RuleSet, seats: int, chosen: Mapping[str, str]) -> Rules:
    values: dict[str, Any] = {"teams": seats == 4 and rule_set.four_play_in_pairs}
    for key, text in {**rule_set.preset, **chosen}.items():
        values[OPTIONS[key].field] = OPTIONS[key].read(text)
    rules = Rules(name=rule_set.name, seats=seats, **{"tiles": rule_set.rack_sizes[seats], **values})
    return replace(rules, tiles=_even_share(rules)) if rules.blind and "Tiles" not in chosen else rules


def _even_share(rules: Rules) -> int:
    return len(full_set(rules.top)) // rules.seats


def _conflicts(rules: Rules, chosen: Mapping[str, str]) -> Iterator[BadRules]:
    if rules.teams and rules.seats != 4:
        yield BadRules(_("Teams needs 4 seats, not %(seats)s.") % {"seats": rules.seats}, "Teams")
    if rules.seats == 4 and rules.rule_set.four_play_in_pairs and not rules.teams:
        yield BadRules(_("Teams cannot be no: four play %(game)s in pairs.") % {"game": rules.title}, "Teams")
    if rules.blind:
        yield from _blind_conflicts(rules)
    if rules.undealt < 0:
        size = len(full_set(rules.top))
        message = _("Tiles cannot be %(tiles)s: %(seats)s such racks are more than the set of %(size)s.")
        yield BadRules(message % {"tiles": rules.tiles, "seats": rules.seats, "size": size}, "Tiles")
    if rules.reserve > rules.undealt:
        message = ngettext(
            "Reserve cannot be %(reserve)s: the deal leaves %(count)s tile.",
            "Reserve cannot be %(reserve)s: the deal leaves %(count)s tiles.",
            rules.undealt,
        )
        yield BadRules(message % {"reserve": rules.reserve, "count": rules.undealt}, "Reserve")
    if rules.scoring == "hands" and rules.in_play:
        game = "Five up" if rules.five_up else rules.title
        message = _("Scoring: hands cannot go with %(game)s, which scores during play.")
        yield BadRules(message % {"game": game}, "Scoring")
    if rules.scoring == "hands" and "Target" not in chosen:
        yield BadRules(_("Scoring: hands needs a Target, the number of hands to win, such as 5."), "Scoring")


def _blind_conflicts(rules: Rules) -> Iterator[BadRules]:
    if rules.tiles != _even_share(rules):
        yield BadRules(_("Tiles cannot go with Blind, which shares out the whole set."), "Tiles")
    for key, value in (("Reserve", rules.reserve), ("Free draw", rules.free_draw)):
        if value:
            yield BadRules(_("%(key)s cannot go with Blind, which has no boneyard.") % {"key": key}, key)
