"""The threat solver's part in choosing a move at gomoku.

It takes turns with the tree search, and puts what it proves in the graph. It looks for a win, and
for the opponent's win after the move that the tree likes best. The turns are counted in
iterations and in moves made, never in seconds, so that a seeded search repeats.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from gomoku_go.engine.options import EngineOptions
from gomoku_go.evaluation.gomoku.proof_table import ProofTable
from gomoku_go.evaluation.gomoku.solver import ANY_LENGTH, Solver, Steps, finished
from gomoku_go.games import cells
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Rule
from gomoku_go.search.search import Branch, Search
from gomoku_go.support.headroom import MEGABYTE, headroom

# How many moves the solver may make for each iteration of the tree, which takes as long as about 8.
_USUAL_RATE, _KEEN_RATE, _MOST_RATE = 0.45, 3.0, 12.0
_CHECK_RATE = 0.18  # The part of that which goes to refuting the move about to be played.
_RENJU_CHECK_RATE = 2.5  # So much more, since the network is slow to see wins on forbidden points.
# The rate rises to the most between these distances of the win rate from a half.
_EVEN, _DECIDED = 0.15, 0.45
# It is keen for its first moves, which find most wins, and while the proof number is small. So it
# is in a position that was set up, which is often a composed puzzle that the network misjudges.
_FIRST_WORK, _NEAR_PROOF = 16_000, 40
_FIRST_TURN, _MOST_BETWEEN_TURNS = 64, 4096  # In iterations.
_SHORTENING_RATE, _LEAST_SHORTENING, _MOST_SHORTENING = 8, 2000, 100_000
_STEPS_AT_A_TIME = 4
_MEMORY_SHARE, _LEAST_MEMORY, _MOST_MEMORY = 1 / 16, MEGABYTE // 16, 64 * MEGABYTE


def proof_table(options: EngineOptions) -> ProofTable:
    with suppress(MemoryError), headroom():
        return ProofTable(min(int(options.memory * MEGABYTE * _MEMORY_SHARE), _MOST_MEMORY))
    return ProofTable(_LEAST_MEMORY)


def _rate(lead: float) -> float:
    """For the search for a side's win, when its win rate is `lead` above a half."""
    keenness = min(max((lead - _EVEN) / (_DECIDED - _EVEN), 0), 1)
    return _USUAL_RATE + keenness**2 * (_MOST_RATE - _USUAL_RATE)


class _Promise(NamedTuple):
    """With these stones and any reply on the board, there is a win in so many plies."""

    stones: dict[int, int]
    plies: int


class SolverMemory:
    """What lasts from move to move: the proofs, and how long the win in hand may take."""

    def __init__(self) -> None:
        self._table: ProofTable | None = None
        self._table_serves: object = None
        self._promise: _Promise | None = None

    def solver_for(
        self, position: Position, search: Search, options: EngineOptions
    ) -> "RootSolver | None":
        """Only a graph search of gomoku at full strength gets one."""
        board = position.board()
        is_full = options.algorithm.is_graph and not options.is_weakened
        if not (is_full and isinstance(board, GomokuBoard)):
            return None
        purpose = board.size, board.rule, options.memory
        if not self._table or self._table_serves != purpose:
            self._table, self._table_serves, self._promise = proof_table(options), purpose, None
        if not self.promised(board):
            self._table.make_room()
        is_set_up = bool(position.setup) and not position.moves
        return RootSolver(board, search, self._table, self, options.playout_limit, is_set_up)

    def promise(self, board: GomokuBoard, win: Branch) -> None:
        self._promise = _Promise(board.stones() | {win.move: board.to_move}, win.proof - 2)

    def promised(self, board: GomokuBoard) -> int:
        """The plies within which the last move promised a win here, or 0."""
        if not self._promise:
            return 0
        replies = board.stones().items() ^ self._promise.stones.items()
        follows = [colour for _cell, colour in replies] == [cells.BOTH - board.to_move]
        return self._promise.plies if follows else 0


class _Task:
    """A search in progress, and how many more moves it may make for now."""

    def __init__(self, solver: Solver, steps: Iterator[None]) -> None:
        self.solver = solver
        self.credit = 0.0
        self.is_open = True
        self._steps = steps

    def step(self) -> None:
        before = self.solver.search.work
        self.is_open = next(self._steps, False) is None
        self.credit -= max(self.solver.search.work - before, 1)


class RootSolver:
    def __init__(
        self,
        board: GomokuBoard,
        search: Search,
        table: ProofTable,
        memory: SolverMemory,
        playouts: int,
        is_set_up: bool,
    ) -> None:
        self._board = board
        self._search = search
        self._table = table
        self._memory = memory
        self._is_set_up = is_set_up
        self._shortening = min(_LEAST_SHORTENING + _SHORTENING_RATE * playouts, _MOST_SHORTENING)
        self._lines: dict[tuple[int, int], list[int]] = {}
        # Alone, a long run of fours is found far sooner than among all the threats.
        self._by_fours = Solver(board, board.to_move, table, fours_only=True)
        self._by_threats = Solver(board, board.to_move, table)
        self._attacks = self._attack(ANY_LENGTH, 0)
        self._checks: dict[int, _Task] = {}
        self._last_turn = 0
        self._is_shortening = False
        self.next_turn = _FIRST_TURN
        """After how many iterations the tree search has to pause for `take_stock`."""

    @property
    def is_due(self) -> bool:
        return self._due() is not None

    @property
    def work(self) -> int:
        return sum(task.solver.search.work for task in self._tasks())

    @property
    def depth(self) -> int:
        return max(task.solver.search.deepest for task in self._tasks())

    def line(self, branch: Branch) -> list[int] | None:
        """The whole line, if the branch's proof is the solver's."""
        return self._lines.get((branch.move, branch.proof))

    def recall_win(self) -> None:
        """Before the tree search: take up the win that the last move promised."""
        known = self._search.branches(most=1)
        promised = self._memory.promised(self._board)
        if known and 0 < known[0].proof <= (promised or ANY_LENGTH):
            self._search.add_proof(known[0].move, known[0].proof)
        else:
            credit = _MOST_SHORTENING if promised else _LEAST_SHORTENING
            self._attacks = self._attack(promised or ANY_LENGTH, credit)
            self.advance()
        self.take_stock()

    def advance(self) -> None:
        """Work for a few milliseconds."""
        for _ in range(_STEPS_AT_A_TIME):
            if task := self._due():
                task.step()

    def take_stock(self) -> None:
        """Give the solver its turn if the time has come, or a win is there to be shortened."""
        if self._search.solved:
            best = self._search.branches(most=1)[0]
            if best.proof > 0:
                self._memory.promise(self._board, best)
            if not self._is_shortening:
                self._is_shortening = True
                self._attacks = self._attack(best.proof - 2, self._shortening)
        elif self._search.iterations >= self.next_turn:
            iterations = self._search.iterations
            self._give_credit(iterations - self._last_turn)
            self._last_turn = iterations
            self.next_turn = iterations + min(iterations // 2, _MOST_BETWEEN_TURNS)

    def close(self) -> None:
        """Its tasks refer back to it, which would keep the tables until a garbage collection."""
        self._attacks, self._checks = [], {}

    def _give_credit(self, iterations: int) -> None:
        (best,) = self._search.branches(most=1)
        lead = self._search.win_rate(best) - 0.5
        search = self._by_threats.search
        is_keen = search.work < _FIRST_WORK or search.root_proof < _NEAR_PROOF or self._is_set_up
        rate = max(_rate(lead), _KEEN_RATE if is_keen else 0)
        loss_rate = min(_rate(-lead), _KEEN_RATE)
        rate = max(rate, loss_rate)  # In a lost game, a forced win may be the only way out.
        attacks = [task for task in self._attacks if task.is_open]
        for task in attacks:
            task.credit += iterations * (rate - _CHECK_RATE) / len(attacks)
        if best.proof:
            return
        if best.move not in self._checks:
            solver = Solver(self._board, cells.BOTH - self._board.to_move, self._table)
            self._checks[best.move] = _Task(solver, self._seek_loss(solver, best.move))
        spare = loss_rate - _USUAL_RATE + _CHECK_RATE if attacks else loss_rate
        extra = _RENJU_CHECK_RATE if self._board.rule is Rule.RENJU else 0
        self._checks[best.move].credit += iterations * (spare + extra)

    def _tasks(self) -> list[_Task]:
        return [*self._attacks, *self._checks.values()]

    def _due(self) -> _Task | None:
        tasks = self._attacks if self._search.solved else self._tasks()
        due = [task for task in tasks if task.is_open and task.credit > 0]
        return max(due, key=lambda task: task.credit, default=None)

    def _attack(self, within: int, credit: float) -> list[_Task]:
        solvers = self._by_threats, self._by_fours
        tasks = [_Task(solver, self._seek_wins(solver, within)) for solver in solvers]
        for task in tasks:
            task.credit, task.is_open = credit, within > 0
        return tasks

    def _seek_wins(self, solver: Solver, within: int) -> Steps[None]:
        """Each is shorter than the one before."""
        while win := (yield from solver.find(within=within)):
            known = self._search.branches(most=1)
            if not (known and 0 < known[0].proof <= win.plies):
                self._record(finished(solver.line(win)), win.plies)
            within = self._search.branches(most=1)[0].proof - 2
            yield

    def _seek_loss(self, solver: Solver, move: int) -> Steps[None]:
        if win := (yield from solver.find([move])):
            win = yield from solver.shorten(win, [move], _LEAST_SHORTENING)
            self._record(finished(solver.line(win, [move])), -win.plies - 1)

    def _record(self, line: list[int], proof: int) -> None:
        self._lines[line[0], proof] = line
        self._search.add_proof(line[0], proof)
