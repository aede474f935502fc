"""`full`: a search of the graph of positions, led by priors and settled by proofs.

Sharing visit counts, as `ucg` does, misleads: a position made popular by one parent looks
explored from every other. So here each edge counts its own visits and only values are
shared. A position's value is not a running mean either, which would miss what its children
learned through other parents. It is worked out afresh from theirs at each backup.
"""

from gomoku_go.games import cells
from gomoku_go.search import marks
from gomoku_go.search.amaf import Amaf
from gomoku_go.search.guide import Guide
from gomoku_go.search.pool import NodePool
from gomoku_go.search.table import RecordTable
from gomoku_go.search.walker import Walker
from gomoku_go.support import native
from gomoku_go.support.arrays import zeros

WIDENING = 8  # With n children, a position gets more by the time it has WIDENING * n * n visits.
VIRTUAL_LOSSES = 2.0  # What an edge is charged while another thread is below it.
ANY_LENGTH = 1000
# A chosen edge is kept to until its visits have grown by this share. Descents then begin alike,
# which spares both the choosing and most of the guide's incremental work.
LOYALTY = 0.25
LOYAL_UP_TO = 600  # Visits. Beyond, there is little more to spare.


class GraphWalker(Walker):
    def __init__(self, pool: NodePool, table: RecordTable, guide: Guide) -> None:
        Walker.__init__(self, pool, table, guide)
        tuning = guide.tuning()
        self.exploration = tuning.exploration
        self.first_play = tuning.first_play
        self.expand_after = tuning.expand_after
        self.width = tuning.width
        self.repeatable = tuning.repeatable
        self.uses_amaf = tuning.amaf_equivalence > 0
        self.amaf_prior = tuning.amaf_prior
        self.amaf = Amaf(pool, tuning.amaf_equivalence, tuning.amaf_urgency)
        self.reading_after = tuning.reading_after
        self.reading_effort = tuning.reading_effort
        self.evaluated = False
        self.has_company = False
        self.chosen_at = zeros(cells.MAX_DESCENT)  # By depth: a parent, its edge, how long.
        self.chosen = zeros(cells.MAX_DESCENT)
        self.chosen_for = zeros(cells.MAX_DESCENT)
        self.foregone = 0  # How many of the next descent's first moves are already chosen.
        self.allowed = zeros(cells.MAX_MOVES)
        self.allowed_count = 0

    def confine(self, moves: list[int]) -> None:
        """Give the root these moves in place of the guide's. The graph must still be empty."""
        self.allowed_count = min(len(moves), cells.MAX_MOVES)
        for index in range(self.allowed_count):
            self.allowed[index] = moves[index]

    def plant(self) -> tuple[int, int]:
        record = self.table.find(self.guide.board.key())
        self.table.proof[record] = marks.UNPROVED  # An earlier search's proof may name no move.
        return self.set_root(marks.NO_NODE, record)

    def read_root(self, effort: int) -> None:
        """Look for a forced win, or for a shorter one than is known, and put it in the graph."""
        self.guide.rewind()
        self.depth, self.stranded = 0, False
        root = self.records[0]
        known = -self.table.proof[root] - 1
        if known < 0 and self.is_solved():
            return
        plies = self.guide.read_win(effort, known - 2 if known > 0 else ANY_LENGTH)
        edge = self.edge_for(root, self.guide.moves[0]) if plies else marks.NO_NODE
        if edge != marks.NO_NODE:
            self.step(edge)
            self.pool.busy[edge] = False
            if not self.stranded:
                self.table.visits[self.records[1]] += 1
                self.settle(self.records[1], plies)
                self.table.visits[root] += 1
                self.reconsider(root, False)

    def edge_for(self, record: int, move: int) -> int:
        """The edge of `move`, widening until there is one."""
        edge = self.table.first_child[record]
        while edge != marks.NO_NODE and self.pool.move[edge] != move:
            edge = self.pool.sibling[edge]
        complete = (
            self.table.first_child[record] != marks.NO_NODE and self.table.untried[record] == 0
        )
        if edge != marks.NO_NODE or complete or not self.pool.has_room(cells.MAX_MOVES):
            return edge
        self.add_children(record)
        return self.edge_for(record, move)

    def first_child(self, node: int, record: int) -> int:
        return self.table.first_child[record]

    def visits(self, node: int) -> int:
        return self.pool.visits[node]

    def proof(self, record: int) -> int:
        return self.table.proof[record]

    def is_solved(self) -> bool:
        return self.table.proof[self.records[0]] != marks.UNPROVED

    def is_settled(self) -> bool:
        """The root is never settled: it needs a move, not just a verdict."""
        return self.depth > 0 and self.table.proof[self.records[self.depth]] != marks.UNPROVED

    def choose_child(self) -> int:
        if self.is_settled():
            return marks.NO_NODE
        parent = self.records[self.depth]
        if self.table.visits[parent] == self.reading_after and self.wins_by_force(parent):
            return marks.NO_NODE
        child = self.chosen[self.depth]
        if self.keeps_to(parent, child):
            self.chosen_for[self.depth] -= 1
        else:
            child = self.most_urgent(parent)
            self.chosen_at[self.depth], self.chosen[self.depth] = parent, child
            self.chosen_for[self.depth] = 0
            if child != marks.NO_NODE and self.pool.record[child] != marks.NO_RECORD:
                visits = min(self.pool.visits[child], LOYAL_UP_TO)
                self.chosen_for[self.depth] = int(LOYALTY * visits)
        if self.depth == 0 or self.depth == self.foregone:
            self.foregone = self.depth + native.one_if(self.chosen_for[self.depth] > 0)
        return child

    def keeps_to(self, parent: int, child: int) -> bool:
        if self.chosen_for[self.depth] == 0 or self.chosen_at[self.depth] != parent:
            return False
        if self.table.proof[self.pool.record[child]] != marks.UNPROVED:
            return False
        return not self.guide.board.repeats(self.pool.move[child])

    def most_urgent(self, parent: int) -> int:
        """The largest value + exploration * prior * sqrt(N(parent)) / (1 + N(edge))."""
        urge = self.exploration * native.sqrt(self.table.visits[parent] + 1)
        untried_value = self.value_to_move(parent) - self.first_play
        best, best_score = marks.NO_NODE, -1e9
        seen, all_tried = 0, True
        child = self.table.first_child[parent]
        while child != marks.NO_NODE:
            seen += 1
            visits = self.pool.visits[child]
            record = self.pool.record[child]
            value = untried_value
            if record != marks.NO_RECORD:
                if self.table.proof[record] != marks.UNPROVED:
                    child = self.pool.sibling[child]
                    continue
                value = self.table.mean[record] / (1.0 * marks.ONE)
            if self.uses_amaf:
                value = self.amaf.blend(child, value, visits)
            if self.pool.busy[child]:
                value *= visits / (visits + VIRTUAL_LOSSES)
            score = value + urge * self.pool.prior[child] / (1 + visits)
            # Superko depends on the path, so legality is never taken from the graph.
            if score > best_score and not self.guide.board.repeats(self.pool.move[child]):
                best, best_score = child, score
            if visits == 0:
                all_tried = False
                if not self.uses_amaf and best != marks.NO_NODE:
                    return best  # The rest are untried too, and have smaller priors.
            child = self.pool.sibling[child]
        outgrown = all_tried or self.table.visits[parent] > WIDENING * seen * seen
        if outgrown and self.table.untried[parent] > 0 and self.pool.has_room(cells.MAX_MOVES):
            return marks.NO_NODE
        return best

    def wins_by_force(self, record: int) -> bool:
        """Read a position that has drawn visits. A win here refutes the move that led here."""
        if self.depth == 0 or self.reading_effort == 0:
            return False
        plies = self.guide.read_win(self.reading_effort, ANY_LENGTH)
        if plies:
            self.settle(record, -plies - 1)
        return plies > 0

    def value_to_move(self, record: int) -> float:
        value = self.table.value(record)
        return value if self.movers[self.depth] == self.guide.board.to_move else 1 - value

    def step(self, child: int) -> None:
        self.pool.visits[child] += 1
        self.pool.busy[child] = self.has_company
        Walker.step(self, child)
        if self.stranded:
            self.pool.busy[child] = False

    def grow(self) -> None:
        record = self.records[self.depth]
        if self.is_settled() or not self.pool.has_room(cells.MAX_MOVES):
            return
        if self.table.first_child[record] == marks.NO_NODE:
            if self.depth > 0 and self.table.leaf_visits[record] < self.expand_after:
                return
        elif self.table.untried[record] == 0:
            return
        self.add_children(record)
        child = self.choose_child()
        if child != marks.NO_NODE:
            self.step(child)

    def add_children(self, record: int) -> None:
        """Append the best of the moves not yet listed, in falling order of prior."""
        last = self.table.first_child[record]
        listed = 0
        if last != marks.NO_NODE:
            listed = 1
            while self.pool.sibling[last] != marks.NO_NODE:
                last = self.pool.sibling[last]
                listed += 1
        total = self.list_moves()
        self.guide.weigh_moves(total)
        count = self.drop_listed(total, self.table.first_child[record]) if listed else total
        batch = min(count, max(self.width, listed))
        first = self.pool.take(batch) if batch else marks.NO_NODE
        if first == marks.NO_NODE:
            self.table.untried[record] = count
            return
        for index in range(batch):
            best = self.likeliest(count - index)
            self.fill_edge(first + index, self.guide.moves[best], self.guide.priors[best], total)
            self.guide.moves[best] = self.guide.moves[count - index - 1]
            self.guide.priors[best] = self.guide.priors[count - index - 1]
        self.pool.sibling[first + batch - 1] = marks.NO_NODE
        # In this order, no other thread can take an unfinished list for a complete one.
        if listed:
            if native.replace(self.pool.sibling, last, marks.NO_NODE, first):
                self.table.untried[record] = count - batch
        else:
            self.table.untried[record] = count - batch
            native.replace(self.table.first_child, record, marks.NO_NODE, first)

    def list_moves(self) -> int:
        count = self.guide.list_moves()
        if self.depth > 0 or self.allowed_count == 0:
            return count
        for index in range(self.allowed_count):
            self.guide.moves[index] = self.allowed[index]
        return self.allowed_count

    def likeliest(self, count: int) -> int:
        best, best_prior = 0, -1.0
        for index in range(count):
            if self.guide.priors[index] > best_prior:
                best, best_prior = index, self.guide.priors[index]
        return best

    def fill_edge(self, edge: int, move: int, prior: float, rivals: int) -> None:
        self.pool.move[edge] = move
        self.pool.prior[edge] = prior
        self.pool.visits[edge] = 0
        self.pool.busy[edge] = False
        self.pool.record[edge] = marks.NO_RECORD
        self.pool.sibling[edge] = edge + 1
        if self.uses_amaf:
            odds = native.sqrt(prior * rivals)  # Even for a move of average promise.
            self.pool.amaf_visits[edge] = self.amaf_prior
            self.pool.amaf_mean[edge] = odds / (1 + odds)

    def simulate(self) -> float:
        record = self.records[self.depth]
        self.evaluated = False
        if not self.stranded:
            if self.depth > 0 and self.table.visits[record] == 0:
                proof = self.guide.prove()
                if proof != marks.UNPROVED:
                    self.settle(record, proof)
            if self.is_settled() or (self.repeatable and self.table.leaf_visits[record] > 0):
                value = self.table.value(record)
                return value if self.movers[self.depth] == cells.BLACK else 1 - value
        self.evaluated = True
        reward = self.guide.evaluate()
        if self.uses_amaf:
            self.amaf.read_playout(self.guide, self.leaf_to_move)
        return reward

    def learn(self, depth: int, reward: float) -> None:
        record = self.records[depth]
        self.table.visits[record] += 1
        if depth > 0:
            self.pool.busy[self.nodes[depth]] = False
        if depth == self.depth and self.evaluated:
            self.table.add_leaf_reward(record, reward)
        chooser = self.movers[depth + 1] if depth < self.depth else self.leaf_to_move
        same_player = chooser == self.movers[depth]
        if self.uses_amaf and self.evaluated and not self.stranded:
            if depth < self.depth:
                self.amaf.note(self.pool.move[self.nodes[depth + 1]], chooser)
            gain = reward if same_player else 1 - reward
            self.amaf.credit(self.table.first_child[record], chooser, gain)
        # A value that no choice is about to use can wait, but a proof cannot.
        can_wait = (
            depth < self.foregone and self.table.proof[self.records[depth + 1]] == marks.UNPROVED
        )
        if not can_wait and self.table.proof[record] == marks.UNPROVED:
            self.reconsider(record, same_player)

    def reconsider(self, record: int, same_player: bool) -> None:
        """Work out a position's value, and perhaps a proof, from its children's."""
        visits, total = 0.0, 0.0
        shortest_win, longest_loss = 0, 0
        child = self.table.first_child[record]
        all_lost = child != marks.NO_NODE and self.table.untried[record] == 0
        while child != marks.NO_NODE:
            after = self.pool.record[child]
            if after == marks.NO_RECORD:
                all_lost = False
            elif self.table.proof[after] < 0:
                longest_loss = max(longest_loss, -self.table.proof[after])
            elif self.table.proof[after] > 0:
                if shortest_win == 0 or self.table.proof[after] < shortest_win:
                    shortest_win = self.table.proof[after]
            else:
                all_lost = False
                if self.table.visits[after] > 0:
                    visits += self.pool.visits[child]
                    total += 1.0 * self.pool.visits[child] * self.table.mean[after]
            child = self.pool.sibling[child]
        if shortest_win or all_lost:
            proof = shortest_win + 1 if shortest_win else -longest_loss - 1
            self.settle(record, proof if same_player else -proof)
            return
        if not same_player:
            total = visits * marks.ONE - total
        visits += self.table.leaf_visits[record]
        total += 1.0 * self.table.leaf_visits[record] * self.table.leaf_mean[record]
        if visits > 0:
            self.table.mean[record] = int(total / visits)

    def settle(self, record: int, proof: int) -> None:
        self.table.mean[record] = marks.ONE if proof > 0 else 0
        self.table.proof[record] = proof
