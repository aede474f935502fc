import random

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Rules
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.guide import Tuning
from gomoku_go.search.marks import NO_RECORD
from gomoku_go.search.store import Layout
from gomoku_go.search.table import RECORD, RecordTable
from tests.games.diagrams import play


def record_of(table, position):
    return table.lookup(position.board().position_key())


def test_the_same_stones_with_the_other_side_to_move_are_another_record():
    table = RecordTable(100, RECORD, shared=True)
    for game in Game:
        position = play(Position(Rules.of(game)), "a1 b2 c3")
        transposed = play(Position(Rules.of(game)), "c3 b2 a1")
        assert record_of(table, position) == record_of(table, transposed)
        assert record_of(table, position) != record_of(table, position.with_turn(Colour.BLACK))


def test_ko_and_passes_are_part_of_a_go_position():
    table = RecordTable(100, RECORD, shared=True)
    ko = play(Position(Rules.of(Game.GO)), "a2 b2 b1 c1 e5 a1")
    no_ko = Position(ko.rules, ko.stones, ko.to_move)
    assert len({record_of(table, p) for p in (ko, no_ko, play(no_ko, "pass pass"))}) == 3


def test_the_table_works_at_85_percent_load():
    table = RecordTable(100_000, RECORD, shared=True)
    source = random.Random(1)
    keys = [source.getrandbits(64) for _ in range(85_000)]
    records = [table.lookup(key) for key in keys]
    assert records.count(NO_RECORD) <= 3
    assert len(set(records) - {NO_RECORD}) == table.used() == 85_000 - records.count(NO_RECORD)
    assert [table.lookup(key) for key in keys] == records


def test_a_full_table_keeps_what_it_has():
    table = RecordTable(50, RECORD, shared=True)
    source = random.Random(2)
    found = {key: table.lookup(key) for key in (source.getrandbits(64) for _ in range(200))}
    assert NO_RECORD in found.values()
    assert {key: table.lookup(key) for key in found} == found


def test_ucg_takes_16_bytes_a_node_and_an_entry():
    layout = Layout.of(Algorithm.UCG, Tuning())
    assert (layout.node_bytes, layout.record_bytes) == (16, 16)
