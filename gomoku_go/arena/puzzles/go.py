"""Finds Go's puzzles: chains whose fate depends on who moves first."""

import math
from collections.abc import Iterator, Sequence, Set
from hashlib import sha256
from itertools import accumulate, islice, pairwise
from statistics import fmean

from gomoku_go.arena.puzzles.enclosures import enclosures
from gomoku_go.arena.puzzles.games import PlayedGame
from gomoku_go.arena.puzzles.prediction import predict
from gomoku_go.evaluation.go.chains import Chain, chains_of
from gomoku_go.evaluation.go.fights import Fight, FightReader, liberties_of
from gomoku_go.games.go.counting import chain_at, neighbours
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point, Refusal
from gomoku_go.learn.puzzles.go import FightPuzzle
from gomoku_go.learn.puzzles.proved import Kind

_QUICK, _PROOF = 3_000, 60_000  # Efforts: to screen a position, and to prove it.
_FIRST_MOVE, _FIRST_ENCLOSURE = 10, 24
_FULLEST = 0.6  # Of the board. A fuller one is hard to read.
_LONGEST = {Kind.LADDER: 9, Kind.RACE: 6}  # The solver's moves, which are 5 for other kinds.
_MOST_ANSWERS = {Kind.CAPTURE: 1, Kind.NET: 3}
_RARE = frozenset({Kind.LADDER, Kind.NET, Kind.SNAPBACK})
_SHORTEST_LADDER = 9  # Plies.
_DEAD, _SAVED = -0.4, -0.1  # Ownership, as the chain's side sees it.
_MOST_REGRET = 4  # Points, by which the network may prefer another move.


def puzzles_in(game: PlayedGame, kinds: Set[Kind]) -> Iterator[FightPuzzle]:
    """The caller may take from `kinds` meanwhile."""
    positions = accumulate(game.moves, lambda at, move: at.after([move]), initial=game.start)
    seen: set[object] = set()
    for position in islice(positions, _FIRST_MOVE, None):
        if kinds - {Kind.LIFE} and len(position.stones) < _FULLEST * position.rules.size**2:
            yield from _captures(position, kinds, seen)
        if Kind.LIFE in kinds and len(position.moves) >= _FIRST_ENCLOSURE:
            for problem, fight in enclosures(position, seen):
                yield from _life_and_death(problem, fight, kinds)


def _captures(position: Position, kinds: Set[Kind], seen: set[object]) -> Iterator[FightPuzzle]:
    """Of either side's chains, as if their owner had played elsewhere.

    The rarer kinds are also sought after a move against the chain that went unanswered.
    """
    for colour in Colour:
        for chain in chains_of(position, colour):
            if len(chain.liberties) > 4 or chain in seen:
                continue
            seen.add(chain)
            turned = position.with_turn(colour.opponent)
            yield from _capture(turned, chain, kinds)
            yield from _net(turned, chain, kinds)
            for point in sorted(chain.liberties) if len(chain.liberties) == 3 else ():
                if kinds & _RARE and not turned.refusal(point):
                    pressed = turned.play(point).with_turn(colour.opponent)
                    shorter = Chain(chain.stones, chain.liberties - {point})
                    if pressed.prisoners(colour.opponent) == turned.prisoners(colour.opponent):
                        yield from _capture(pressed, shorter, kinds & _RARE)
                        yield from _net(pressed, shorter, kinds)


def _net(position: Position, chain: Chain, kinds: Set[Kind]) -> Iterator[FightPuzzle]:
    """Games seldom have one, so a net's shape is given its flanks, and the defender a breaker."""
    if Kind.NET not in kinds or len(chain.liberties) != 2:
        return
    (one, other), solver = sorted(chain.liberties), position.to_move
    corners = {Point(one.column, other.row), Point(other.column, one.row)}
    is_diagonal = abs(one.column - other.column) == abs(one.row - other.row) == 1
    if not is_diagonal or len(inner := corners & chain.stones) != 1:
        return
    (head,), (net,) = inner, corners - inner
    for liberty in (one, other):
        flank = Point(*(2 * near - far for near, far in zip(liberty, net, strict=True)))
        if not position.refusal(flank):
            position = position.play(flank).with_turn(solver)
    if head not in position.stones or len(liberties_of(position, head)) != 2:
        return
    reader = FightReader(Fight(head, solver), solver.opponent, 0, _QUICK)
    if position.refusal(net) or reader.read(position, net).winner is not solver:
        return
    for steps in (3, 2):
        breaker = Point(*(to + steps * (to - at) for at, to in zip(head, net, strict=True)))
        if Kind.NET in kinds and not (turned := position.with_turn(solver.opponent)).refusal(
            breaker
        ):
            yield from _capture(turned.play(breaker), chain, {Kind.NET})


def _capture(played: Position, chain: Chain, kinds: Set[Kind]) -> Iterator[FightPuzzle]:
    solver, fight = played.to_move, Fight(min(chain.stones), played.to_move)
    if (quiet := _screen(played, chain, kinds)) is None:
        return
    position = Position(played.rules, played.stones, solver)
    reader = FightReader(fight, solver.opponent, quiet + 1, _PROOF)
    answers = [point for point, _reading in islice(reader.answers(position), 4)]
    if not (0 < len(answers) <= 3 and _matters(position, chain, answers[0], kinds)):
        return
    line = reader.line(position, solver)
    kind = _kind(position, fight, line, quiet)
    if kind in kinds and len(answers) <= _MOST_ANSWERS.get(kind, 2):
        is_needed = FightReader(fight, solver.opponent).read(position, None).winner is not solver
        if is_needed and _is_natural(position, fight, line, kind):
            yield _puzzle(position, fight, line, kind, quiet)


def _screen(position: Position, chain: Chain, kinds: Set[Kind]) -> int | None:
    """The quiet moves that the capture takes, if it looks like one of the kinds."""
    stones, liberties, solver = len(chain.stones), len(chain.liberties), position.to_move
    quiet_moves = {
        Kind.CAPTURE: range(4 if liberties <= min(stones, 3) else 0),
        Kind.RACE: range(4 if liberties >= 2 and stones >= 3 else 0),
        Kind.NET: range(1, 2 if liberties == 2 else 0),
        Kind.LADDER: range(liberties == 2),
        Kind.SNAPBACK: range(Kind.SNAPBACK in kinds and _invites_throw_in(position, chain)),
    }
    fight = Fight(min(chain.stones), solver)
    if not (stop := max((quiet_moves[kind].stop for kind in kinds - {Kind.LIFE}), default=0)):
        return None
    reader = FightReader(fight, solver.opponent, stop - 1, _QUICK)
    reading = reader.read(position)
    likely = {kind for kind in kinds - {Kind.LIFE} if reading.quiet in quiet_moves[kind]}
    likely -= {Kind.LADDER} if reading.plies < _SHORTEST_LADDER else set()
    if reading.winner is not solver or not likely:
        return None
    reader.quiet = reading.quiet + 1
    if reader.read(position, None).winner is solver:
        return None
    return reading.quiet if likely != {Kind.RACE} or _is_race(position, fight) else None


def _invites_throw_in(position: Position, chain: Chain) -> bool:
    """Whether it has two liberties side by side, one of which has no other empty neighbour."""
    size, stones, colour = position.rules.size, position.stones, position.to_move.opponent
    return len(chain.liberties) == 2 <= len(chain.stones) and any(
        {near for near in neighbours(point, size) if stones.get(near) is not colour}
        == chain.liberties - {point}
        for point in chain.liberties
    )


def _life_and_death(problem: Position, fight: Fight, kinds: Set[Kind]) -> Iterator[FightPuzzle]:
    """Whoever moves first wins without a ko, and has just one way to."""
    sides = fight.attacker, fight.attacker.opponent
    for solver in sides:
        reading = FightReader(fight, solver.opponent, effort=_PROOF).read(problem.with_turn(solver))
        if reading.winner is not solver or not reading.is_sure:
            return
    for solver in sides[:: 1 if len(problem.stones) % 2 else -1]:
        position = Position(problem.rules, problem.stones, solver)
        reader = FightReader(fight, solver.opponent, effort=_PROOF)
        readings = [reader.read(position, point) for point in reader.nearby(position)]
        is_only = sum(each.winner is solver for each in readings) == 1
        if (
            Kind.LIFE in kinds
            and is_only
            and len(readings) > 2
            and all(r.is_sure for r in readings)
        ):
            line = reader.line(position, solver)
            if _is_natural(position, fight, line, Kind.LIFE):
                yield _puzzle(position, fight, line, Kind.LIFE, (len(readings) - 2) // 2)


def _kind(position: Position, fight: Fight, line: Sequence[Point], quiet: int) -> Kind:
    steps = list(accumulate(line, Position.play, initial=position))
    liberties = liberties_of(position, fight.target)
    if len(line) >= 3 and line[-1] == line[-3] and fight.target not in steps[-1].stones:
        taken = steps[-2].prisoners(steps[-3].to_move) - steps[-3].prisoners(steps[-3].to_move)
        if taken == 1:
            return Kind.SNAPBACK
    is_filling = len(line) >= 3 and len(set(line[::2]).difference(liberties)) <= 1
    if len(liberties) > 1 and is_filling and _is_race(position, fight):
        return Kind.RACE
    is_chase = all(len(liberties_of(at, fight.target)) == 1 for at in steps[1:-1:2])
    runs = [(to.column - at.column, to.row - at.row) for at, to in pairwise(line[1::2])]
    if is_chase and sum(one != other for one, other in pairwise(runs)) >= 2:
        return Kind.LADDER
    size = position.rules.size
    is_net = line and len(liberties) == 2 and set(liberties) <= {*neighbours(line[0], size)}
    return Kind.NET if is_net and quiet else Kind.CAPTURE


def _is_race(position: Position, fight: Fight) -> bool:
    """Whether the target would capture a neighbour of some size, were it to move first."""
    target, size = chain_at(position, fight.target), position.rules.size
    around = {near for stone in target for near in neighbours(stone, size)}
    for chain in chains_of(position, fight.attacker):
        is_rival = min(len(chain.stones), len(target)) >= 3 and 2 <= len(chain.liberties) <= 4
        if is_rival and chain.stones & around:
            counter = Fight(min(chain.stones), fight.attacker.opponent)
            reader = FightReader(counter, fight.attacker, quiet=2, effort=_QUICK)
            if reader.read(position, None).winner is counter.attacker:
                return True
    return False


def _is_natural(position: Position, fight: Fight, line: Sequence[Point], kind: Kind) -> bool:
    """Whether it is short, has no ko, and at each of the opponent's moves something is at stake."""
    if len(line) % 2 == 0 or len(line) > 2 * _LONGEST.get(kind, 5):
        return False
    steps = list(accumulate(line, Position.play, initial=position))
    is_trivial = kind is Kind.LIFE and fight.target not in steps[1].stones
    return not is_trivial and not any(map(_has_ko, steps))


def _has_ko(position: Position) -> bool:
    last = position.moves[-1].point if position.moves else None
    around = neighbours(last, position.rules.size) if last else ()
    return any(position.refusal(point) is Refusal.KO for point in around)


def _matters(position: Position, chain: Chain, answer: Point, kinds: Set[Kind]) -> bool:
    """Whether the network agrees that the move decides the chain's fate, and is worth playing."""
    left = predict(position.with_turn(position.to_move.opponent))
    if fmean(left.ownership[stone] for stone in chain.stones) < _SAVED:
        return False
    moved = predict(position.play(answer))
    is_dead = fmean(moved.ownership[stone] for stone in chain.stones) < _DEAD
    is_technique = kinds <= _RARE  # Which is worth knowing, even where a larger move waits.
    return is_dead and (is_technique or -moved.lead > predict(position).lead - _MOST_REGRET)


def _puzzle(
    position: Position, fight: Fight, line: tuple[Point, ...], kind: Kind, breadth: int
) -> FightPuzzle:
    """It is harder the longer and broader the reading, and the less the network expects it."""
    steps = list(accumulate(line, Position.play, initial=position))
    reader, surprise, sacrifices = FightReader(fight, position.to_move), 0.0, 0
    for before, move, after in zip(steps[::2], line[::2], steps[1::2], strict=True):
        policy = predict(before).policy
        surprise += math.log(sum(policy[each] for each in reader.nearby(before)) / policy[move])
        sacrifices += len(liberties_of(after, move)) == 1
    is_chase = not (breadth or sacrifices)
    length = len(line) // 2 * (55 if is_chase else 110)
    rating = 400 + length + 170 * breadth + 170 * min(sacrifices, 2)
    rating += round(min(surprise, 4) * (50 if is_chase else 110))
    rating += 3 * len(position.stones)
    stones = sorted((*point, int(colour)) for point, colour in position.stones.items())
    name = sha256(f"{stones} {int(position.to_move)} {fight.target}".encode()).hexdigest()[:8]
    return FightPuzzle(name, kind, round(rating, -1), position, line, fight)
