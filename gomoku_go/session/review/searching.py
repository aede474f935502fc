"""The searches and proofs that positions are judged by.

They are counted in playouts, never in seconds, so that a game is judged alike on every computer.
"""

from dataclasses import replace

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process.jobs import Job, analyse, read_threats
from gomoku_go.engine.snapshot import Candidate
from gomoku_go.engine.threat_questions import ProvedWin, ThreatAnswer, ThreatQuestion
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game
from gomoku_go.records.analysis import Analysis
from gomoku_go.session.players import on_spare_cores

_PLAYOUTS_A_THREAD = 64  # With fewer, the threads would only widen the search.
_WIN_SHARE, _DEFENCES_SHARE = 2, 10  # The solver's budgets, as multiples of the search's.
_AFTER_A_PROOF = 50
_LOSSES_KEPT = 40


def search(position: Position, playouts: int) -> Job[Analysis]:
    """At gomoku the solver comes first. If it finds a forced win, little is left to search."""
    win = None
    if position.rules.game is Game.GOMOKU:
        budget = EngineOptions(playouts=_WIN_SHARE * playouts)
        win = (yield from read_threats(ThreatQuestion.WIN, position, budget)).finding.win
    options = on_spare_cores(EngineOptions(playouts=_AFTER_A_PROOF if win else playouts))
    threads = max(1, min(options.threads, options.playout_limit // _PLAYOUTS_A_THREAD))
    decision = yield from analyse(position, replace(options, threads=threads))
    found = Analysis(position, decision.snapshot, decision, playouts)
    return with_win(found, win) if win else found


def with_win(found: Analysis, win: ProvedWin) -> Analysis:
    """`win` is that of the side to move."""
    return found.with_proofs(Candidate(win.line[0], 0, 1.0, win.line, 2 * win.moves - 1))


def find_defences(position: Position, playouts: int) -> Job[ThreatAnswer]:
    budget = EngineOptions(playouts=_DEFENCES_SHARE * playouts)
    return (yield from read_threats(ThreatQuestion.DEFENCES, position, budget))


def with_defences(found: Analysis, answer: ThreatAnswer) -> Analysis:
    """Proved lost, if each move fails to the solver or in a search of its own."""
    losses = []
    for point, finding in answer.defences.items():
        after = found.alternatives.get(point)
        if win := finding.win:
            losses.append(Candidate(point, 0, 0.0, (point, *win.line), -2 * win.moves))
        elif after and (reply := after.ranked[0]).wins_in:
            losses.append(Candidate(point, 0, 0.0, (point, *reply.line), -1 - reply.proof))
        else:
            return found
    if answer.untried or not losses:
        return found
    longest = sorted(losses, key=lambda candidate: candidate.proof)[:_LOSSES_KEPT]
    lost = replace(found, snapshot=replace(found.snapshot, candidates=tuple(longest)))
    return lost.with_proofs(*longest)
