"""A count taken apart into the terms that a player would add up."""

from collections import Counter
from collections.abc import Set
from enum import Enum, auto

from gomoku_go.games.go.counting import Count
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point, Rule


class Term(Enum):
    STONES = auto()
    TERRITORY = auto()
    PRISONERS = auto()
    """Stones taken in play, and dead ones taken at the end."""
    KOMI = auto()
    HANDICAP = auto()


def terms_of(position: Position, dead: Set[Point], count: Count) -> dict[Colour, dict[Term, float]]:
    """Each side's terms in the order of adding. Only White has komi and compensation."""
    rules, stones = position.rules, position.stones
    territory = Counter(count.territory.values())
    living = Counter(colour for point, colour in stones.items() if point not in dead)
    lost = Counter(stones[point] for point in dead)
    terms: dict[Colour, dict[Term, float]] = {}
    for side in Colour:
        if rules.rule is Rule.AREA:
            terms[side] = {Term.STONES: living[side], Term.TERRITORY: territory[side]}
        else:
            prisoners = position.prisoners(side) + lost[side.opponent]
            terms[side] = {Term.TERRITORY: territory[side], Term.PRISONERS: prisoners}
    extras = {Term.KOMI: rules.komi, Term.HANDICAP: rules.compensation}
    terms[Colour.WHITE] |= {term: points for term, points in extras.items() if points}
    return terms
