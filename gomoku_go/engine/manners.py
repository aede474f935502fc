"""When to pass and when to resign at Go. A search that seeks only the win knows neither."""

from gomoku_go.engine.snapshot import Candidate, Decision, Snapshot
from gomoku_go.games.go.counting import count
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Point
from gomoku_go.knowledge.go import status
from gomoku_go.knowledge.go.forecast import forecast

_CLEAR = 0.5  # Ownership beyond which a point is taken to be decided.
_CLEAR_AFTER_PASS = 0.1  # An opponent who passes agrees that the walls are finished.
_HOPELESS = 0.04
_VISITS_TO_RESIGN = 1000
_AFFORDABLE = 0.05  # The winning chances that good manners may cost.


def decide(position: Position, snapshot: Snapshot, seed: int) -> Decision:
    best = snapshot.candidates[0]
    well_under_way = len(position.stones) > position.rules.size**2 / 4
    if not (well_under_way or position.passes or best.point is None):
        return Decision(best.point, resigns=False, snapshot=snapshot)
    open_points = _open_points(position, seed)
    if not open_points:
        return Decision(None, resigns=False, snapshot=snapshot)
    useful = (c for c in snapshot.candidates if c.point in open_points and _affordable(c, best))
    hopeless = best.win_rate < _HOPELESS and snapshot.visits >= _VISITS_TO_RESIGN
    return Decision(next(useful, best).point, hopeless and well_under_way, snapshot)


def _affordable(candidate: Candidate, best: Candidate) -> bool:
    return candidate.win_rate >= best.win_rate - _AFFORDABLE


def _open_points(position: Position, seed: int) -> set[Point]:
    """The points that a count now would give to nobody, or to someone who may not keep them."""
    owners = forecast(position, 300, seed)
    dead = status.dead_stones(position, owners)
    clear = _CLEAR_AFTER_PASS if position.passes else _CLEAR
    counted = {**position.stones, **count(position, dead).territory}
    return {
        point
        for point in owners.ownership
        if point not in counted or owners.share(point, counted[point]) < clear
    }
