"""Shares a memory budget between the node pool and the record table."""

from collections.abc import Mapping
from dataclasses import dataclass

from gomoku_go.games import cells
from gomoku_go.search import pool, table
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.guide import Tuning
from gomoku_go.support.arrays import row_type

_MAX_ROWS = 2**31 - 2**20  # Rows are numbered in 32 bits.
_MIN_RECORDS = 4 * cells.MAX_MOVES  # Room for the root's children, come what may.


@dataclass(frozen=True)
class Layout:
    """The columns that a setting needs, and how many nodes it makes for each record."""

    node: Mapping[str, type]
    record: Mapping[str, type]
    nodes_per_record: float
    most_nodes_per_iteration: int
    shared: bool

    @classmethod
    def of(cls, algorithm: Algorithm, tuning: Tuning) -> "Layout":
        if algorithm is Algorithm.RAVE:
            return cls(pool.TREE_NODE | pool.AMAF, table.RECORD, 16, cells.MAX_MOVES, shared=True)
        if algorithm is not Algorithm.FULL:
            return cls(pool.TREE_NODE, table.RECORD, 1, 1, shared=algorithm is Algorithm.UCG)
        node = pool.EDGE | (pool.AMAF if tuning.amaf_equivalence else {})
        per_record = min(tuning.width / 2, 12)
        return cls(node, table.GRAPH_RECORD, per_record, tuning.width, shared=True)

    @property
    def node_bytes(self) -> int:
        return row_type(self.node).itemsize

    @property
    def record_bytes(self) -> int:
        return row_type(self.record).itemsize

    def capacities(self, memory: int) -> tuple[int, int]:
        """How many nodes and records fit in `memory` bytes."""
        records = int(memory / (self.record_bytes + self.nodes_per_record * self.node_bytes))
        nodes = (memory - records * self.record_bytes) // self.node_bytes
        return min(nodes, _MAX_ROWS), min(records, _MAX_ROWS)

    def allocate(self, memory: int, iterations: int) -> tuple[pool.NodePool, table.RecordTable]:
        """At most `memory` bytes, and no more than that many iterations could fill."""
        nodes, records = self.capacities(memory)
        nodes = min(nodes, self.most_nodes_per_iteration * iterations + _MIN_RECORDS)
        records = min(records, 2 * iterations + _MIN_RECORDS)
        return (
            pool.NodePool(nodes, self.node),
            table.RecordTable(records, self.record, shared=self.shared),
        )
