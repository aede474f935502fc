"""Goals that take some reading: ladders, nets and snapback."""

from functools import reduce

from gomoku_go.evaluation.go.chains import is_caught_by
from gomoku_go.evaluation.go.fights import Fight, FightReader
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Point
from gomoku_go.learn.attempt import N_
from gomoku_go.learn.go.capture_goals import (
    ONE_LIBERTY_LEFT,
    ladder_escapes,
    ringed_chains,
    ringed_stone,
)
from gomoku_go.learn.go.reading import chain_on, legal
from gomoku_go.learn.lesson import Judgement, MoveGoal, Scene, onward, right, wrong

_QUIET_MOVES = 2  # As many as the widest net takes.


class Ladder(MoveGoal):
    def judge_move(self, scene: Scene, point: Point, after: Position) -> Judgement:
        if scene.ringed.isdisjoint(after.stones):
            return right(point)
        (before,), (chain,) = ringed_chains(scene, scene.position), ringed_chains(scene, after)
        if before.in_atari:
            return wrong(ONE_LIBERTY_LEFT, point)
        if not chain.in_atari:
            if escapes := ladder_escapes(after, chain):
                text = N_("That is not atari, so White has time to get away. Take a liberty.")
                return wrong(text, point, escapes[0])
            return wrong(N_("That is not atari. In a ladder, every move is."), point)
        if is_caught_by(scene.position, before, point):
            run = next(iter(legal(after, chain.liberties)), None)
            if ringed_chains(scene, after.play(run))[0].in_atari:
                return onward(N_("White has nowhere left to run. Capture!"), point, run)
            return onward(N_("White runs, but has only two liberties. Atari again!"), point, run)
        line = _vain_chase(scene, point)
        (runner,) = ringed_chains(scene, reduce(Position.play, line, scene.position))
        if len(line) > 2 and not runner.stones <= chain.stones | set(line):
            text = N_("This way White runs into a friend and escapes. Go the other way.")
        elif len(runner.liberties) >= 3:
            text = N_("White gets three liberties and is free. Try the other side.")
        else:
            text = N_("From that side White cannot be caught. Try the other one.")
        return wrong(text, *line)


class Catch(MoveGoal):
    """Capture the ringed chain by any means, against its best tries."""

    def answer(self, scene: Scene) -> Point | None:
        return _reader(scene).best_answer(scene.position)

    def judge_move(self, scene: Scene, point: Point, after: Position) -> Judgement:
        stone, reader = ringed_stone(scene), _reader(scene)
        if stone not in after.stones:
            return right(point)
        if chain_on(scene.position, stone).in_atari:
            return wrong(ONE_LIBERTY_LEFT, point)
        if reader.read(after).winner is after.to_move:
            line = reader.line(after, after.to_move)
            if chain_on(after, stone).in_atari:
                return wrong(N_("White runs out of that atari, and gets away."), point, *line)
            return wrong(N_("That leaves a way out, and White takes it."), point, *line)
        pushes = legal(after, sorted(chain_on(after, stone).liberties))
        run = reader.resistance(after) or next(iter(pushes), None)
        end = after.play(run)
        if point not in end.stones:
            text = N_("White captures your stone. But how many liberties has White now?")
        elif chain_on(end, stone).in_atari:
            text = N_("White has nowhere left to run. Capture!")
        else:
            text = N_("White tries to push out. Block the way!")
        return onward(text, point, run)


class Escape(MoveGoal):
    def judge_move(self, scene: Scene, point: Point, after: Position) -> Judgement:
        if (reader := _reader(scene)).read(after).winner is after.to_move:
            text = N_("White catches your stones, as the numbers show. Join them to their friends.")
            return wrong(text, point, *reader.line(after, after.to_move))
        return right(point)


def _reader(scene: Scene) -> FightReader:
    position, stone = scene.position, ringed_stone(scene)
    fight = Fight(stone, position.stones[stone].opponent)
    return FightReader(fight, position.to_move.opponent, _QUIET_MOVES)


def _vain_chase(scene: Scene, atari: Point) -> list[Point]:
    """A ladder that fails, played for as long as the runner can be kept to two liberties."""
    after = scene.position.play(atari)
    run = ladder_escapes(after, ringed_chains(scene, after)[0])[:1]
    if not run:
        return [atari]
    scene = scene._replace(position=after.play(run[0]))
    liberties = ringed_chains(scene, scene.position)[0].liberties
    ataris = [point for point in sorted(liberties) if not scene.position.refusal(point)]
    lines = [_vain_chase(scene, point) for point in ataris if len(liberties) == 2]
    return [atari, *run, *max(lines, key=len, default=[])]
