"""Whatever analysis a file holds, its game has a story that can be told, tried and saved."""

import json
from pathlib import Path

from gomoku_go.cli import review_report
from gomoku_go.games.notation import parse_point, point_name
from gomoku_go.games.vocabulary import Colour, Game, Rules
from gomoku_go.learn.puzzles.mistakes import MistakePuzzle, mistakes_in
from gomoku_go.records import files, kept_analysis
from gomoku_go.records.cursor import Cursor
from gomoku_go.records.seats import Human
from gomoku_go.records.sgf.fields import escaped
from gomoku_go.records.tree import GameTree
from gomoku_go.session.players import computer_at
from gomoku_go.session.review import commentary
from gomoku_go.session.review.imposed import imposed_moves
from gomoku_go.session.review.moment import Moment
from gomoku_go.session.review.story import Story, steps_of
from gomoku_go.session.review.whole_game import Effort, WholeGamePass
from tests.endurance.fuzz import problems
from tests.endurance.fuzz.damage import damaged, near_points
from tests.endurance.fuzz.quick_engine import QuickEngine

_HURRIED = Effort(short=2, long=8, suspects=2)


def fuzz(chance):
    tree = _any_game(chance)
    for node, key in kept_analysis.keys_of(tree).items():
        if chance.random() < 0.9:
            text = _any_analysis(tree.position_at(node), key, chance)
            node.properties[kept_analysis.PROPERTY] = [escaped(text)]
    files.export([tree], Path("game.sgf"))
    tree = files.load("game.sgf")
    kept_analysis.restore(tree, {})
    for node in tree.root.walk():
        yield "searches read" if node.analysis else "searches dropped or absent"
    cursor = Cursor(tree)
    whole_game = WholeGamePass(cursor.main, imposed_moves(tree), _HURRIED)
    if whole_game.steps and not whole_game.is_told and chance.random() < 0.1:
        QuickEngine().finish(whole_game.run_round())
        yield "reviews finished by the engine"
    yield from _tell(tree, Story(steps_of(cursor.main, imposed_moves(tree))), chance)


def _tell(tree, story, chance):
    json.dumps(review_report.as_json(tree, story), allow_nan=False)
    commentary.turn_of_the_game(tree, story)
    for step in story.moments(chance.choice(list(Colour))):
        moment = Moment(step, story.suspects[step], _HURRIED.long)
        moment.reveal()
        assert moment.comparison is not None
        yield "moments"
    for name, mistake in mistakes_in(tree, story, now=0):
        if chance.random() < 0.3 and (puzzle := MistakePuzzle.of(name, mistake)):
            yield from problems.attempt(puzzle, chance)
    commentary.annotate(tree, story)
    files.export([tree], Path("game.sgf"))
    kept_analysis.restore(copy := files.load("game.sgf"), {})
    assert copy.moves() == tree.moves()
    assert kept_analysis.texts_of(copy).keys() >= {
        twin
        for twin, node in zip(copy.main_line(), tree.main_line(), strict=True)
        if node.analysis and node.analysis.effort
    }, "saving loses a search"


def _any_game(chance):
    game = chance.choice(list(Game))
    tree = GameTree(Rules.of(game, chance.choice([5, 7, 9]), chance.choice(game.rules)))
    node, position = tree.root, tree.position_at(tree.root)
    for point in near_points(chance, tree.rules.size, chance.choice([3, 12, 30])):
        if not position.refusal(point):
            position = position.play(point)
            node = node.add(position.moves[-1])
    return tree.seat(Human(), computer_at(1, None))


def _any_analysis(position, key, chance):
    """Only the first move of each line is likely to be legal, and no figure need fit another."""
    search = _any_search(position, chance)
    firsts = {name: parse_point(name, position.rules) for name in map(_first, search["moves"])}
    others = {
        name: _any_search(position.play(point), chance)
        for name, point in firsts.items()
        if not position.refusal(point) and chance.random() < 0.8
    }
    rounds = chance.choice([0, 0, 1, 2, 99])
    text = json.dumps(search | {"key": key, "rounds": rounds, "alternatives": others})
    return (
        damaged(text.encode(), chance).decode(errors="replace") if chance.random() < 0.1 else text
    )


def _any_search(position, chance):
    def lead():
        has_lead = (rules.game is Game.GO) != (chance.random() < 0.03)
        return chance.choice([0, -2000, chance.uniform(-30, 30)]) if has_lead else None

    def move(first):
        line = [first, *near_points(chance, rules.size, chance.choice([0, 1, 4, 12]))]
        words = " ".join(point_name(point, rules) for point in line)
        proof = chance.choice([0] * 12 + [1, 2, 3, 7, 1000, -1, -2, -6, -1000])
        return [words, count(), chance.choice([0, 1, chance.random()]), proof, lead()]

    def count():
        return chance.choice([0, 1, 50, 5000, 2**32])

    rules = position.rules
    points = dict.fromkeys(near_points(chance, rules.size, 3))
    moves = [move(point) for point in points if not position.refusal(point)] or [move(None)]
    [choice] = near_points(chance, rules.size, 1)
    letters = chance.choice(["", "a", "k", "u", "acfkpsu"]) if rules.game is Game.GO else ""
    return {
        "effort": count() or 1,
        "visits": count(),
        "depth": count(),
        "moves": moves,
        "choice": chance.choice([None, _first(moves[0]), point_name(choice, rules)]),
        "black_lead": lead(),
        "ownership": letters and "".join(chance.choices(letters, k=rules.size**2)),
    }


def _first(move):
    return move[0].split()[0]
