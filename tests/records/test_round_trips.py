"""Whatever we write reads back the same, and whatever we read is a record or a RecordError."""

import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gomoku_go.games.vocabulary import Colour, Game, Move, Point, Rule, Rules
from gomoku_go.records import files
from gomoku_go.records.errors import RecordError
from gomoku_go.records.losses import losses
from gomoku_go.records.move_list import write_move_list
from gomoku_go.records.psq import write_psq
from gomoku_go.records.result import result_text
from gomoku_go.records.sgf.encoding import decode
from gomoku_go.records.sgf.reader import read_sgf
from gomoku_go.records.sgf.writer import write_sgf
from gomoku_go.records.tree import Record

ROUNDS = 60
quick = settings(max_examples=40, derandomize=True, database=None, deadline=None)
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
            if chance.random() < 0.2:
                nodes[-1].properties = {"HINT": [""], "LB": ["aa:\\]", "bb:\\\\"]}
    return record


def plain_game(chance, size, rule):
    record = Record(Rules.of(Game.GOMOKU, size, rule))
    node, position = record.root, record.position_at(record.root)
    for index in chance.sample(range(size**2), chance.randint(1, min(size**2, 80))):
        if position.refusal(point := Point(*divmod(index, size))) is None:
            position = position.play(point)
            node = node.add(position.moves[-1])
    record.result = result_text(position.outcome)
    return record


def contents(record):
    nodes = [
        (node.move, node.comment, node.setup, node.turn, len(node.children), kept(node))
        for node in record.root.walk()
    ]
    return record.rules, record.black, record.white, record.result, nodes


def kept(node):
    return {name: values for name, values in node.properties.items() if name != "RU"}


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


@quick
@given(st.integers(), st.sampled_from(Game.GOMOKU.sizes), st.sampled_from(Game.GOMOKU.rules))
def test_a_plain_game_comes_back_whole_from_psq(seed, size, rule):
    record = plain_game(random.Random(seed), size, rule)
    record.black, record.white = "Ann", "Bob"
    assert contents(files.read_text(write_psq(record))) == contents(record)


@quick
@given(st.integers())
def test_a_plain_game_comes_back_whole_from_a_move_list(seed):
    record = plain_game(random.Random(seed), 15, Rule.FREESTYLE)
    assert contents(files.read_text(write_move_list(record))) == contents(record)


awkward_names = names | st.sampled_from(["", "3,4,5", "-1", "7", "1,Renju", "(;B[aa])", "a\n2,2"])


@quick
@given(awkward_names, awkward_names)
def test_a_name_in_psq_comes_back_or_is_reported_and_never_changes_the_game(black, white):
    record = files.read_text("h8 i9")
    record.black, record.white = black, white
    copy = files.read_text(write_psq(record))
    assert (copy.rules, copy.root.moves(), copy.warnings) == (record.rules, record.root.moves(), [])
    is_whole = (copy.black, copy.white) == (black, white)
    assert losses(record, copy) == ([] if is_whole else ["players' names"])


def samples(chance):
    for game in Game:
        record = random_record(game, chance)
        record.black = "王小明"
        yield write_sgf(record).replace("Gomoku & Go", "foxwq").replace("UTF-8", "GBK")
    yield "(;SZ[5]HA[2]AB[aa:bb]AW[ca][cb][ac];W[bc];B[aa](;W[bb];AE[aa]PL[B])(;B[];W[ee]))"
    yield write_psq(plain_game(chance, 9, Rule.RENJU))
    yield write_move_list(plain_game(chance, 15, Rule.FREESTYLE))


def damaged(data, chance):
    for _ in range(chance.randint(1, 3)):
        start, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        junk = bytes(chance.choices(b"();[]\\:,ABWEPLaez019 \n\0\x81\xff", k=chance.randrange(3)))
        middle = chance.choice([junk, junk, data[other : other + 12]])
        end = data[start + chance.randrange(3) :] if chance.random() < 0.9 else b""
        data = data[:start] + middle + end
    return data


@pytest.mark.parametrize("sample", range(5))
def test_a_damaged_file_is_refused_in_one_line_or_read_as_a_sound_record(sample):
    chance = random.Random(2)
    whole = list(samples(chance))[sample]
    refusals = []
    for _ in range(ROUNDS):
        data = damaged(whole.encode(chance.choice(["utf-8", "gbk", "gbk", "utf-16"])), chance)
        try:
            record = files.read_text(decode(data))
        except RecordError as error:
            refusals.append(str(error))
            continue
        for node in record.root.walk():
            if not node.children:
                position = record.position_at(node)
                assert pickle.loads(pickle.dumps(position)).stones == position.stones
        assert contents(round_trip(record)) == contents(record), data
    assert 0 < len(refusals) < ROUNDS
    assert all(len(message.splitlines()) == 1 for message in refusals)
