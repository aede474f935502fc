"""Whatever we write reads back the same, and whatever we read is a record or a RecordError."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gomoku_go.games.vocabulary import Colour, Game, Move, Point, Rules
from gomoku_go.records.errors import RecordError
from gomoku_go.records.sgf.encoding import decode
from gomoku_go.records.sgf.reader import read_sgf
from gomoku_go.records.sgf.writer import write_sgf
from gomoku_go.records.tree import Record

quick = settings(max_examples=60, derandomize=True, database=None, deadline=None)
# SGF reads a tab or other control character as a space, and in a name a line break too.
letters = st.sampled_from("[]\\():; ") | st.characters(exclude_categories=["Cc", "Cs"])
names, comments = st.text(letters), st.text(letters | st.just("\n"))


def random_record(game, chance):
    size = chance.choice(game.sizes)
    komi = chance.randint(-9, 30) / 4 if game is Game.GO else 0
    handicap = chance.choice([0, 0, 2, 4]) if game is Game.GO and size >= 7 else 0
    record = Record(Rules.of(game, size, chance.choice(game.rules), komi, handicap))

    def any_point():
        return Point(chance.randrange(size), chance.randrange(size))

    if chance.random() < 0.5:
        record.root.setup = {any_point(): chance.choice(list(Colour)) for _ in range(2)}
        record.root.turn = chance.choice(list(Colour))
    nodes = [record.root]
    for number in range(40):
        node = nodes[-1] if chance.random() < 0.8 else chance.choice(nodes)
        position = record.position_at(node)
        point = any_point() if chance.random() < 0.9 else None
        if position.refusal(point) is None:
            nodes.append(node.add(Move(position.to_move, point)))
            nodes[-1].comment = chance.choice(["", "", f"comment [{number}]"])
    return record


def contents(record):
    nodes = [
        (node.move, node.comment, node.setup, node.turn, len(node.children))
        for node in record.root.walk()
    ]
    return record.rules, record.black, record.white, record.result, nodes


def round_trip(record):
    return read_sgf(decode(write_sgf(record).encode()))


@pytest.mark.parametrize("game", Game)
def test_random_trees_come_back_whole(game):
    chance = random.Random(1)
    for _ in range(25):
        record = random_record(game, chance)
        copy = round_trip(record)
        assert contents(copy) == contents(record)
        assert write_sgf(copy) == write_sgf(record)


@quick
@given(names, names, names, comments)
def test_text_stays_text(black, white, result, comment):
    record = Record(Rules.of(Game.GO), black, white)
    record.result = result
    record.root.add(Move(Colour.BLACK, Point(4, 4))).comment = comment
    assert contents(round_trip(record)) == contents(record)


@pytest.mark.parametrize("game", Game)
def test_a_damaged_file_is_refused_in_one_line_or_read_as_a_sound_record(game):
    chance = random.Random(2)
    whole = write_sgf(random_record(game, chance)).encode()
    refusals = []
    for _ in range(300):
        start = chance.randrange(len(whole))
        junk = bytes(chance.choices(b"();[]\\:ABWEPLaz09 \n\xff", k=chance.randrange(3)))
        try:
            record = read_sgf(decode(whole[:start] + junk + whole[start + chance.randrange(3) :]))
        except RecordError as error:
            refusals.append(str(error))
        else:
            assert contents(round_trip(record)) == contents(record)
    assert refusals
    assert all(message.isprintable() for message in refusals)
