"""Puts a search together from its parts, runs it, and reports what it has found."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from gomoku_go.search import marks
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.graph import GraphWalker
from gomoku_go.search.guide import Guide
from gomoku_go.search.rave import RaveWalker
from gomoku_go.search.store import Layout
from gomoku_go.search.uct import UctWalker

MEGABYTE = 2**20
_LONGEST_LINE = 24
_WALKERS: dict[Algorithm, type[UctWalker | GraphWalker]] = {
    Algorithm.UCT: UctWalker,
    Algorithm.UCG: UctWalker,
    Algorithm.RAVE: RaveWalker,
    Algorithm.FULL: GraphWalker,
}


@dataclass(frozen=True)
class Branch:
    """A move that has been tried, as its mover sees it."""

    node: int
    record: int
    move: int
    visits: int
    value: float
    proof: int
    """n for a win in n plies, this move included; -n for a loss; else UNPROVED."""

    @property
    def merit(self) -> tuple[int, int, int, float]:
        """The shortest win; else the most visits, steadier than the best mean; else delay."""
        verdict = (self.proof > 0) - (self.proof < 0)
        return verdict, -self.proof, self.visits, self.value


class Search:
    """A search of the position on `guide`'s board, in at most `memory` bytes.

    `iterations` is the most that will be asked for; a small search then takes little memory.
    """

    def __init__(self, algorithm: Algorithm, guide: Guide, memory: int, iterations: int) -> None:
        if guide.board.finished():
            raise ValueError("the game is over")
        layout = Layout.of(algorithm, guide.tuning())
        self.pool, self.table = layout.allocate(memory, iterations)
        self._most_nodes, self._most_records = layout.capacities(memory)
        self._walker = _WALKERS[algorithm](self.pool, self.table, guide)
        self._root = self._walker.plant()

    def run(self, iterations: int) -> None:
        self._walker.run(iterations)

    @property
    def iterations(self) -> int:
        return self._walker.iterations

    @property
    def depth(self) -> int:
        return self._walker.deepest

    @property
    def moves_tried(self) -> int:
        return self._walker.moves_tried

    @property
    def transpositions(self) -> int:
        return self._walker.transpositions

    @property
    def pool_use(self) -> float:
        """The share in use of all the nodes that `memory` allows."""
        return self.pool.used() / self._most_nodes

    @property
    def table_use(self) -> float:
        return self.table.used() / self._most_records

    @property
    def solved(self) -> bool:
        """Whether the outcome is proved, so that more iterations would change nothing."""
        return self._walker.proof(self._root[1]) != marks.UNPROVED

    def branches(self, parent: Branch | None = None) -> list[Branch]:
        """The moves tried after `parent`, or at the root, the best first."""
        node, record = self._root if parent is None else (parent.node, parent.record)
        return sorted(self._children(node, record), key=lambda b: b.merit, reverse=True)

    def line(self, branch: Branch) -> list[int]:
        """The moves that the search expects, from `branch` on."""
        return [step.move for step in islice(self._follow(branch), _LONGEST_LINE)]

    def _follow(self, branch: Branch) -> Iterator[Branch]:
        yield branch
        while branches := self.branches(branch):
            branch = branches[0]
            yield branch

    def _children(self, node: int, record: int) -> Iterator[Branch]:
        walker, pool = self._walker, self.pool
        child = walker.first_child(node, record)
        while child != marks.NO_NODE:
            after = pool.record[child]
            if after != marks.NO_RECORD:
                value = self.table.mean[after] / marks.ONE
                visits, proof = walker.visits(child), walker.proof(after)
                yield Branch(child, after, pool.move[child], visits, value, proof)
            child = pool.sibling[child]
