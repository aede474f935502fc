import json
import os
from importlib import metadata
from pathlib import Path

import polib
import pytest
import sgfmill

from compile.toolchain import BuildError
from package import licences
from package.freezing import Entry

TRACED = "polib", "sgfmill"


@pytest.fixture(autouse=True)
def _without_pyinstaller(monkeypatch):
    """Only a build installs it, so another package plays its part."""
    monkeypatch.setattr(licences, "_BOOTLOADER", "pytest")


@pytest.fixture(autouse=True)
def _few_packages(monkeypatch):
    """PyTorch alone has twelve thousand files to trace."""
    monkeypatch.setattr(metadata, "distributions", lambda: map(metadata.distribution, TRACED))


def names(*entries):
    always = set(licences.works_in([]))
    return {work.name.split()[0] for work in set(licences.works_in(entries)) - always}


def module(module):
    return Entry(module.__name__, module.__file__, "PYMODULE")


@pytest.mark.parametrize(
    ("place", "works"),
    [
        ("pygame_ce.libs/libFLAC-e7027ec5.so.14.0.0", {"FLAC"}),
        ("pygame/SDL2_ttf.dll", {"SDL,", "FreeType", "HarfBuzz"}),
        ("pygame/.dylibs/libz.1.3.1.dylib", {"zlib"}),
        ("tcl86t.dll", {"Tcl"}),
    ],
)
def test_a_library_is_known_by_its_name_on_any_system(place, works):
    assert names(Entry(place, place, "BINARY")) == works


def test_a_module_is_traced_to_its_package_or_to_python():
    assert names(module(polib), module(json)) == {"polib", "Python"}


@pytest.mark.skipif(os.name == "nt", reason="making a link takes a privilege there")
def test_a_module_is_traced_through_a_linked_folder(tmp_path):
    (tmp_path / "link").symlink_to(Path(polib.__file__).parent)
    assert names(Entry("polib", str(tmp_path / "link" / "polib.py"), "PYMODULE")) == {"polib"}


@pytest.mark.parametrize(
    "stranger",
    [
        Entry("libstranger.so.1", polib.__file__, "BINARY"),  # Even from a known wheel.
        Entry("stranger", __file__, "PYMODULE"),
        Entry("stranger.ttf", "stranger.ttf", "DATA"),
    ],
)
def test_a_file_of_unknown_origin_stops_the_build(stranger):
    with pytest.raises(BuildError, match=stranger.place):
        licences.works_in([stranger])


def test_every_notice_has_its_texts_and_no_text_is_idle(tmp_path):
    works = [notice.work() for notice in licences._notices().values()]
    licences.gather([*works, *licences.works_in([module(sgfmill)])], tmp_path)
    kept = {path.name for path in licences._NOTICES.glob("*.txt")}
    assert kept == {path.name for path in tmp_path.glob("*.txt")} - {"INDEX.txt"}
    assert "See sgfmill.txt" in (tmp_path / "INDEX.txt").read_text("utf-8")
