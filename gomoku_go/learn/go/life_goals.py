"""Goals about life and death: real eyes, false eyes and seki."""

from collections.abc import Set

from gomoku_go.games.go.counting import neighbours, regions
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.learn.attempt import N_, Text
from gomoku_go.learn.go.capture_goals import ONE_LIBERTY_LEFT, ringed_stone
from gomoku_go.learn.go.counting_goals import Pass
from gomoku_go.learn.go.reading import Enclosure, chain_on, legal
from gomoku_go.learn.lesson import FindAll, Judgement, MoveGoal, Scene, onward, right, wrong

_LARGEST_EYE = 5


class MakeEyes(MoveGoal):
    def judge_move(self, scene: Scene, point: Point, after: Position) -> Judgement:
        owner = scene.position.to_move
        if len(_eyes(after, owner)) >= 2:
            return right(point)
        text = N_("You have only one eye, and now there is no room for two. Split the space.")
        return wrong(text, point, *legal(after, sorted(_splitting(scene.position, owner)))[:1])


class PreventEyes(MoveGoal):
    def judge_move(self, _scene: Scene, point: Point, after: Position) -> Judgement:
        if vital := _splitting(after, after.to_move):
            text = N_("White makes two eyes and lives. Take that point yourself.")
            return wrong(text, point, min(vital))
        return right(point)


class FindFalseEyes(FindAll):
    def sought(self, scene: Scene) -> Set[Point]:
        return {eye for eye in _one_point_eyes(scene.position) if _is_false(scene.position, eye)}

    def why_not(self, scene: Scene, point: Point | None) -> Text:
        if point in _one_point_eyes(scene.position):
            return N_("That eye is real: the stones around it are all one chain.")
        return N_("An eye is an empty point with white stones on every side.")


class ExposeFalseEye(MoveGoal):
    """Make the ringed stone connect, and capture it with the rest."""

    def judge_move(self, scene: Scene, point: Point, after: Position) -> Judgement:
        stone = ringed_stone(scene)
        if stone not in after.stones:
            return right(point)
        if chain_on(scene.position, stone).in_atari:
            return wrong(ONE_LIBERTY_LEFT, point)
        if (chain := chain_on(after, stone)).in_atari:
            text = N_("To save the stone, White has to fill the false eye. Now capture!")
            return onward(text, point, *chain.liberties)
        return wrong(N_("That is not atari. Take the ringed stone's outside liberty."), point)


class Kill(MoveGoal):
    def judge_move(self, scene: Scene, point: Point, after: Position) -> Judgement:
        enclosure = Enclosure(scene.position, ringed_stone(scene))
        if saving := enclosure.living_move(after):
            text = N_("Now White has two real eyes, and lives. Look at the eyes' diagonals.")
            return wrong(text, point, saving)
        thrown_in = chain_on(after, point)
        return right(point, *(legal(after, thrown_in.liberties) if thrown_in.in_atari else ()))


class Live(MoveGoal):
    """With two eyes, or in seki."""

    def judge_move(self, scene: Scene, point: Point, after: Position) -> Judgement:
        return _loss(scene, point, after) or right(point)


class LeaveSeki(Pass):
    def judge(self, scene: Scene, point: Point | None) -> Judgement:
        position = scene.position
        if point and not position.refusal(point):
            return _loss(scene, point, position.play(point)) or super().judge(scene, point)
        return super().judge(scene, point)


def _loss(scene: Scene, point: Point, after: Position) -> Judgement | None:
    """How the learner's ringed group is captured after that move, if it is."""
    enclosure = Enclosure(scene.position, ringed_stone(scene))
    if enclosure.lives(after):
        return None
    line = enclosure.killing_line(after)
    if len(line) == 1:
        return wrong(
            N_("That fills a liberty of your own, and White captures first."), point, *line
        )
    return wrong(N_("White kills your group, as the numbers show."), point, *line)


def _one_point_eyes(position: Position) -> set[Point]:
    """Those of the side that is not to move, real or false."""
    stones, size, owner = position.stones, position.rules.size, position.to_move.opponent
    points = (min(space) for space in regions(stones, size) if len(space) == 1)
    return {at for at in points if all(stones[near] is owner for near in neighbours(at, size))}


def _is_false(position: Position, eye: Point) -> bool:
    """The side to move holds two of its diagonals, or one if it is on the edge."""
    diagonals = [Point(eye.column + x, eye.row + y) for x in (-1, 1) for y in (-1, 1)]
    held = sum(position.stones.get(point) is position.to_move for point in diagonals)
    return held >= (2 if all(map(position.rules.contains, diagonals)) else 1)


def _eyes(position: Position, owner: Colour) -> list[frozenset[Point]]:
    """The small spaces that `owner` has walled in, whatever enemy stones are inside."""
    wall = {point: colour for point, colour in position.stones.items() if colour is owner}
    return [space for space in regions(wall, position.rules.size) if len(space) <= _LARGEST_EYE]


def _splitting(position: Position, owner: Colour) -> set[Point]:
    """Where `owner`, who is to move, would get two eyes."""
    inside = (point for eye in _eyes(position, owner) for point in eye)
    return {
        point for point in legal(position, inside) if len(_eyes(position.play(point), owner)) >= 2
    }
