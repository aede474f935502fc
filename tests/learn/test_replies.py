"""Whatever a lesson says of a reply must be so, by the solvers and readers of each game.

`python -m tests.learn.test_replies` tries every point, where the test takes a sample.
"""

from itertools import accumulate
from typing import NamedTuple

import pytest

from gomoku_go.evaluation.go.benson import Benson
from gomoku_go.evaluation.go.chains import chains_of, escapes_by, is_caught_by
from gomoku_go.evaluation.go.fights import Fight, FightReader
from gomoku_go.evaluation.gomoku import exhaustive
from gomoku_go.evaluation.gomoku.proof_table import ProofTable
from gomoku_go.evaluation.gomoku.rows import rows_of
from gomoku_go.evaluation.gomoku.solver import Solver, finished
from gomoku_go.games.go.counting import count, regions
from gomoku_go.games.notation import point_name
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Point
from gomoku_go.learn.attempt import Tone
from gomoku_go.learn.course import LESSONS
from gomoku_go.learn.go.chase_goals import Catch, Escape
from gomoku_go.learn.go.life_goals import LeaveSeki
from gomoku_go.learn.go.reading import Enclosure
from gomoku_go.learn.gomoku.win_goals import WinByThreats
from gomoku_go.learn.lesson import MoveGoal, steps_between
from tests.games.diagrams import all_points
from tests.learn.helpers import play, step_attempt

STEPS = {
    f"{lesson.name}/{step.name}": (step, step.scene)
    for lesson in LESSONS
    for step in lesson.steps
    if isinstance(step.goal, MoveGoal | LeaveSeki)
}


class Exchange(NamedTuple):
    ringed: frozenset
    positions: list
    """Before the learner's move, after it, and after each move that follows."""

    @property
    def end(self):
        return self.positions[-1]

    @property
    def reply(self):
        return self.positions[2].moves[-1].point

    def chains(self, position=None):
        chains = (chain for side in Colour for chain in chains_of(position or self.end, side))
        return [chain for chain in chains if chain.stones & self.ringed]


def rows(position, colour):
    found = rows_of(position, colour)
    return len(found.winning_points) + len(found.open_threes)


def blocks(it):
    """The reply takes away a point of five or an open three."""
    before, after = it.positions[1:3]
    return rows(after, after.to_move) < rows(before, after.to_move)


def still_wins(moves):
    return lambda it: blocks(it) and exhaustive.winning_move(it.end, moves)


def stops_the_threat(it):
    moved = it.positions[1]
    if rows(moved, Colour.BLACK):
        return blocks(it)
    threatened = exhaustive.winning_move(moved.with_turn(Colour.BLACK), 2)
    return threatened and not exhaustive.winning_move(it.end, 2)


def loses(it):
    """The line ends in the opponent's five, and the learner's moves in it block or make fours."""
    defences = [Exchange(it.ringed, it.positions[at:]) for at in range(1, len(it.positions) - 2, 2)]
    resists = all(blocks(each) or rows(each.positions[2], Colour.BLACK) for each in defences)
    return resists and it.end.outcome and it.end.outcome.winner is Colour.WHITE


def is_free(it):
    """No ringed chain is in atari, or can be caught in a ladder."""
    return all(
        not chain.in_atari
        and not any(
            is_caught_by(it.end, chain, at) for at in chain.liberties if not it.end.refusal(at)
        )
        for chain in it.chains()
    )


def escapes(it):
    return escapes_by(it.positions[1], it.reply, it.reply)


def spaces(position, owner):
    wall = {point: colour for point, colour in position.stones.items() if colour is owner}
    return sum(len(space) <= 5 for space in regions(wall, position.rules.size))


def ko_is_filled(it):
    ko = it.end.moves[0].point
    return not any(ko in c.stones and c.in_atari for c in chains_of(it.end, Colour.WHITE))


def wins_by_threats(position):
    """However long it takes."""
    board = position.board()
    return finished(Solver(board, board.to_move, ProofTable(1 << 20)).find())


def threatens_fours(position):
    return exhaustive.wins_by_fours(position.with_turn(Colour.BLACK))


def is_caught(it):
    """By a deeper reading than the lessons' own."""
    reader = FightReader(Fight(min(it.ringed), Colour.BLACK), Colour.WHITE, quiet=3)
    return reader.read(it.end).winner is Colour.BLACK


def gets_away(it):
    return is_free(it) and not is_caught(it)


def is_pass_alive(it):
    board = it.end.board()
    return board.cell(min(it.ringed)) in Benson(board).owners()


def is_dead(it):
    enclosure = Enclosure(it.positions[0], min(it.ringed))
    return not enclosure.lives(it.end) and not enclosure.living_move(it.end.with_turn(Colour.WHITE))


def lines_of(point, size):
    return sorted(min(index + 1, size - index) for index in point)


def takes_a_better_point(it):
    """A 4-4 point with no stone near it, or the centre of the small board."""
    size = it.end.rules.size
    is_clear = all(steps_between(it.reply, stone) > 3 for stone in it.positions[0].stones)
    return is_clear and lines_of(it.reply, size) == ([5, 5] if size == 9 else [4, 4])


def is_captured(it):
    start = it.positions[0].stones
    return not any(at in it.end.stones for at in it.ringed if start[at] is Colour.BLACK)


CLAIMS = {
    # Gomoku
    "White can block only one point": still_wins(1),
    "White can stop only one threat": still_wins(2),
    "White had no choice": blocks,
    "White has to block": lambda it: blocks(it) and exhaustive.wins_by_fours(it.end),
    "your fours run out": lambda it: blocks(it) and not exhaustive.wins_by_fours(it.end),
    "White blocks that": stops_the_threat,
    "White has time to defend": lambda it: not exhaustive.winning_move(it.end, 3),
    "Black is allowed to block": blocks,
    "makes five first": loses,
    "White still wins": loses,
    "White is free to attack": loses,
    "White blocks, of course": blocks,
    "White still makes an open three": lambda it: rows_of(it.end, Colour.WHITE).open_threes,
    "White just blocks it": blocks,
    "White had to answer, just as": lambda it: (
        threatens_fours(it.positions[1]) and not threatens_fours(it.end)
    ),
    "Look for the crossing point first": lambda it: (
        threatens_fours(it.positions[1]) and not threatens_fours(it.end)
    ),
    "That forces no answer": lambda it: not threatens_fours(it.positions[1]),
    "your threats run out": lambda it: not wins_by_threats(it.end),
    "White has to answer": lambda it: threatens_fours(it.positions[1]) and wins_by_threats(it.end),
    # Go
    "White captures it": is_captured,
    "so White captures.": is_captured,
    "White captures first": is_captured,
    "White kills your group": is_captured,
    "White catches your stones": is_captured,
    "has to fill the false eye": lambda it: [c.in_atari for c in it.chains()] == [True],
    "White has two real eyes": is_pass_alive,
    "gets only a false eye": lambda it: it.end.prisoners(Colour.WHITE) == 1 and is_dead(it),
    "out of that atari, and gets away": lambda it: (
        it.chains(it.positions[1])[0].in_atari and gets_away(it)
    ),
    "leaves a way out": gets_away,
    "White tries to push out": lambda it: it.reply and is_caught(it),
    "how many liberties has White now": lambda it: (
        it.end.prisoners(Colour.WHITE) and it.chains()[0].in_atari
    ),
    "too near the edge": takes_a_better_point,
    "above the fourth line": takes_a_better_point,
    "White takes the corner": takes_a_better_point,
    "White takes the empty one": takes_a_better_point,
    "White saves one stone": lambda it: sorted(c.in_atari for c in it.chains()) == [False, True],
    "the other stone gets away": escapes,
    "White joins the stones and is safe": lambda it: len(it.chains()) == 1 and is_free(it),
    "White fills": ko_is_filled,
    "White saves the two stones": escapes,
    "no room for two": lambda it: spaces(it.end, Colour.BLACK) < 2,
    "White makes two eyes": lambda it: spaces(it.end, Colour.WHITE) >= 2,
    "White has time to get away": is_free,
    "runs into a friend and escapes": is_free,
    "White gets three liberties": lambda it: len(it.chains()[0].liberties) >= 3,
    "White cannot be caught": is_free,
    "has only two liberties": lambda it: len(it.chains()[0].liberties) == 2 and not is_free(it),
    "nowhere left to run": lambda it: it.chains()[0].in_atari,
    "White walks in": lambda it: Colour.BLACK not in count(it.end).territory.values(),
    "gives away some of your land": lambda it: it.reply in it.end.stones,
}


def tries(step, scene, stride):
    """Where a reply takes long to read, only one point in `stride` of those that matter little."""
    points = all_points(scene.position.rules.size)
    if isinstance(step.goal, Catch | Escape):
        near = (at for at in points if any(steps_between(at, to) <= 2 for to in scene.ringed))
        return () if scene.position.moves else [points[0], *near][:: min(stride, 3)]
    if isinstance(step.goal, WinByThreats):
        return (
            {points[0], *exhaustive.threats(scene.position)}
            if len(scene.position.moves) < 4
            else ()
        )
    if scene.position.rules.game is Game.GOMOKU:
        return {*points[::stride], *exhaustive.threats(scene.position)}
    return points


def exchanges(step, scene, stride):
    """Each move that gets a reply, from the start and after each move that is right so far."""
    for point in tries(step, scene, stride):
        tone, text, line, _picked = step.goal.judge(scene, point)
        positions = list(accumulate(line, Position.play, initial=scene.position))
        if len(line) > 1:
            yield (text or step.moral)(), Exchange(scene.ringed, positions)
        if line and tone is Tone.ONWARD:
            yield from exchanges(step, scene._replace(position=positions[-1]), stride)


def untrue_replies(name, stride):
    for words, exchange in exchanges(*STEPS[name], stride):
        [holds] = [holds for claim, holds in CLAIMS.items() if claim in words]
        if not holds(exchange):
            moves = (point_name(move.point, exchange.end.rules) for move in exchange.end.moves)
            yield f"{' '.join(moves)}: {words}"


@pytest.mark.parametrize("name", STEPS)
def test_every_reply_does_what_is_said_of_it(name):
    assert list(untrue_replies(name, stride=23)) == []


def test_white_answers_the_double_three_at_an_end_of_one_of_them():
    attempt = step_attempt("double threats", "threes")
    play(attempt, "e5")
    ends = {Point(4, 3), Point(4, 7), Point(1, 4), Point(5, 4)}
    assert attempt.position.moves[-1].point in ends


if __name__ == "__main__":
    untrue = [f"{name}: {reply}" for name in STEPS for reply in untrue_replies(name, stride=1)]
    raise SystemExit("\n".join(untrue) or None)
