"""The usual names of columns.

A heading is matched whole, so look-alikes such as "Half-time score" and "Home odds" match nothing.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache

from league.sheets.cells import unaccented

LONGEST_HEADING = 60
MOST_HEADINGS = 1_000
# As in "Date (dd/mm/yyyy)", but not "Score (HT)" or "Score (home)".
HINT = re.compile(r"\((?:[dmyh/:. -]{4,}|optional|required|games|utc|gmt|local time|[\d/-]{4,})\)", re.I)

# As in "Division / Cup".
ALTERNATIVES = re.compile(r"[/&|,(]| (?:or|and) ", re.I)
SHARE_A_HEADING = {"division", "round"}
LAST_RANK = 9

HOME = "home(?:neutral)?|hosts?|heim|local|domicile|dom|casa|thuis|mandante|hemma|hjemme|white"
AWAY = (
    "away|visitor(?:s|neutral)?|visiting|guests?|road|opponents?|gast|auswarts|visitante|visiteurs?|exterieur|ext|ospite"
    "|trasferta|fora|uit|borta|borte|ude|black"
)
SQUAD = "teams?|side|squad|mannschaft|equipo|equipe|equipa|squadra|ploeg|lag"
PERSON = "players?|pair|pareja|jugador(?:es)?|jogador|joueur|giocatore|spieler|speler"
TEAM = f"{SQUAD}|club|verein|entrant|{PERSON}"
GAME = "game|g|leg|set|satz|frame|rack|board|line|rubber|juego|partida|jogo|jeu|manche|partie|spiel"
GOALS = (
    "scores?|goal(?:s|count|sscored)?|goles|gols?|golos|tore|buts|punteggio|doelpunten|mal|result|resultado"
    "|placar|marcador"
)
GAMES = "games(?:won)?|legs|frames|sets|total|runs|tantos|partidas(?:ganadas)?"
POINTS = "points|pts|puntos|pontos|punkte|punti|punten"
FULL_TIME = "(?:ft|fulltime|final|match)?"
RESULT = "results?|res|resultado|resultat|risultato|ergebnis|endstand|uitslag|marcador|placar|wynik"
NUMBER = "(?:no|nr|num|number)?"
# What the sections of a card are most often called.
PUB_GAME = (
    "darts?|dardos|domino(?:e?s)?|doms|crib(?:bage)?|pool|snooker|billiards|skittles|bowls|quiz|quoits"
    "|shoveha(?:lf)?penny|auntsally|whist|euchre"
)
DIVISION = (
    "div(?:ision|isao|isione|isie)?(?:name)?",
    "section|group|grupo|groupe|gruppe|staffel|pool|poule|girone",
    "(?:league|competition|comp|liga)(?:name)?|tier|competicion",
)


class Vocabulary:
    """For each field, the patterns of its headings, the most telling first."""

    def __init__(self, patterns: Mapping[str, Sequence[str]]) -> None:
        self._patterns = patterns
        self._ranks = lru_cache(4096)(self._find_ranks)

    def knows(self, heading: str) -> bool:
        return bool(self._ranks(heading))

    def columns(self, field: str, headings: Sequence[str]) -> list[int]:
        """Those headed as this field, the likeliest first."""
        ranks = [self._ranks(heading).get(field) for heading in headings[:MOST_HEADINGS]]
        return [column for _, column in sorted((r, c) for c, r in enumerate(ranks) if r is not None)]

    def rank(self, field: str, heading: str) -> int | None:
        return self._ranks(heading).get(field)

    def _find_ranks(self, heading: str) -> dict[str, int]:
        if len(heading) > LONGEST_HEADING:
            return {}
        ranks = self._ranks_of_whole(heading)
        if not ranks and len(parts := ALTERNATIVES.split(heading)) > 1:
            known = (field for part in parts for field in self._ranks_of_whole(part))
            return {field: LAST_RANK for field in known if field in SHARE_A_HEADING}
        return ranks

    def _ranks_of_whole(self, heading: str) -> dict[str, int]:
        word, without_hint = squashed(heading), squashed(HINT.sub("", heading))
        spellings = {word, without_hint}
        return {field: rank for field, rank, fits in self._tests if any(map(fits, spellings))}

    @cached_property
    def _tests(self) -> list[tuple[str, int, Callable[[str], object]]]:
        """The most telling last, so that its rank is the one that is kept."""
        return [
            (field, rank, re.compile(pattern).fullmatch)
            for field, patterns in self._patterns.items()
            for rank, pattern in reversed(list(enumerate(patterns)))
        ]


def squashed(heading: str) -> str:
    return re.sub(r"[\W_]", "", unaccented(heading).casefold())


def _side(names: str, labels: str) -> tuple[str, ...]:
    return (
        _whose(names, SQUAD),
        _whose(names, "club|verein|entrant"),
        f"(?:{names})(?:name)?",
        f"(?:{SQUAD}|club|verein|entrant|name)(?:{labels})(?:name)?",
    )


def _whose(side: str, what: str) -> str:
    return f"(?:{side})(?:{what})(?:names?)?|(?:{what})(?:names?)?(?:{side})(?:names?)?"


def _owned(side: str, what: str) -> str:
    """Such as "Home team goals" and "FT score away"."""
    whose = f"(?:{TEAM})?(?:{side})(?:{TEAM})?"
    return f"{FULL_TIME}(?:{whose}{FULL_TIME}(?:{what})|(?:{what}){FULL_TIME}{whose}){FULL_TIME}"


def _side_score(side: str, short: str, bare: str) -> tuple[str, ...]:
    return _owned(side, GOALS), short, _owned(side, GAMES), _owned(side, "ft|fulltime|final"), bare


MATCHES = Vocabulary(
    {
        "home": (*_side(HOME, "1|a|one"), "h|ht|hteam|t1|p1"),
        "away": (*_side(AWAY, "2|b|two"), "a|at|v|ateam|t2|p2"),
        # These are the sides only in a file that names no teams.
        "home_player": (f"(?:{_whose(f'{HOME}|h', PERSON)})(?:1|a)?", _whose(HOME, "triples?|trio")),
        "away_player": (f"(?:{_whose(f'{AWAY}|a|v', PERSON)})(?:1|a)?", _whose(AWAY, "triples?|trio")),
        "home_partner": (f"(?:{_whose(f'{HOME}|h', PERSON)})(?:2|b)", _whose(HOME, "partner|companer[oa]")),
        "away_partner": (f"(?:{_whose(f'{AWAY}|a|v', PERSON)})(?:2|b)", _whose(AWAY, "partner|companer[oa]")),
        "home_third": (f"(?:{_whose(f'{HOME}|h', PERSON)})(?:3|c)",),
        "away_third": (f"(?:{_whose(f'{AWAY}|a|v', PERSON)})(?:3|c)",),
        "first_player": (f"(?:{PERSON})(?:1|a|one)(?:name)?",),
        "second_player": (f"(?:{PERSON})(?:2|b|two)(?:name)?",),
        "game": (f"(?:{GAME}){NUMBER}",),
        "table": (f"(?:table|mesa|tisch){NUMBER}",),
        "section": ("section|seccion|game|gametype|sport|discipline|event|part|juego",),
        "pub_game": (f"(?:{HOME}|h|{AWAY}|a)?(?:{PUB_GAME})(?:{HOME}|h|{AWAY}|a|{GOALS})?",),
        "winner": (f"(?:{GAME})?(?:winner|wonby|ganador|sieger|vainqueur|vencedor)",),
        "kind": (
            "(?:match|game|fixture|competition|comp|event)?(?:type|kind|category)|tipo|typ|art|wettbewerb",
            "(?:is)?(?:cup|friendly)(?:match|game|tie|round)?",
        ),
        "home_score": _side_score(f"{HOME}|h|1", "fthg|hg", f"{HOME}|h"),
        "away_score": _side_score(f"{AWAY}|a|v|2", "ftag|ag", f"{AWAY}|a"),
        # The score only where nothing else is: beside one, these are league points or shots.
        "home_points": (_owned(f"{HOME}|h|1", POINTS), "hs|for|gf"),
        "away_points": (_owned(f"{AWAY}|a|v|2", POINTS), "as|against|ga"),
        # A card that adds up its games' scores has both of these.
        "home_games": (_owned(f"{HOME}|h", "games(?:won)?|partidas(?:ganadas)?"),),
        "away_games": (_owned(f"{AWAY}|a|v", "games(?:won)?|partidas(?:ganadas)?"),),
        "home_total": (_owned(f"{HOME}|h", f"{POINTS}|total|tantos|hands"),),
        "away_total": (_owned(f"{AWAY}|a|v", f"{POINTS}|total|tantos|hands"),),
        # Told from the away side's "A score" only by a "B score" beside it.
        "first_score": (f"(?:{TEAM})?a(?:{GOALS}|{POINTS})|(?:{GOALS}|{POINTS})(?:{TEAM})?a",),
        "second_score": (f"(?:{TEAM})?b(?:{GOALS}|{POINTS})|(?:{GOALS}|{POINTS})(?:{TEAM})?b",),
        "either_side": (f"(?:{TEAM})(?:name)?|name",),
        "person": (f"(?:{PERSON})(?:name)?",),
        "score": ("ft|fulltime", f"{FULL_TIME}(?:{GOALS}|scoreline|{RESULT}){FULL_TIME}", GAMES, POINTS),
        "match": (
            "match|fixture|game|tie|teams|matchup|partido|encuentro|spiel|begegnung|paarung|wedstrijd",
        ),
        "status": (
            "(?:match|game)?(?:status|state)|outcome|estado",
            RESULT,
            "notes?|comments?|remarks?|notas?|observaciones",
        ),
        "division": DIVISION,
        "round": (
            f"(?:round|rnd|rd|(?:match|game)?week|wk|gw|mw|matchday|md){NUMBER}",
            "jornada|semana|ronda|rodada|journee|giornata|turno|spieltag|runde|(?:speel)?ronde",
        ),
        "date": (
            "(?:match|game|fixture|start)?date(?:time|andtime|played|utc|gmt)?|playedon|startsat|utcdate",
            "datum|fecha|data|dato",
            "when|day|dia|played|kickoff|start",
        ),
        "time": ("(?:match|start|kickoff)?time|kickoff|ko|start|hora|heure|ora|uhrzeit|zeit|anstoss|tijd",),
        "season": ("season|saison|temporada|stagione|seizoen",),
    }
)

# As in "Game 1", "1st leg" and "Set 2 home".
_SIDE = f"{HOME}|h|{AWAY}|a"
GAME_COLUMN = re.compile(
    rf"(?P<side>{_SIDE})?(?:(?:{GAME}|s){NUMBER}(?P<number>\d\d?)|(?P<ordinal>\d\d?)(?:st|nd|rd|th)?(?:{GAME}))"
    rf"(?P<side_after>{_SIDE})?(?:{GOALS}|winner)?"
)

TEAMS = Vocabulary(
    {
        "team": (
            "(?:teams?|side|pairs?|entrants?|entry|squad)(?:names?)?|nameofteam",
            "mannschaft|equipos?|equipe|equipa|squadra|ploeg|parejas?",
            "names?|nombre|nom|nome|naam",
        ),
        "division": DIVISION,
        "club": (
            "(?:home)?(?:clubs?|venue|pub)(?:name)?",
            "(?:home)?ground|playsat|location|verein|sede|local|bar(?:es)?|clubes",
        ),
        "capacity": ("(?:club|venue)?capacity|capacidad|kapazitat", "tables|boards|matchespernight|mesas"),
        "night": (
            "(?:home|match|playing)?(?:nights?|evening)",
            "(?:home|match|playing|week)?day|playson|(?:dia|noche)(?:dejuego)?",
        ),
    }
)

PLAYERS = Vocabulary(
    {
        "name": (
            "players?(?:names?)?|fullname|member(?:name)?|nombre(?:completo|yapellidos?)",
            "names?|jugador(?:a|es)?|spieler|joueur|nombre",
        ),
        "first_name": ("(?:first|given|christian)names?|forenames?|first|vorname|prenom",),
        "last_name": ("(?:last|family|second)name|surname|last|nachname|apellidos?|nom",),
        "team": ("(?:team|side|pair|squad)(?:name)?|mannschaft|equipo|equipe", "club|pub|bar"),
        "email": ("(?:contact)?e?mail(?:address)?|correo(?:electronico)?|courriel",),
        "phone": (
            f"(?:contact)?(?:(?:tele)?phone|tel|mobile|mob|cell|telefono?)(?:phone)?{NUMBER}",
            "contact(?:no|number)|(?:telefono)?(?:movil|celular)|tfno|tlf",
        ),
    }
)
