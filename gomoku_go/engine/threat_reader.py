"""Answers the threat questions with proofs.

Each is searched in rounds of growing effort, so there is an answer whenever it is stopped, and a
better one later.
"""

import time
from collections.abc import Callable
from itertools import count
from typing import cast

from gomoku_go.engine.errors import EngineError
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import as_engine_errors
from gomoku_go.engine.root_solver import proof_table
from gomoku_go.engine.threat_questions import Finding, ProvedWin, ThreatAnswer, ThreatQuestion
from gomoku_go.evaluation.gomoku.proof_table import ProofTable
from gomoku_go.evaluation.gomoku.solver import ANY_LENGTH, Solver, Steps, Win, finished
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Point
from gomoku_go.support.i18n import _

_MOVES_A_PLAYOUT = 8  # The solver makes about so many in the time of one of the tree's playouts.
_FIRST_EFFORT, _GROWTH = 500, 3  # In moves made, for each search of a round.
_THREAT_EFFORT = 16  # The threat gets so many times as much as one defence.
_REPORT_SECONDS = 0.1


class ThreatReader:
    """It keeps its proofs, so later questions about the same game are quicker."""

    def __init__(self, options: EngineOptions) -> None:
        """Of the options it reads the time, the playouts and the memory."""
        self.options = options
        self._table: ProofTable | None = None
        self._table_serves: object = None

    def forced_win(self, position: Position, effort: int) -> Finding:
        """A single round for the side to move, of some `effort` moves for each of its searches."""
        reading = _Reading(self._solvers(position, position.to_move))
        finished(reading.deepen(effort))
        return reading.finding

    @as_engine_errors()
    def answer(
        self,
        question: ThreatQuestion,
        position: Position,
        watch: Callable[[ThreatAnswer], None] | None = None,
        should_stop: Callable[[], bool] = lambda: False,
    ) -> ThreatAnswer:
        """`watch` is called about ten times a second, and `should_stop` far more often."""
        attacker = position.to_move if question is ThreatQuestion.WIN else position.to_move.opponent
        main = _Reading(self._solvers(position, attacker, to_move=attacker))
        replies = self._solvers(position, attacker) if question is ThreatQuestion.DEFENCES else None
        defences = _readings_after_each_move(position, replies) if replies else {}
        started = next_report = time.perf_counter()

        def work() -> int:
            return main.solvers.work + (replies.work if replies else 0)

        def progress() -> float:
            of_time = (time.perf_counter() - started) / max(self.options.time_limit, 1e-6)
            return min(1.0, max(of_time, work() / (_MOVES_A_PLAYOUT * self.options.playout_limit)))

        def report() -> ThreatAnswer:
            tried = {at: each.finding for at, each in defences.items() if each.is_tried(main)}
            untried, seconds = len(defences) - len(tried), time.perf_counter() - started
            return ThreatAnswer(question, main.finding, tried, untried, progress(), work(), seconds)

        for _step in _rounds(main, list(defences.values())):
            if progress() == 1 or should_stop():
                break
            if watch and time.perf_counter() >= next_report:
                next_report = time.perf_counter() + _REPORT_SECONDS
                watch(report())
        return report()

    def _solvers(
        self, position: Position, attacker: Colour, to_move: Colour | None = None
    ) -> "_Solvers":
        if position.rules.game is not Game.GOMOKU:
            raise EngineError(_("Only gomoku has forced wins to look for."))
        if position.outcome:
            raise EngineError(_("The game is over."))
        if not self._table or self._table_serves != position.rules:
            self._table, self._table_serves = proof_table(self.options), position.rules
        self._table.make_room()
        board = position.with_turn(to_move or position.to_move).board()
        return _Solvers(cast("GomokuBoard", board), attacker, self._table)


class _Solvers:
    def __init__(self, board: GomokuBoard, attacker: Colour, table: ProofTable) -> None:
        self.board = board
        self.attacker = attacker
        self.by_fours = Solver(board, attacker, table, fours_only=True)
        self.by_threats = Solver(board, attacker, table)

    @property
    def work(self) -> int:
        return self.by_fours.search.work + self.by_threats.search.work


class _Reading:
    """What is known so far of the attacker's win, at once or after the defender's `reply`.

    At once, a VCF is preferred to a quicker VCT. After a reply only the length matters.
    """

    def __init__(self, solvers: _Solvers, reply: int | None = None) -> None:
        self.solvers = solvers
        self.finding = Finding()
        self._is_searched = self._has_met_threat = False
        self.win: Win | None = None
        self._moves = [reply] if reply else []
        self._by_fours = False
        self._may_have_fours = not reply

    def settle(self) -> None:
        """The reply has ended the game."""
        self.finding = Finding(is_final=True)

    def is_tried(self, threat: "_Reading") -> bool:
        """A search from before the `threat` was found was too short to show that a reply holds."""
        if self.win or self.finding.is_final:
            return True
        return self._has_met_threat if threat.win else self._is_searched

    def deepen(self, effort: int, threat: "_Reading | None" = None) -> Steps[None]:
        """A reply most often fails to the `threat` as it stood, so that is tried first."""
        if self._may_have_fours and not self._by_fours:
            yield from self._seek(self.solvers.by_fours, effort)
            self._may_have_fours = not self.solvers.by_fours.is_refuted
        solver = self.solvers.by_fours if self._by_fours else self.solvers.by_threats
        if threat and threat.win and not (self.win or self._has_met_threat):
            yield from self._seek(solver, effort, threat.win.plies)
        if not self.win:
            yield from self._seek(solver, effort)
        if self.win:
            yield from self._shorten(solver, self.win, effort)
        else:
            self.finding = Finding(is_final=solver.is_refuted)
        self._is_searched, self._has_met_threat = True, bool(threat and threat.win)

    def _seek(self, solver: Solver, effort: int, within: int = ANY_LENGTH) -> Steps[None]:
        if win := (yield from solver.find(self._moves, within, effort, is_aside=bool(self._moves))):
            self._by_fours = solver is self.solvers.by_fours
            self._keep(solver, win, finished(solver.line(win, self._moves)))

    def _shorten(self, solver: Solver, win: Win, effort: int) -> Steps[None]:
        shorter = yield from solver.shorten(win, self._moves, effort)
        if solver.is_refuted:
            line = yield from solver.line(shorter, self._moves, effort)
            self._keep(solver, shorter, line, is_shortest=True)
        elif shorter != win:
            self._keep(solver, shorter, finished(solver.line(shorter, self._moves)))

    def _keep(self, solver: Solver, win: Win, line: list[int], is_shortest: bool = False) -> None:
        points = tuple(map(self.solvers.board.point, line[len(self._moves) :]))
        moves, by_fours = (win.plies + 1) // 2, solver is self.solvers.by_fours
        proved = ProvedWin(self.solvers.attacker, moves, by_fours, points, is_shortest)
        is_final = is_shortest and (by_fours or not self._may_have_fours)
        self.win, self.finding = win, Finding(proved, is_final)


def _readings_after_each_move(position: Position, solvers: _Solvers) -> dict[Point, _Reading]:
    size, readings = position.rules.size, {}
    for point in (Point(column, row) for row in range(size) for column in range(size)):
        if not position.refusal(point):
            readings[point] = _Reading(solvers, solvers.board.cell(point))
            if position.play(point).outcome:
                readings[point].settle()
    return readings


def _rounds(main: _Reading, defences: list[_Reading]) -> Steps[None]:
    for number in count():
        effort = _FIRST_EFFORT * _GROWTH**number
        if not main.finding.is_final:
            yield from main.deepen(_THREAT_EFFORT * effort)
        for defence in defences:
            if not defence.finding.is_final:
                yield from defence.deepen(effort, main)
                yield
        if all(reading.finding.is_final for reading in (main, *defences)):
            return
        yield
