"""Two moves at Go compared by who is expected to own each point after them."""

from collections.abc import Mapping, Set
from math import dist
from statistics import fmean
from typing import NamedTuple

from gomoku_go.evaluation.go.chains import chains_of
from gomoku_go.explain.continuation import (
    Comparison,
    Continuation,
    annotated,
    names_for,
    paragraph,
)
from gomoku_go.explain.go_reasons import tactic_of
from gomoku_go.games.go.counting import neighbours
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.support.i18n import _, ngettext

# In ownership, which runs from -1 to 1.
_FATE_CHANGES = 0.5
_SETTLED = 0.4  # The point goes that way seven times in ten.
_CHANGES_HANDS = 0.2

_REACH, _ADJOINING = 3.0, 2.3  # In lines. The second takes in a knight's move.
_LEAST_SWING = 1.5  # Points.
_EXPLAINS, _OUTWEIGHS = 0.4, 1.3  # Of the whole difference between the moves.

_Shares = Mapping[Point, float]
"""Ownership as one side sees it."""


class _Fate(NamedTuple):
    """Stones that are much safer after one move than after the other."""

    stones: frozenset[Point]
    die: bool
    """After the one. Otherwise they are only in danger."""
    live: bool
    """After the other."""


def compare(position: Position, worse: Continuation, better: Continuation) -> Comparison:
    """It speaks of one thing: the larger group at stake, or else the territory."""
    us, them = position.to_move, position.to_move.opponent
    bad, good = names_for(position, worse), names_for(position, better)
    ours, theirs = _fate(position, us, better, worse), _fate(position, them, worse, better)
    area, swing = _area_lost(position, worse, better)
    dying = frozenset[Point]().union(*(fate.stones for fate in (ours, theirs) if fate.die))

    harm = merit = ""
    subject: frozenset[Point] = area
    if ours.stones and len(ours.stones) >= len(theirs.stones):
        subject, (harm, merit) = ours.stones, _of_our_stones(ours)
    elif theirs.stones:
        subject, (harm, merit) = theirs.stones, _of_their_stones(theirs)
    elif area:
        harm, merit = _of_ground(swing, _points_between(worse, better, us))
    if subject:
        where = _where(subject, position)
        blanks = {"count": str(len(subject)), "where": where, "points": f"{swing:.0f}"}
        bad, good = bad | blanks, good | blanks
    if not ours.stones and worse.point and _shares(worse, us).get(worse.point, 0) <= -_SETTLED:
        harm = paragraph(_("The stone at {move} is not expected to live."), harm)
    reply = _("{opponent}'s reply, {reply}").format(**bad)
    punishment = annotated(reply, _tactic(position.play(worse.point), worse.reply))
    return Comparison(
        paragraph(harm.format(**bad), punishment),
        paragraph(annotated(good["move"], _tactic(position, better.point)), merit.format(**good)),
        ours.stones,
        theirs.stones,
        dying,
        area,
    )


def _tactic(position: Position, point: Point | None) -> str | None:
    return tactic_of(position, point) if point and not position.refusal(point) else None


def _shares(move: Continuation, colour: Colour) -> _Shares:
    estimate = move.search.estimate if move.search else None
    return {at: estimate.share(at, colour) for at in estimate.ownership} if estimate else {}


def _fate(position: Position, owner: Colour, safe: Continuation, risky: Continuation) -> _Fate:
    """Of the chains that die, or if none does, of those in danger."""
    safer, riskier = _shares(safe, owner), _shares(risky, owner)

    def mean(shares: _Shares, stones: Set[Point]) -> float:
        return fmean(shares[stone] for stone in stones)

    chains = [chain.stones for chain in chains_of(position, owner) if safer and riskier]
    chains = [
        stones
        for stones in chains
        if mean(safer, stones) - mean(riskier, stones) >= _FATE_CHANGES
        and mean(riskier, stones) < _SETTLED
    ]
    chains = _near_the_moves(chains, safe, risky)
    dying = [stones for stones in chains if mean(riskier, stones) <= -_SETTLED]
    stones = frozenset[Point]().union(*(dying or chains))
    return _Fate(stones, bool(dying), bool(stones) and mean(safer, stones) >= _SETTLED)


def _near_the_moves(groups: list[frozenset[Point]], *moves: Continuation) -> list[frozenset[Point]]:
    """Those within reach of the moves or their replies, and those that adjoin one that is.

    Two short searches also disagree about unsettled groups that neither move has to do with.
    """
    reach = [(point, _REACH) for move in moves for point in move.line[:2] if point]
    near: list[frozenset[Point]] = []
    for origin, most in reach:
        for group in groups:
            if group not in near and any(dist(origin, point) <= most for point in group):
                near.append(group)
                reach += [(point, _ADJOINING) for point in group]
    return near


def _points_between(worse: Continuation, better: Continuation, mover: Colour) -> float:
    low, high = (move.search.estimate if move.search else None for move in (worse, better))
    return high.lead_of(mover) - low.lead_of(mover) if low and high else 0


def _area_lost(
    position: Position, worse: Continuation, better: Continuation
) -> tuple[frozenset[Point], float]:
    """The empty points of the region where most changes hands, and how many points it is worth.

    There is none if it would explain only a small part of the loss.
    """
    low, high = _shares(worse, position.to_move), _shares(better, position.to_move)
    swings = {point: high[point] - low[point] for point in high.keys() & low.keys()}
    unseen = {point for point, swing in swings.items() if swing >= _CHANGES_HANDS}
    regions = []
    while unseen:
        region = [min(unseen)]
        unseen.remove(region[0])
        for point in region:
            touching = unseen.intersection(neighbours(point, position.rules.size))
            unseen -= touching
            region += touching
        regions.append(frozenset(region))
    regions = _near_the_moves(regions, worse, better)
    largest = max(regions, key=lambda region: sum(map(swings.__getitem__, region)), default=())
    swing = sum(swings[point] for point in largest)
    least = max(_LEAST_SWING, _EXPLAINS * _points_between(worse, better, position.to_move))
    return frozenset(largest if swing >= least else ()).difference(position.stones), swing


def _of_our_stones(fate: _Fate) -> tuple[str, str]:
    """The harm and the merit, with their blanks left."""
    count = len(fate.stones)
    die = ngettext(
        "After {move}, {mover}'s stone {where} dies.",
        "After {move}, {mover}'s {count} stones {where} die.",
        count,
    )
    may_die = ngettext(
        "After {move}, {mover}'s stone {where} is in danger.",
        "After {move}, {mover}'s {count} stones {where} are in danger.",
        count,
    )
    live = ngettext(
        "{move} keeps the stone {where} alive.",
        "{move} keeps the {count} stones {where} alive.",
        count,
    )
    may_live = ngettext(
        "{move} gives the stone {where} a chance to live.",
        "{move} gives the {count} stones {where} a chance to live.",
        count,
    )
    return die if fate.die else may_die, live if fate.live else may_live


def _of_their_stones(fate: _Fate) -> tuple[str, str]:
    count = len(fate.stones)
    spared = ngettext(
        "{move} misses an attack on {opponent}'s stone {where}.",
        "{move} misses an attack on {opponent}'s {count} stones {where}.",
        count,
    )
    die = ngettext(
        "After {move}, {opponent}'s stone {where} dies.",
        "After {move}, {opponent}'s {count} stones {where} die.",
        count,
    )
    may_die = ngettext(
        "{move} puts {opponent}'s stone {where} in danger.",
        "{move} puts {opponent}'s {count} stones {where} in danger.",
        count,
    )
    return spared, die if fate.die else may_die


def _of_ground(swing: float, whole_difference: float) -> tuple[str, str]:
    merit = _("{move} does about {points} points better {where}.")
    if swing > _OUTWEIGHS * whole_difference:
        merit = _("{move} does about {points} points better {where}, and gives up less elsewhere.")
    return _("After {move}, {opponent} gains ground {where}."), merit


def _where(points: Set[Point], position: Position) -> str:
    axes = zip(*points, strict=True)
    column, row = (int(3 * (fmean(axis) + 0.5) / position.rules.size) for axis in axes)
    return (
        (_("at the lower left"), _("at the bottom"), _("at the lower right")),
        (_("on the left"), _("in the centre"), _("on the right")),
        (_("at the upper left"), _("at the top"), _("at the upper right")),
    )[row][column]
