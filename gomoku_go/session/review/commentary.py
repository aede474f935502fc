"""A story in words: for the window, and for the comments of an annotated record."""

from gomoku_go.explain.continuation import colour_name, paragraph
from gomoku_go.games.notation import point_name
from gomoku_go.games.vocabulary import Colour, Game
from gomoku_go.records.result import parse_result
from gomoku_go.records.tree import GameTree, Node
from gomoku_go.session.review.line_preview import LinePreview
from gomoku_go.session.review.mistakes import (
    Loss,
    MistakeKind,
    TurningPoint,
    better_continuation,
    reasons_for,
)
from gomoku_go.session.review.story import Step, Story, searched
from gomoku_go.support.i18n import _

_NOTABLE_FALL = 0.02
_SGF_VERDICTS = {
    MistakeKind.SLIP: ("DO", ""),
    MistakeKind.MISTAKE: ("BM", "1"),
    MistakeKind.BLUNDER: ("BM", "2"),
    MistakeKind.MISSED_WIN: ("BM", "2"),
}
_MOVE_ANNOTATIONS = {"BM", "DO", "IT", "TE"}  # A node may have only one.
_SIGN = "[Review] "


def mistake_name(kind: MistakeKind) -> str:
    return {
        MistakeKind.MISTAKE: _("Mistake"),
        MistakeKind.BLUNDER: _("Blunder"),
        MistakeKind.MISSED_WIN: _("Missed win"),
        MistakeKind.SLIP: _("Slip"),
    }[kind]


def brief_cost(loss: Loss) -> str:
    """In the game's own measure: a proof, points, or else chances."""
    if moves := loss.allows_win_in:
        return _("allows a win in {moves}").format(moves=moves)
    if loss.rules.game is Game.GOMOKU and (moves := loss.better.wins_in):
        return _("had a win in {moves}").format(moves=moves)
    if loss.points is None:
        return _fall(loss)
    return _("{points:.1f} points lost").format(points=loss.points)


def cost(loss: Loss) -> str:
    """At Go with the chances too, if they moved."""
    has_both = loss.points is not None and loss.chances >= _NOTABLE_FALL
    return f"{brief_cost(loss)} · {_fall(loss)}" if has_both else brief_cost(loss)


def _fall(loss: Loss) -> str:
    return _("chances {before:.0%} → {after:.0%}").format(before=loss.before, after=loss.after)


def turn_of_the_game(tree: GameTree, story: Story) -> str:
    """A sentence or two on where it was decided, or nothing if the searches show no such place."""
    if step := story.losing_move:
        names = _names(step)
        moves = step.after and step.after.wins_in(step.move.colour.opponent)
        if not step.is_chosen:
            text = _(
                "{opponent} had a forced win after move {number}, which {mover} did not choose."
            )
        else:
            text = _("The losing move was {number}, {move}: {opponent} then had a win in {moves}.")
        is_in_doubt = step.is_chosen and step.node not in story.turning_points
        doubt = _("No defence was found, so it may have been lost before.") if is_in_doubt else ""
        return paragraph(text.format(moves=moves, **names), doubt)
    outcome = parse_result(tree.result, tree.rules.game)
    if (loser := story.loser(outcome)) is None:
        return ""
    cause = _costliest_move(story, loser, is_over=outcome is not None)
    return paragraph(cause, _collapse(story, loser))


def _costliest_move(story: Story, side: Colour, *, is_over: bool) -> str:
    steps = story.biggest(side)
    if steps and story.suspects[steps[0]].kind is not MistakeKind.SLIP:
        return _("{mover}'s costliest move was {number}, {move}.").format(**_names(steps[0]))
    if side is not story.behind or not story.accuracy(side):
        return ""
    ended = _("{mover} ended behind, without any one big mistake.")
    so_far = _("{mover} is behind so far, without any one big mistake.")
    return (ended if is_over else so_far).format(mover=colour_name(side))


def _collapse(story: Story, side: Colour) -> str:
    if not (collapse := story.collapse(side)):
        return ""
    text = _("{mover} collapsed from move {first} to {last}, by about {points:.0f} points.")
    return text.format(mover=colour_name(side), **collapse._asdict())


def reasons(step: Step, found: TurningPoint) -> str:
    comparison = reasons_for(found, searched(step.node))
    better = point_name(found.better.point, found.rules)
    merit = comparison.merit or _("{point} was better.").format(point=better)
    return paragraph(comparison.harm, merit)


def annotate(tree: GameTree, story: Story) -> None:
    """Give each turning point a comment, SGF's own verdict, and the better line as a variation."""
    for node in tree.main_line():  # What an earlier review wrote.
        lines = node.comment.split("\n")
        node.comment = "\n".join(line for line in lines if not line.startswith(_SIGN))
    accuracies = (
        f"{colour_name(side)}'s accuracy: {accuracy.share:.0%}."
        for side in Colour
        if (accuracy := story.accuracy(side))
    )
    _add_comment(tree.root, paragraph(turn_of_the_game(tree, story), *accuracies))
    for node, found in story.turning_points.items():
        step = story.step_at[node]
        _add_comment(node, f"{mistake_name(found.kind)}: {cost(found)}. {reasons(step, found)}")
        if not _MOVE_ANNOTATIONS & node.properties.keys():
            name, value = _SGF_VERDICTS[found.kind]
            node.properties[name] = [value]
        start = found.search.position
        line = LinePreview(start, better_continuation(found).line)
        tree.add(node.parent or tree.root, line.moves)


def _add_comment(node: Node, words: str) -> None:
    if words:
        node.comment = "\n".join(filter(None, (node.comment, _SIGN + words)))


def _names(step: Step) -> dict[str, object]:
    mover, search = step.move.colour, step.earlier.analysis
    move = point_name(step.move.point, search.position.rules) if search else ""
    return {
        "number": step.number,
        "move": move if step.move.point else _("a pass"),
        "mover": colour_name(mover),
        "opponent": colour_name(mover.opponent),
    }
