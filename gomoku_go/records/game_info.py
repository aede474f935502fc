"""Who played a game, when and where, and under which rule and komi."""

from dataclasses import dataclass, replace

from gomoku_go.games.replay import RecordedMove
from gomoku_go.games.vocabulary import Colour, Rules
from gomoku_go.records.edits import Change, Edit
from gomoku_go.records.origin import Assumption
from gomoku_go.records.sgf.syntax import peek
from gomoku_go.records.sgf.values import escaped
from gomoku_go.records.tree import GameTree, Node

_PROPERTIES = {"black_rank": "BR", "white_rank": "WR", "date": "DT", "event": "EV", "place": "PC"}


@dataclass(frozen=True)
class GameInfo:
    rules: Rules
    """The rule and the komi may be edited. The game, the board and the handicap stay."""
    black: str
    white: str
    black_rank: str
    white_rank: str
    date: str
    event: str
    place: str

    @classmethod
    def of(cls, tree: GameTree) -> "GameInfo":
        texts = {field: peek(tree.root, name).strip() for field, name in _PROPERTIES.items()}
        return cls(tree.rules, *tree.names, **texts)

    def rank(self, colour: Colour) -> str:
        return self.black_rank if colour is Colour.BLACK else self.white_rank


def edit_info(tree: GameTree, info: GameInfo, at: Node) -> None:
    """As one edit, which is undone `at` that node. What is unchanged stays as the file had it."""
    old, properties = GameInfo.of(tree), dict(tree.root.properties)
    if info == old:
        return
    for field, name in _PROPERTIES.items():
        if (text := getattr(info, field)) != getattr(old, field):
            properties.pop(name, None)
            properties |= {name: [escaped(text)]} if text else {}
    changes = [
        Change(tree, names=(info.black, info.white)),
        Change(tree.root, properties=properties),
    ]
    if info.rules != old.rules:
        changes += _under(tree, replace(old.rules, rule=info.rules.rule, komi=info.rules.komi))
    tree.history.do(Edit(changes, at, at))


def _under(tree: GameTree, rules: Rules) -> list[Change]:
    """Every move stands as played, and the analysis goes. The game no longer counts as a result."""
    old, settled = tree.rules, {Assumption.RULE, Assumption.KOMI}
    changes = [
        Change(tree, rules=rules, basis=object(), game_id=""),
        Change(tree.origin, assumed=tree.origin.assumed - settled),
    ]
    for node in tree.root.walk():
        move = node.move and (node.move if rules.rule is old.rule else RecordedMove(*node.move))
        changes.append(Change(node, move=move, analysis=None))
    return changes
