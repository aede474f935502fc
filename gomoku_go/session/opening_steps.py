"""Reads from a game's nodes where its opening rule stands, and who did what under it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from gomoku_go.games.opening_rules import OFFERS, Act, Choice, Step, next_step
from gomoku_go.records.seats import Seat
from gomoku_go.records.tree import GameTree, Node


def step_at(tree: GameTree, node: Node) -> Step | None:
    """What the rule asks for next, until the opening is over."""
    rule = tree.conditions.opening
    return next_step(rule, tree.rules, _acts(node.path())) if rule.has_steps else None


def is_swapped_at(node: Node) -> bool:
    return sum(each.choice is Choice.SWAP for each in node.way_back()) % 2 == 1


def seat_to_act(tree: GameTree, node: Node) -> Seat | None:
    """Who takes the rule's next step, if it has one. Seats have the colours of the game's end."""
    if not (step := step_at(tree, node)):
        return None
    has_changed = is_swapped_at(node) != is_swapped_at(tree.last_node())
    return tree.seats[step.colour.opponent if has_changed else step.colour]


def opening_actors(tree: GameTree) -> dict[Node, Seat]:
    """Who placed each stone and made each choice of the game's opening."""
    actors = {}
    for before, node in pairwise(tree.main_line()):
        if not (seat := seat_to_act(tree, before)):
            break
        actors[node] = seat
    return actors


def actor_of(tree: GameTree, node: Node) -> Seat | None:
    """Who made the node's move or choice."""
    seat = seat_to_act(tree, node.parent) if node.parent else None
    return seat or (tree.seats[node.move.colour] if node.move else None)


def _acts(nodes: Iterable[Node]) -> Iterator[Act]:
    for node in nodes:
        if node.move and node.move.point:
            yield node.move.point
        if node.choice:
            yield node.choice
        if len(node.offers) == OFFERS:
            yield node.offers
