"""Any file is refused in one line, or can be replayed, searched, saved and played on."""

import pickle
import re
from pathlib import Path

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.records import files
from gomoku_go.records.errors import RecordError
from gomoku_go.records.move_list import write_move_list
from gomoku_go.records.psq import write_psq
from tests.endurance.fuzz import foreign_files, games, record_texts
from tests.endurance.fuzz.damage import damaged
from tests.records.contents import contents

FORMATS = {
    "sgf": record_texts.sgf,
    "psq": record_texts.psq,
    "txt": record_texts.move_list,
    "gib": foreign_files.gib,
    "ngf": foreign_files.ngf,
    "ugf": foreign_files.ugf,
    "lib": foreign_files.renlib_library,
    "pos": foreign_files.renlib_position,
}
_ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gbk", "cp932", "cp949", "iso2022_jp"]


def fuzz(chance):
    name = chance.choice(["sgf", "sgf", "sgf", *FORMATS])
    data, path = FORMATS[name](chance), Path(f"game.{name}")
    if isinstance(data, str):
        data = data.encode(chance.choice(["utf-8", chance.choice(_ENCODINGS)]), "replace")
    path.write_bytes(damaged(data, chance) if chance.random() < 0.5 else data)
    try:
        record = (source := files.open_file(path)).read(chance.randrange(len(source)))
    except RecordError as error:
        messages = [str(error)]
        yield f"{name} refused"
    else:
        messages = record.origin.warnings
        yield f"{name} read"
        _replay(record)
        yield from _write_back(record)
        position = record.position_at(chance.choice(list(record.root.walk())))
        if chance.random() < 0.1 and not position.outcome:
            decision = Engine(EngineOptions(playouts=10, memory=1, seed=1)).decide(position)
            assert position.refusal(decision.point) is None
            yield "searches"
        if chance.random() < 0.3:
            yield from games.play_on(record, chance, acts=4)
    assert all(len(text.splitlines()) == 1 and len(text) < 400 for text in messages), messages


def _replay(record):
    for node in record.root.walk():
        if not node.children:
            position = record.position_at(node)
            twin = pickle.loads(pickle.dumps(position))  # As it reaches the engine's process.
            assert (twin.stones, twin.to_move) == (position.stones, position.to_move)


def _write_back(record):
    # A name from a psq file may hold a tab, which SGF reads as a space.
    record.names = [re.sub("[\t\v\f]", " ", x) for x in record.names]
    copy = files.read_text(files.as_text(record))
    # A line that was put aside may come back as a variation, where more is forgiven.
    is_whole = not any(node.unread and node.children for node in record.root.walk())
    assert copy.moves() == record.moves(), files.as_text(record)
    assert contents(copy) == contents(record) or not is_whole, files.as_text(record)
    for write in (write_psq, write_move_list):
        try:
            text = write(record)
        except RecordError:
            continue
        copy = files.read_text(text)
        assert (copy.rules.size, copy.moves()) == (record.rules.size, record.moves()), text
        yield "written to a poorer format"
