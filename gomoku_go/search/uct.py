"""The textbook tree search. With a table that shares records, the same code is `ucg`."""

from math import sqrt

from gomoku_go.search import marks
from gomoku_go.search.guide import Guide
from gomoku_go.search.pool import NodePool
from gomoku_go.search.table import RecordTable
from gomoku_go.search.walker import Walker
from gomoku_go.support import native

EXPLORATION = 1 / sqrt(2)


class UctWalker(Walker):
    def __init__(self, pool: NodePool, table: RecordTable, guide: Guide) -> None:
        Walker.__init__(self, pool, table, guide)
        self.exploration = EXPLORATION

    def plant(self) -> tuple[int, int]:
        """Make the root, and return its node and record."""
        node = self.new_node(0)
        self.pool.record[node] = self.table.find(self.guide.board.key())
        return self.set_root(node, self.pool.record[node])

    def choose_child(self) -> int:
        """Once every move has been tried, the largest Q/N + C * sqrt(2 ln N(parent) / N)."""
        node = self.nodes[self.depth]
        if self.pool.untried[node] != 0:
            return marks.NO_NODE
        parent_visits = self.table.visits[self.records[self.depth]]
        urge = self.exploration * native.sqrt(2 * native.log(parent_visits)) * marks.ONE
        best, best_bound = marks.NO_NODE, -1.0
        child = self.pool.first_child[node]
        while child != marks.NO_NODE:
            record = self.pool.record[child]
            bound = self.table.mean[record] + urge / native.sqrt(self.table.visits[record])
            if bound > best_bound:
                best, best_bound = child, bound
            child = self.pool.sibling[child]
        return best

    def grow(self) -> None:
        """Try one untried move, chosen at random."""
        node = self.nodes[self.depth]
        if self.pool.untried[node] == 0:
            return
        count = self.drop_listed(self.guide.list_moves(), self.pool.first_child[node])
        child = self.new_node(self.guide.moves[self.guide.rng.below(count)])
        if child != marks.NO_NODE:
            self.step(child)
        if child == marks.NO_NODE or self.stranded:
            self.pool.untried[node] = 0  # Out of room: make do with the children there are.
            return
        self.pool.untried[node] = count - 1
        self.pool.sibling[child] = self.pool.first_child[node]
        self.pool.first_child[node] = child

    def new_node(self, move: int) -> int:
        node = self.pool.take(1)
        if node != marks.NO_NODE:
            self.pool.move[node] = move
            self.pool.untried[node] = marks.NOT_COUNTED
            self.pool.first_child[node] = marks.NO_NODE
            self.pool.sibling[node] = marks.NO_NODE
            self.pool.record[node] = marks.NO_RECORD
        return node
