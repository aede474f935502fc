"""The graph search as a network leads it, many leaves at a time.

A network gives a leaf its value and its priors in one call, so a leaf gets its children as soon
as it is evaluated. Only the likeliest few are kept. Widening evaluates the position again.

Each position keeps a lead beside its win rate, and selection counts both. Wins alone would leave
nothing to choose by in a decided game, where the search would give points away or thrash.

The network also says how far it may be wrong. A sure evaluation weighs more than a doubtful one,
both in the means and as a visit, so the search spends its time where the doubt is.
"""

from gomoku_go.games import cells
from gomoku_go.search import marks
from gomoku_go.search.evaluator import Evaluator
from gomoku_go.search.graph import GraphWalker
from gomoku_go.search.pool import NodePool
from gomoku_go.search.table import TranspositionTable
from gomoku_go.search.value_bias import ValueBias
from gomoku_go.search.walker import Walker
from gomoku_go.support import native

VIRTUAL_LOSS = 0.3  # The share of a loss that an edge is charged for each leaf waiting below it.
EXPLORATION_BASE = 500.0  # From about this many visits, PUCT's constant grows with their logarithm.
EXPLORATION_GROWTH = 0.4
# An evaluation weighs USUAL_DOUBT / (its uncertainty + LEAST_DOUBT).
USUAL_DOUBT, LEAST_DOUBT = 0.15, 0.04
# Exploration follows the deviation of a position's values. Until they show it, it is assumed.
USUAL_DEVIATION, ASSUMED_WEIGHT = 0.2, 2.0
LEAST_DEVIATION = 0.04  # Points vary even where win rates do not.
DEVIATION_SHARE = 0.85
VISITS_PER_LEAF = 16  # A young search has few good leaves, so its batches are small.


class NetworkWalker(GraphWalker):
    """Finds one leaf of each batch. The walkers of a batch are linked through `following`."""

    def __init__(self, pool: NodePool, table: TranspositionTable, evaluator: Evaluator) -> None:
        GraphWalker.__init__(self, pool, table, evaluator)
        params = evaluator.params()
        self.score_weight = params.score_weight
        self.score_scale = params.score_scale
        self.bias = ValueBias(table)
        self.widens = False
        self.batch_size = 1

    def lead_batch(self, following: "NetworkWalker") -> None:
        """Take that walker, and those that follow it, into this one's batches."""
        self.following = following
        self.batch_size = following.batch_size + 1

    def run(self, allowance: memoryview, most: int) -> None:
        """Only whole batches, so that a seeded search repeats however it is sliced."""
        while most > 0 and not self.is_full():
            leaves = min(self.batch_size, 1 + self.table.visits[self.entries[0]] // VISITS_PER_LEAF)
            leaves = min(leaves, native.fetch_add(allowance, 0, -leaves))
            if leaves <= 0:
                break
            thread = native.release_gil()
            self.submit_leaves(leaves)
            native.acquire_gil(thread)
            self.evaluator.run_batch(leaves)
            thread = native.release_gil()
            self.collect_leaves(leaves)
            native.acquire_gil(thread)
            most -= leaves

    def expand_root(self) -> None:
        """Give the root its children, so that even one iteration tries a move. It is no visit."""
        if self.table.first_child[self.entries[0]] == marks.NO_NODE:
            self.submit_leaves(1)
            self.evaluator.run_batch(1)
            self.expand()
            self.add_evaluation(self.entries[0], self.reward_at(0, self.simulate()))
            self.recompute_means(self.entries[0])

    def submit_leaves(self, leaves: int) -> None:
        self.select()
        self.evaluator.submit()
        if leaves > 1:
            self.following.submit_leaves(leaves - 1)

    def collect_leaves(self, leaves: int) -> None:
        self.expand()
        self.back_up(self.simulate())
        if leaves > 1:
            self.following.collect_leaves(leaves - 1)

    def choose_child(self) -> int:
        """By PUCT. Children are tried in order of prior, so the first untried ends the choice."""
        parent = self.entries[self.depth]
        bonus, tried_prior = self.bonus_at(parent), 0.0
        best, best_score = marks.NO_NODE, -1e9
        child = self.table.first_child[parent]
        self.widens = child != marks.NO_NODE and self.table.untried[parent] > 0
        while child != marks.NO_NODE:
            visits, prior = self.pool.visits[child], 1.0 * self.pool.prior[child]
            score = self.utility_of(child, parent, tried_prior) + bonus * prior / self.load(child)
            # Superko depends on the path, so legality is never taken from the graph.
            if score > best_score and not self.evaluator.board.repeats(self.pool.move[child]):
                best, best_score = child, score
            if visits == 0 and best != marks.NO_NODE:
                return best
            tried_prior += prior
            child = self.pool.sibling[child]
        return marks.NO_NODE if self.widens and self.pool.has_room(cells.MAX_MOVES) else best

    def bonus_at(self, parent: int) -> float:
        return self.exploration * self.growth(parent) * native.sqrt(self.table.weight[parent])

    def growth(self, parent: int) -> float:
        """What the constant is multiplied by, for the position's weight and for its deviation."""
        weight = self.table.weight[parent]
        growth = 1 + EXPLORATION_GROWTH * native.log(1 + weight / EXPLORATION_BASE)
        return growth * (1 + DEVIATION_SHARE * (self.deviation(parent) / USUAL_DEVIATION - 1))

    def deviation(self, entry: int) -> float:
        weight = 1.0 * self.table.weight[entry]
        seen = weight * (self.table.variance[entry] + LEAST_DEVIATION * LEAST_DEVIATION)
        assumed = ASSUMED_WEIGHT * USUAL_DEVIATION * USUAL_DEVIATION
        return native.sqrt((seen + assumed) / (weight + ASSUMED_WEIGHT))

    def weight_of(self, child: int) -> float:
        """An edge's share of its position's weight, which other edges may have added to."""
        entry = self.pool.entry[child]
        if entry == marks.NO_ENTRY or self.table.visits[entry] == 0:
            return 0.0
        finished = max(self.pool.visits[child] - self.pool.busy[child], 0)
        return 1.0 * self.table.weight[entry] * finished / self.table.visits[entry]

    def load(self, child: int) -> float:
        """What PUCT divides by."""
        return 1 + self.weight_of(child) + self.pool.busy[child]

    def lower_bound(self, child: int) -> float:
        entry = self.pool.entry[child]
        utility = self.table.value(entry) + self.score_utility(entry, cells.BOTH - self.movers[0])
        error = self.deviation(entry) / native.sqrt(self.pool.visits[child])
        return utility - self.confidence * error

    def utility_of(self, child: int, parent: int, tried_prior: float) -> float:
        """For the side to move. An untried move looks worse the more of the policy was tried."""
        entry, mover = self.pool.entry[child], self.evaluator.board.to_move
        if self.pool.visits[child] and entry != marks.NO_ENTRY and self.table.visits[entry]:
            utility = self.table.value(entry) + self.score_utility(entry, mover)
        else:
            utility = 1 - self.table.value(parent) + self.score_utility(parent, mover)
            utility -= self.first_play * native.sqrt(tried_prior)
        if self.pool.busy[child]:
            utility -= VIRTUAL_LOSS * self.pool.busy[child] / self.load(child)
        return utility

    def score_utility(self, entry: int, mover: int) -> float:
        """Points count most near the score that the root expects, however lopsided that is."""
        gain = (1.0 * self.table.lead[entry] - self.table.lead[self.entries[0]]) / self.score_scale
        if mover == cells.WHITE:
            gain = -gain
        return self.score_weight * gain / native.sqrt(1 + gain * gain)

    def step(self, child: int) -> None:
        self.pool.visits[child] += 1
        Walker.step(self, child)
        if not self.table_full:
            native.add_short(self.pool.busy, child, 1)

    def grow(self) -> None:
        """Another walker may have reached the same leaf, and given it its children already."""
        entry = self.entries[self.depth]
        if self.widens or self.table.first_child[entry] == marks.NO_NODE:
            self.add_children(entry)

    def simulate(self) -> float:
        self.evaluated = True
        return self.evaluator.evaluate()

    def update(self, depth: int, reward: float) -> None:
        entry = self.entries[depth]
        if depth == self.depth:
            self.add_evaluation(entry, reward)
        self.recompute_means(entry)
        self.table.visits[entry] += 1
        if depth > 0:
            native.add_short(self.pool.busy, self.nodes[depth], -1)

    def add_evaluation(self, entry: int, reward: float) -> None:
        if self.table.leaf_visits[entry] == 0:
            self.table.situation[entry] = self.evaluator.situation % self.table.situations
        self.table.add_leaf_reward(entry, reward)
        error = self.evaluator.black_lead - self.table.leaf_lead[entry]
        self.table.leaf_lead[entry] += error / self.table.leaf_visits[entry]
        self.table.leaf_weight[entry] += USUAL_DOUBT / (self.evaluator.uncertainty + LEAST_DOUBT)

    def recompute_means(self, entry: int) -> None:
        """A position's own evaluations, and its children's means by their edges' weights."""
        total = value = square = lead = 0.0
        child = self.table.first_child[entry]
        while child != marks.NO_NODE:
            weight, after = self.weight_of(child), self.pool.entry[child]
            if weight > 0:
                mean = 1 - self.table.value(after)
                total += weight
                value += weight * mean
                square += weight * (mean * mean + self.table.variance[after])
                lead += weight * self.table.lead[after]
            child = self.pool.sibling[child]
        own, weight = self.table.leaf_mean[entry] / (1.0 * marks.ONE), self.table.leaf_weight[entry]
        if total > 0:
            self.bias.observe(entry, value / total - own, total)
        own = self.bias.corrected(entry, own)
        total += weight
        value += weight * own
        square += weight * own * own
        lead += weight * self.table.leaf_lead[entry]
        if total > 0:
            value /= total
            self.table.weight[entry] = total
            self.table.mean[entry] = int(value * marks.ONE)
            self.table.variance[entry] = max(square / total - value * value, 0.0)
            self.table.lead[entry] = lead / total
