"""Rule sets and their options, in a player's words."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from games import OPTIONS, BadRules, Rules, RuleSet, rules_for
from games.words import either

SUMMARIES = {
    "matador": gettext_lazy("Touching halves add up to seven, and four wild tiles go anywhere."),
    "team-matador": gettext_lazy("Matador for two pairs, each with one score."),
    "five-up-matador": gettext_lazy("Matador, with points whenever the ends make five or ten."),
    "double-nine-matador": gettext_lazy("Matador with the big set: touching halves add up to ten."),
    "blind-matador": gettext_lazy("Matador with your tiles face down. Nearly all luck."),
    "draw": gettext_lazy("Match the ends, and pick up tiles when you are stuck."),
    "block": gettext_lazy("Match the ends, and knock when you are stuck. The one to learn first."),
    "partnership": gettext_lazy("Two pairs, every tile dealt, and nothing to pick up."),
    "fives-and-threes": gettext_lazy("The pub league game: score for ends that divide by five or three."),
}

NAMES = {
    "Target": pgettext_lazy("option", "Target"),
    "Set": pgettext_lazy("option", "Set"),
    "Tiles": pgettext_lazy("option", "Tiles"),
    "Teams": pgettext_lazy("option", "Teams"),
    "Five up": pgettext_lazy("option", "Five up"),
    "Blind": pgettext_lazy("option", "Blind"),
    "Round up": pgettext_lazy("option", "Round up"),
    "Lead": pgettext_lazy("option", "Lead"),
    "Reserve": pgettext_lazy("option", "Reserve"),
    "Free draw": pgettext_lazy("option", "Free draw"),
    "Scoring": pgettext_lazy("option", "Scoring"),
    "Count": pgettext_lazy("option", "Count"),
}

MEANINGS = {
    "Target": gettext_lazy("The score that wins the game."),
    "Set": gettext_lazy("6 is the double-six set of 28 tiles, and 9 the double-nine set of 55."),
    "Tiles": gettext_lazy("How many tiles each player starts a hand with."),
    "Teams": gettext_lazy("Four play as two pairs, with partners facing each other."),
    "Five up": gettext_lazy("Ends that make a multiple of five score it on the spot."),
    "Blind": gettext_lazy("All the tiles are shared out, and stay face down until their turn."),
    "Round up": gettext_lazy(
        "The total for going out goes up to a multiple of five, so 21 becomes 25. A block is left as it is."
    ),
    "Lead": gettext_lazy(
        "Who starts a hand. “Any” leaves it to the table. “Rotate” moves it one place to the left each hand. "
        "“Winner” gives it to whoever went out or won the block, or their partner, and to anyone after a "
        "tie. “Highest” gives it to the holder of the top double, or else of the heaviest tile."
    ),
    "Reserve": gettext_lazy("How many tiles at the bottom of the boneyard are never drawn. Some keep two."),
    "Free draw": gettext_lazy("You may draw, as often as you like, even with a tile that fits."),
    "Scoring": gettext_lazy(
        "With “hands”, going out or winning a block is one chalk, however many pips are left. It needs a "
        "target of its own, such as 5 or 7, and cannot go with points scored during play."
    ),
    "Count": gettext_lazy("The winners score their opponents' pips, or with “all” their own as well."),
}

LEADS = {
    "any": gettext_lazy("The table decides who leads."),
    "rotate": gettext_lazy("The lead moves round one place each hand."),
    "winner": gettext_lazy("The winner of a hand leads the next."),
    "highest": gettext_lazy("Whoever holds the highest double leads."),
}


class Introduction(NamedTuple):
    name: str
    title: str
    summary: StrOrPromise
    players: str


class Choice(NamedTuple):
    """An option that a league can really change. No `values` means that it takes a number."""

    key: str
    name: str
    meaning: StrOrPromise
    values: list[str]
    usual: str


def introduce(rule_set: RuleSet) -> Introduction:
    players = _("%(seats)s players") % {"seats": either(rule_set.seats)}
    return Introduction(rule_set.name, rule_set.title, SUMMARIES[rule_set.name], players)


def choices_in(rule_set: RuleSet) -> list[Choice]:
    tables = [rules_for(rule_set.name, seats) for seats in rule_set.seats]
    return [
        Choice(key, str(NAMES[key]), MEANINGS[key], list(OPTIONS[key].choices or ()), _usual(key, tables))
        for key in tables[0].options()
        if any(_can_change(rules, key) for rules in tables)
    ]


def _usual(key: str, tables: list[Rules]) -> str:
    values = {rules.seats: rules.options()[key] for rules in tables}
    if len(set(values.values())) == 1:
        return values[tables[0].seats]
    each = _("%(value)s for %(seats)s players")
    return ", ".join(each % {"value": value, "seats": seats} for seats, value in values.items())


def _can_change(rules: Rules, key: str) -> bool:
    choices = OPTIONS[key].choices
    return choices is None or sum(_can_be(rules, key, value) for value in choices) > 1


def _can_be(rules: Rules, key: str, value: str) -> bool:
    try:
        rules_for(rules.name, rules.seats, {"Target": str(rules.target), key: value})
    except BadRules:
        return False
    return True


def in_words(rules: Rules) -> list[str]:
    """The options that a table plays, as sentences."""
    reserve = ngettext(
        "The last tile of the boneyard is never drawn.",
        "The last %(count)s tiles of the boneyard are never drawn.",
        rules.reserve,
    )
    extras = [
        (rules.five_up, _("Ends that make a multiple of five score during play.")),
        (rules.round_up, _("The score for going out is rounded up to a multiple of five.")),
        (rules.reserve, reserve % {"count": rules.reserve}),
        (rules.free_draw, _("You may draw even when you could play.")),
        (
            rules.count == "all" and rules.scoring == "pips",
            _("The winners score the pips in all four racks."),
        ),
    ]
    return [_goal(rules), _deal(rules), str(LEADS[rules.lead]), *(words for on, words in extras if on)]


def _goal(rules: Rules) -> str:
    if rules.scoring == "hands":
        goal = ngettext("One hand decides it.", "First to win %(target)s hands.", rules.target)
    elif rules.rule_set.exact_target:
        goal = _("First to exactly %(target)s.")
    else:
        goal = _("First to %(target)s.")
    return goal % {"target": rules.target}


def _deal(rules: Rules) -> str:
    if rules.blind:
        deal = _("A %(set)s set is shared out face down.")
    else:
        deal = ngettext(
            "%(tiles)s tile each from a %(set)s set.", "%(tiles)s tiles each from a %(set)s set.", rules.tiles
        )
    return deal % {"tiles": rules.tiles, "set": _("double-nine") if rules.top == 9 else _("double-six")}
