import errno
import os

import pytest

from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.records import files
from gomoku_go.records.files import RecordError, load, save
from gomoku_go.records.tree import Record

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and permission bits")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.sgf"


def record_of(black):
    return Record(Rules.of(Game.GO), black)


def test_a_saved_record_loads_and_leaves_no_other_file(path):
    save(record_of("first"), path)
    save(record_of("柯洁"), path)
    assert load(path).black == "柯洁"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("name", "encoding", "declared"),
    [
        ("本因坊 表", "shift_jis", "Shift_JIS"),  # The last byte is that of a backslash.
        ("古力", "gbk", "GBK"),
        ("이세돌", "utf-8", "ISO-8859-1"),
        ("이세돌", "utf-8-sig", ""),
        ("이세돌", "utf-16", ""),
        ("Müller", "latin-1", ""),
        ("Müller", "latin-1", "no-such-encoding"),
    ],
)
def test_text_is_decoded_before_it_is_parsed(path, name, encoding, declared):
    path.write_bytes(f"(;CA[{declared}]SZ[9]PB[{name}];B[ee])".encode(encoding))
    record = load(path)
    assert record.black == name
    assert len(record.root.children) == 1


def test_a_fault_names_the_file_first(path):
    path.write_text("(;SZ[9];B[ee];W[ee])")
    with pytest.raises(RecordError, match=r"game\.sgf: move 2: White E5 is illegal"):
        load(path)


def test_a_missing_file_or_folder_is_named(path):
    with pytest.raises(RecordError, match=r"game\.sgf: cannot be read: No such file"):
        load(path)
    with pytest.raises(RecordError, match=r"inner\.sgf: cannot be saved: No such file"):
        save(record_of(""), path / "inner.sgf")


def test_a_huge_file_is_refused(path):
    with path.open("wb") as file:
        file.truncate(files.MAX_MEGABYTES * 2**20 + 1)
    with pytest.raises(RecordError, match="too large"):
        load(path)


def test_a_full_disk_leaves_the_old_file_whole(path, monkeypatch):
    def fail(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    save(record_of("old"), path)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(RecordError, match="cannot be saved: No space left"):
        save(record_of("new"), path)
    assert load(path).black == "old"
    assert list(path.parent.iterdir()) == [path]


def test_a_folder_is_not_replaced(path):
    path.mkdir()
    with pytest.raises(RecordError, match="Not a regular file"):
        save(record_of(""), path)


@posix_only
def test_saving_through_a_link_keeps_the_link_and_the_permissions(path):
    save(record_of("old"), path)
    path.chmod(0o640)
    link = path.with_name("link.sgf")
    link.symlink_to(path)
    save(record_of("new"), link)
    assert link.is_symlink()
    assert load(path).black == "new"
    assert path.stat().st_mode & 0o777 == 0o640
