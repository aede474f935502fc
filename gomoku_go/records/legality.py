"""Replays every variation of a record that came from outside.

Games are played under many rules, so a move that ours refuse stands, mostly with a warning.
Only a main line that puts one stone on another cannot go on.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from gomoku_go.games.notation import point_name
from gomoku_go.games.replay import Replay
from gomoku_go.games.vocabulary import Colour, Game, IllegalMoveError, Move, Refusal, Rules
from gomoku_go.records.background import stop_if_cancelled
from gomoku_go.records.errors import impossible_move
from gomoku_go.records.tree import GameTree, Node
from gomoku_go.support.i18n import _


@dataclass
class Findings:
    broken: dict[Refusal, list[Node]] = field(default_factory=dict)
    """The moves that our rules refuse, by the reason."""
    smothered: list[Node] = field(default_factory=list)
    """The setups that left stones without liberties."""
    impossible: dict[Node, str] = field(default_factory=dict)
    """The moves that cannot be played at all, each with a sentence that says why."""


def check_moves(record: GameTree) -> None:
    """Make every node of `record` playable and add its warnings."""
    settle(record, replay_all(record))


def replay_all(record: GameTree) -> Findings:
    """Where a stone has to come off the board for play to go on, the node's setup now says so."""
    findings, main_line = Findings(), set(record.main_line())
    sizes = _branch_sizes(record.root)
    waiting = [(record.root, Replay(record.rules, {}, Colour.BLACK), True)]
    while waiting:
        stop_if_cancelled()
        node, replay, is_last = waiting.pop()
        if _is_sound_leaf(node, replay):
            continue
        replay = replay if is_last else replay.clone()
        _set_up(node, replay, findings)
        if node.move:
            _play(node, node.move, replay, findings, node in main_line)
            if node in findings.impossible:
                continue
        if node.turn:
            replay.board.give_turn(node.turn)
        # With the largest branch left for last, only a few boards are ever waiting.
        branches = sorted(node.children, key=sizes.__getitem__, reverse=True)
        waiting += [(child, replay, child is branches[0]) for child in branches]
    return findings


def settle(record: GameTree, findings: Findings) -> None:
    """Put aside what is impossible. Warn once of each kind of finding, where it first arose."""
    record.origin.warnings += warnings_of(record, findings)
    put_aside(record, findings.impossible)


def put_aside(record: GameTree, faults: Mapping[Node, str]) -> None:
    """End each of these nodes' lines before it, and say so. Saving writes them back."""
    if not faults:
        return
    first, cause = next(iter(faults.items()))
    record.origin.warnings.append(impossible_move(place_of(first), cause))
    if len(faults) > 1:
        text = _("In all, {count} lines stop at an impossible move.")
        record.origin.warnings.append(text.format(count=len(faults)))
    for node in record.main_line():
        if node in faults and node.parent and len(node.parent.children) > 1:
            record.end = node.parent  # A variation must not pass for the game's next move.
            break
    for parent in {node.parent for node in faults if node.parent}:
        parent.unread += [child for child in parent.children if child in faults]
        parent.children[:] = [child for child in parent.children if child not in faults]


def warnings_of(record: GameTree, findings: Findings) -> list[str]:
    kinds, warnings = dict(findings.broken), list[str]()
    kinds.pop(Refusal.SUPERKO, None)  # Most Go is played under the simple ko rule.
    if not (kinds or findings.smothered):
        return warnings
    order: Callable[[Node], int] = {n: i for i, n in enumerate(record.root.walk())}.__getitem__
    for reason, nodes in sorted(kinds.items()):
        node = min(nodes, key=order)
        text = _("{stone} ({place}) is against the rules here, but is shown as played. {reason}")
        stone = _stone_name(node.move, record.rules) if node.move else ""
        warnings.append(text.format(stone=stone, place=place_of(node), reason=reason.explanation))
    if findings.smothered:
        text = _("A setup ({place}) leaves stones without liberties, so they are taken off.")
        warnings.append(text.format(place=place_of(min(findings.smothered, key=order))))
    return warnings


def infer_gomoku_rule(record: GameTree) -> None:
    """For a record that names no rule: play that goes on after six in a row was not freestyle."""
    moves = record.moves()
    for rule in Game.GOMOKU.rules:
        rules = replace(record.rules, rule=rule)
        replay = Replay(rules, {}, Colour.BLACK)
        replay.set_up(record.root.setup)
        try:
            if all(replay.play(move) is not Refusal.GAME_OVER for move in moves):
                record.rules = rules
                return
        except IllegalMoveError:
            record.rules = rules
            return


def place_of(node: Node) -> str:
    """Where `node` is, as a player would count."""
    path = node.path()
    number = sum(step.move is not None for step in path)
    if node.move:
        place = _("move {number}")
    else:
        place = _("after move {number}") if number else _("before the first move")
    if any(step.parent and step.parent.children[0] is not step for step in path):
        place = _("{place} of a variation").format(place=place)
    return place.format(number=number)


def _is_sound_leaf(node: Node, replay: Replay) -> bool:
    """Whether a line ends here with a legal move, which can be told without copying a board."""
    if node.children or node.setup:
        return False
    move = node.move
    return not move or (move.colour == replay.board.to_move and not replay.refusal(move.point))


def _set_up(node: Node, replay: Replay, findings: Findings) -> None:
    if node.setup and (lost := replay.set_up(node.setup)):
        node.setup |= dict.fromkeys(lost)
        findings.smothered.append(node)


def _play(node: Node, move: Move, replay: Replay, findings: Findings, is_main: bool) -> None:
    try:
        broken = replay.play(move)
    except IllegalMoveError as error:
        if is_main or move.point is None:
            text = _("{stone} is illegal. {reason}")
            stone = _stone_name(move, replay.rules)
            findings.impossible[node] = text.format(stone=stone, reason=error)
            return
        # A commentator's slip should not cost the game. In SGF the new stone replaces the old.
        node.setup[move.point] = None
        replay.set_up({move.point: None})
        replay.play(move)
        broken = error.reason
    if broken:
        findings.broken.setdefault(broken, []).append(node)


def _stone_name(move: Move, rules: Rules) -> str:
    text = _("Black {point}") if move.colour is Colour.BLACK else _("White {point}")
    return text.format(point=point_name(move.point, rules))


def _branch_sizes(root: Node) -> dict[Node, int]:
    sizes = dict.fromkeys(root.walk(), 1)
    for node in reversed(sizes):
        if node.parent:
            sizes[node.parent] += sizes[node]
    return sizes
