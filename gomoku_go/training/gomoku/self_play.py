"""Games of the engine against itself, with what its search thought at each move."""

import random
from dataclasses import astuple, dataclass, field
from pathlib import Path

from gomoku_go.evaluation.gomoku.evaluator import GomokuEvaluator
from gomoku_go.evaluation.gomoku.weights import gomoku_weights
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.games.vocabulary import Point, Rule
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.search import Branch, Search
from gomoku_go.search.store import Store
from gomoku_go.support.headroom import MEGABYTE

_RULES = (Rule.FREESTYLE, Rule.STANDARD, Rule.RENJU)
_SIZES = (15,) * 17 + (9, 12, 20)
_LONGEST_GAME = 120
PROVED_TURNS = 6  # Of a game's proved positions, only the first few are worth learning.
_EVEN, _LOPSIDED = 0.17, 0.1  # Even openings teach most, so few others are played.
_DETOURS = 0.06  # The search meets bad moves all the time, so the network has to see some.


@dataclass
class Turn:
    move: int
    value: float | None = None
    """For the side to move; None in the random opening."""
    visits: list[tuple[int, int]] = field(default_factory=list)
    """For each move worth learning from."""
    detour: bool = False
    """Whether the move is one that the search thought worse than its best."""


@dataclass
class SelfPlayGame:
    rule: Rule
    size: int
    turns: list[Turn]


def stored_game(seed: int, weights: Path, playouts: int) -> object:
    """As JSON holds it. The workers that call this do without PyTorch, which is large."""
    return astuple(play_game(seed, weights, playouts))


def play_game(seed: int, weights: Path, playouts: int) -> SelfPlayGame:
    source = random.Random(seed)
    rule, size = source.choice(_RULES), source.choice(_SIZES)
    while True:
        board = GomokuBoard(size, rule)
        turns = _random_opening(board, source)
        evaluator = GomokuEvaluator(board, source.getrandbits(32), 0, gomoku_weights(weights))
        store = Store(Algorithm.FULL, evaluator.params(), 64 * MEGABYTE, playouts)
        if source.random() < _LOPSIDED or _is_even(Search(store, [evaluator]), playouts // 8):
            break
    evaluator = GomokuEvaluator(board, source.getrandbits(32), 0, gomoku_weights(weights))
    while not board.finished() and len(turns) < _LONGEST_GAME:
        search = Search(store, [evaluator])
        search.run(playouts // 8)
        if search.breadth() > 1:
            search.run(playouts - playouts // 8)
        search.read_root(playouts)
        branches = search.branches()
        turns.append(_choose(branches, source))
        board.apply(turns[-1].move)
        evaluator.advance(turns[-1].move)
        if sum(turn.value in (0, 1) for turn in turns) >= PROVED_TURNS:
            break
    return SelfPlayGame(rule, size, turns)


def _is_even(search: Search, playouts: int) -> bool:
    search.run(playouts)
    return abs(search.branches(most=1)[0].value - 0.5) < _EVEN


def _choose(branches: list[Branch], source: random.Random) -> Turn:
    best = branches[0]
    if best.proof:
        wins = [(branch.move, 1) for branch in branches if branch.proof > 0]
        return Turn(best.move, float(best.proof > 0), wins)
    sound = [branch for branch in branches if not branch.proof]
    if source.random() < _DETOURS:
        chosen = source.choice(sound)
    else:
        chosen = source.choices(sound, [branch.visits**3 for branch in sound])[0]
    visits = [(branch.move, branch.visits) for branch in sound]
    return Turn(chosen.move, best.value, visits, detour=chosen.value < best.value - 0.03)


def _random_opening(board: GomokuBoard, source: random.Random) -> list[Turn]:
    """A cluster of stones anywhere: near the edge, Black's first move is no longer a win."""
    last = board.size - 1
    centre = [source.triangular(-1, last + 1) for _ in range(2)]
    spread = source.uniform(1, 3)
    turns: list[Turn] = []
    for _ in range(source.randint(1, 8)):
        point = Point(*(min(max(round(source.gauss(c, spread)), 0), last) for c in centre))
        if not board.why_illegal(board.cell(point)):
            turns.append(Turn(board.cell(point)))
            board.apply(turns[-1].move)
    return turns
