"""Finds even openings: scatter a few stones at random, and ask the engine who is ahead."""

import json
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from itertools import product

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.games.go.handicap import inner_points
from gomoku_go.games.notation import point_name
from gomoku_go.games.position import Position
from gomoku_go.games.symmetry import SYMMETRIES
from gomoku_go.games.vocabulary import Game, IllegalMoveError, Point, Rules
from gomoku_go.session.openings import VERSION, Opening, position_after

_LENGTHS = {Game.GOMOKU: range(3, 7), Game.GO: range(2, 5)}
_CLUSTER_SIDE = 6
_TRIES_AN_OPENING = 40
_SCREENING_DIVISOR = 8  # A search this many times shorter first rejects the clearly uneven.
_SCREENING_SLACK = 0.1


@dataclass(frozen=True)
class OpeningRecipe:
    """The same recipe gives the same openings, for as long as the engine stays the same."""

    count: int
    seed: int
    playouts: int
    margin: float
    """How far from 0.5 the win rate may be."""


def generate(
    rules: Rules,
    recipe: OpeningRecipe,
    watch: Callable[[int, int], None] = lambda _kept, _tried: None,
) -> dict[Opening, float]:
    """Openings, each with how far from even it is. `watch` is told of the progress.

    Where too few are within the margin, as with a lopsided komi, the nearest make up the number.
    """
    options = EngineOptions(playouts=recipe.playouts, seed=recipe.seed)
    screening = replace(options, playouts=max(1, recipe.playouts // _SCREENING_DIVISOR))
    kept: dict[Opening, float] = {}
    others: dict[Opening, float] = {}
    for opening, position in _samples(rules, recipe.seed, recipe.count * _TRIES_AN_OPENING):
        imbalance = _imbalance(position, screening)
        if imbalance <= recipe.margin + _SCREENING_SLACK:
            imbalance = _imbalance(position, options)
        (kept if imbalance <= recipe.margin else others)[opening] = imbalance
        watch(len(kept), len(kept) + len(others))
        if len(kept) == recipe.count:
            break
    nearest = sorted(others.items(), key=lambda item: item[1])
    return kept | dict(nearest[: recipe.count - len(kept)])


def _imbalance(position: Position, options: EngineOptions) -> float:
    best = Engine(options).decide(position).snapshot.candidates[0]
    return 0.5 if best.proof else abs(best.win_rate - 0.5)


def _samples(rules: Rules, seed: int, tries: int) -> Iterator[tuple[Opening, Position]]:
    chance = random.Random(seed)
    seen = set()
    for _try in range(tries):
        opening = tuple(chance.sample(_area(rules, chance), chance.choice(_LENGTHS[rules.game])))
        shape = shape_of(opening, rules.size)
        if shape in seen:
            continue
        seen.add(shape)
        try:
            position = position_after(opening, rules)
        except IllegalMoveError:
            continue
        yield opening, position


def _area(rules: Rules, chance: random.Random) -> list[Point]:
    """Go stones go anywhere but near the edge; gomoku stones in a cluster, anywhere."""
    if rules.game is Game.GO:
        return inner_points(rules.size)
    side = min(_CLUSTER_SIDE, rules.size - 2)
    left, bottom = (chance.randrange(1, rules.size - side) for _axis in range(2))
    columns, rows = range(left, left + side), range(bottom, bottom + side)
    return [Point(*place) for place in product(columns, rows)]


def shape_of(opening: Opening, size: int) -> tuple[tuple[int, ...], ...]:
    """Equal for openings that differ only by a turn or flip of the board, or in move order."""
    images = (
        sorted((index % 2, *symmetry.image(point, size)) for index, point in enumerate(opening))
        for symmetry in SYMMETRIES
    )
    return tuple(min(images))


def write_openings(openings: Iterable[Opening], rules: Rules, recipe: OpeningRecipe) -> str:
    lines = [" ".join(point_name(point, rules) for point in opening) for opening in openings]
    content = {
        "version": VERSION,
        **rules.as_options(),
        "recipe": asdict(recipe),
        "openings": lines,
    }
    return json.dumps(content, indent=2) + "\n"
