"""A game's story, as `review` prints it."""

from textwrap import fill

from gomoku_go.games.notation import point_name
from gomoku_go.games.vocabulary import Colour
from gomoku_go.records.errors import printable
from gomoku_go.records.tree import GameTree
from gomoku_go.session.review import commentary
from gomoku_go.session.review.story import Step, Story

_WIDTH = 88


def as_json(tree: GameTree, story: Story) -> dict[str, object]:
    losing = story.losing_move
    return {
        **tree.rules.as_options(),
        "result": tree.result or None,
        "losing_move": losing.number if losing and losing.is_chosen else None,
        **{side.name.lower(): _side_as_json(tree, story, side) for side in Colour},
        "moves": [_move_as_json(tree, story, step) for step in story.steps],
    }


def _side_as_json(tree: GameTree, story: Story, side: Colour) -> dict[str, object]:
    accuracy = story.accuracy(side)
    return {
        "name": tree.seats[side].name,
        "accuracy": _rounded(accuracy.share, 3) if accuracy else None,
        "mean_points_lost": _rounded(accuracy.mean_points_lost) if accuracy else None,
        "moments": [step.number for step in story.moments(side)],
    }


def _move_as_json(tree: GameTree, story: Story, step: Step) -> dict[str, object]:
    loss, after, found = step.loss, step.after, story.turning_points.get(step.node)
    return {
        "number": step.number,
        "colour": step.move.colour.name.lower(),
        "move": point_name(step.move.point, tree.rules),
        "best": point_name(loss.better.point, tree.rules) if loss else None,
        "win_rate": _rounded(after.of(step.move.colour), 4) if after else None,
        "black_lead": _rounded(after.black_lead) if after else None,
        "points_lost": _rounded(loss.points) if loss else None,
        "verdict": found.kind.value if found else None,
        "reason": commentary.reasons(step, found) if found else None,
    }


def _rounded(number: float | None, digits: int = 1) -> float | None:
    return None if number is None else round(number, digits)


def print_report(tree: GameTree, story: Story) -> None:
    if tree.result:
        print(printable(f"Result: {tree.result}"))
    if turn := commentary.turn_of_the_game(tree, story):
        print(turn)
    for side in Colour:
        print(f"\n{printable(_heading(tree, story, side))}")
        for step in story.moments(side):
            found, name = story.suspects[step], point_name(step.move.point, tree.rules)
            print(f"  Move {step.number}, {name}: {found.kind}, {commentary.cost(found)}")
            words = commentary.reasons(step, found)
            print(fill(words, _WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 4))
        if not story.moments(side):
            print("  No mistakes were found.")


def _heading(tree: GameTree, story: Story, side: Colour) -> str:
    name, accuracy = tree.seats[side].name, story.accuracy(side)
    parts = [f"{side.name.title()} ({name})" if name else side.name.title()]
    if accuracy:
        parts.append(f"accuracy {accuracy.share:.0%}")
    if accuracy and accuracy.mean_points_lost is not None:
        parts.append(f"{accuracy.mean_points_lost:.1f} points lost a move")
    return ", ".join(parts)
