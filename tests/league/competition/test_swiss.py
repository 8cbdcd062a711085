from decimal import Decimal
from itertools import combinations
from random import Random

import pytest

from league.competition import swiss
from league.competition.matching import cheapest_pairs, table_numbers
from league.competition.swiss import Draw, Entrant, History, pair_round


def paired(scores, *met, clubs=""):
    entrants = [
        Entrant(name, Decimal(score), name in clubs or None)
        for name, score in zip("ABCDEFGH", scores, strict=False)
    ]
    history = History((pair[0], pair[1:] or None) for pair in met)
    return ["".join(sorted(e.team for e in (p.home, p.away) if e)) for p in pair_round(entrants, history)]


def every_pairing(entrants):
    if not entrants:
        yield []
    for other in entrants[1:]:
        for rest in every_pairing([e for e in entrants[1:] if e is not other]):
            yield [(entrants[0], other), *rest]


def faults(pairs, history):
    return (
        sum(history.met[a.team][b.team] for a, b in pairs),
        sum((a.score - b.score) ** 2 for a, b in pairs),
        sum(a.club is not None and a.club == b.club for a, b in pairs),
    )


def random_field(rng, size, rounds):
    entrants = [Entrant(n, Decimal(rng.randrange(9)) / 2, rng.choice([None, 1, 2])) for n in range(size)]
    entrants.sort(key=lambda entrant: -entrant.score)
    meetings = []
    for _ in range(rounds):
        # Neighbours in the table are the likeliest to have met, and the hardest to work round.
        order = [e.team for e in sorted(entrants, key=lambda e: float(e.score) + rng.random())] + [None]
        meetings += zip(order[::2], order[1::2], strict=False)
    return entrants, History(meetings)


def test_in_the_first_round_the_top_half_plays_the_bottom_half():
    assert paired([0] * 8) == ["AE", "BF", "CG", "DH"]


def test_a_rematch_is_avoided_at_any_cost_in_scores():
    assert paired([3, 3, 0, 0], "AB") == ["AC", "BD"]


def test_club_mates_are_parted_only_where_scores_allow():
    assert "AC" not in paired([1, 1, 1, 1], clubs="AC")
    assert paired([1, 1, 0, 0], clubs="AB") == ["AB", "CD"]


def test_the_bye_passes_over_whoever_has_had_one_or_is_needed():
    assert paired([2, 1, 0], "C") == ["AC", "B"]
    assert paired([2, 1, 0], "AB") == ["AC", "B"]


def test_a_rematch_that_cannot_be_avoided_says_so():
    [pairing] = pair_round([Entrant("A"), Entrant("B")], History([("A", "B")]))
    assert (pairing.home.team, pairing.repeats) == ("B", 1)
    assert pairing.reason == "Both are on 0. A rematch: no draw has fewer."


@pytest.mark.parametrize("size", range(2, 11))
def test_small_rounds_equal_the_best_of_every_pairing(size):
    rng = Random(size)
    for _ in range(15):
        entrants, history = random_field(rng, size, rng.randrange(size + 1))
        pairings = pair_round(entrants, history)
        byes = [p.home for p in pairings if not p.away]

        def best(resting, entrants=entrants, history=history):
            playing = [e for e in entrants if e not in resting]
            return min(faults(pairs, history) for pairs in every_pairing(playing))

        assert sorted(e.team for p in pairings for e in (p.home, p.away) if e) == list(range(size))
        assert faults([(p.home, p.away) for p in pairings if p.away], history) == best(byes)
        if size % 2:
            assert byes == [min(reversed(entrants), key=lambda e: (best([e])[0], history.met[None][e.team]))]


@pytest.mark.parametrize("seed", range(30))
def test_looking_only_at_neighbours_is_as_good_as_looking_at_everyone(seed):
    entrants, history = random_field(Random(seed), 60, seed % 5)
    check_against_every_table(entrants, history)


def check_against_every_table(entrants, history):
    found = [(p.home, p.away) for p in pair_round(entrants, history) if p.away]
    playing = sorted((entrant for pair in found for entrant in pair), key=lambda entrant: -entrant.score)
    assert len(set(playing)) == len(playing) == len(entrants) // 2 * 2
    best = cheapest_pairs(len(playing), Draw(playing, history).costs(combinations(range(len(playing)), 2)))
    assert faults(found, history) == faults([(playing[i], playing[j]) for i, j in best], history)


CLUBS = {
    "two": [1, 2],
    "uneven": [1, 1, 2],
    "three": [1, 2, 3],
    "two and a few": [1, 2] * 30 + [3],
    "half from one": [1] * 10 + [None, None, *range(2, 10)],
    "nearly all from one": [1] * 40 + [2, None],
}


@pytest.mark.parametrize("clubs", CLUBS)
@pytest.mark.parametrize("seed", range(8))
def test_seating_most_of_a_large_group_first_loses_nothing(monkeypatch, clubs, seed):
    monkeypatch.setattr(swiss, "QUICK_SEARCH", 0)
    rng, size = Random(seed), 200 + seed % 2
    scores = rng.choices(range(5), weights=[1, 30, 2, 60, 1] if seed else [1, 0, 0, 0, 0], k=size)
    # Each club's members are together in the table, so that none has a neighbour from another.
    ranked = sorted((-score, rng.choice(CLUBS[clubs]) or 0) for score in scores)
    entrants = [Entrant(n, Decimal(-score), club or None) for n, (score, club) in enumerate(ranked)]
    meetings = []
    for _ in range(seed // 2):
        order = sorted(range(size), key=lambda n: n + rng.random() * rng.choice([4, 100]))
        meetings += zip(order[::2], order[1::2], strict=False)
    check_against_every_table(entrants, History(meetings))


def test_the_search_does_not_grow_with_the_square_of_a_club(monkeypatch):
    searched = []

    def counted(size, costs):
        searched.extend(costs := list(costs))
        return cheapest_pairs(size, costs)

    monkeypatch.setattr(swiss, "cheapest_pairs", counted)
    pairings = pair_round([Entrant(n, club=n % 2) for n in range(1000)], History())
    assert all(p.home.club != p.away.club for p in pairings)
    assert len(searched) < 80 * 1000


def test_a_fixed_table_goes_to_the_first_who_needs_it_and_the_rest_fill_in():
    assert table_numbers([None, 1, None, 1, 9], taken=[3]) == [2, 1, 4, 5, 9]
