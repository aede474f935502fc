"""Traces every bundled file to its authors, and gathers their licences beside the program."""

import importlib.metadata
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from compile.core_sources import PACKAGE, ROOT
from compile.toolchain import BuildError
from package.freezing import Entry

_NOTICES = Path(__file__).with_name("notices")
_BOOTLOADER = "pyinstaller"  # Each executable begins with it.
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|lgpl|thirdpartynotices", re.IGNORECASE)
_PYTHON_FOLDERS = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix, "DLLs"))
_INTRODUCTION = """\
Gomoku & Go includes the work below. Each licence is in this folder, and each work's source is at
the address given. Works under the LGPL are unmodified, and their libraries may be replaced.
"""


@dataclass(frozen=True)
class Work:
    """Someone else's, that the bundle holds."""

    name: str
    licence: str
    home: str
    texts: tuple[tuple[Path, Path], ...]
    """Each licence file's place in the gathered folder, and where it is now."""


@dataclass(frozen=True)
class _Notice:
    """An entry of notices/index.toml, which says what the fields mean."""

    name: str
    licence: str
    home: str
    texts: Sequence[str] = ()
    binaries: Sequence[str] = ()
    folders: Sequence[str] = ()
    package: str | None = None

    def covers(self, entry: Entry) -> bool:
        place = Path(entry.place)
        if entry.kind in ("BINARY", "EXTENSION"):
            stem = re.split(r"[-.]", place.name.lower().removeprefix("lib"))[0]
            return any(fnmatchcase(stem, pattern) for pattern in self.binaries)
        return place.parts[0] in self.folders

    def work(self) -> Work:
        own = tuple((Path(text), _NOTICES / text) for text in self.texts)
        texts = _package(self.package).texts if self.package else own
        return Work(self.name, self.licence, self.home, texts)


def works_in(entries: Iterable[Entry]) -> list[Work]:
    """All that a bundle holds of others' work. A file of unknown origin is a BuildError."""
    works = {_package(_BOOTLOADER), *_fonts()}
    unknown = []
    for entry in entries:
        found = [notice.work() for notice in _notices().values() if notice.covers(entry)]
        works.update(found)
        if entry.kind == "BINARY":  # A wheel's licence seldom covers the libraries inside it.
            known = bool(found)
        elif origin := _origin_of(entry):
            works.add(origin)
            known = True
        else:
            known = bool(found) or _is_ours(entry)
        if not known:
            unknown.append(f"  {entry.place}, from {entry.source}")
    if unknown:
        advice = (
            "In build/package, add them to notices/index.toml or leave them out in freezing.py."
        )
        raise BuildError("\n".join(["No licence is known for these files:", *unknown, advice]))
    return sorted(works, key=lambda work: work.name.lower())


def gather(works: Iterable[Work], folder: Path) -> None:
    """Copy the licences into `folder`, with an index."""
    index = [_INTRODUCTION]
    for work in works:
        for place, source in work.texts:
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / place)
        places = dict.fromkeys(place.parts[0] for place, _source in work.texts)
        index.append(f"{work.name}\n  {work.licence}\n  {work.home}\n  See {', '.join(places)}\n")
    (folder / "INDEX.txt").write_text("\n".join(index), "utf-8")


def _is_ours(entry: Entry) -> bool:
    source = Path(entry.source)
    # A link or a namespace package has no content.
    hollow = entry.kind == "SYMLINK" or entry.source == "-"
    return hollow or any(source.is_relative_to(ROOT / top) for top in (PACKAGE, "assets", "build"))


def _origin_of(entry: Entry) -> Work | None:
    """The installed package that a file belongs to, or Python itself."""
    source = Path(entry.source).resolve()  # PyInstaller follows links in some paths only.
    if name := _installed_files().get(source):
        return _package(name)
    in_python = any(source.is_relative_to(each.resolve()) for each in _PYTHON_FOLDERS)
    # macOS keeps Python in a framework, and PyInstaller zips the modules that Python starts with.
    repacked = entry.place.startswith(("Python.framework", "base_library.zip"))
    if repacked or (in_python and "site-packages" not in source.parts):
        return _notices()["Python"].work()
    return None


@cache
def _notices() -> dict[str, _Notice]:
    index = tomllib.loads((_NOTICES / "index.toml").read_text("utf-8"))
    return {name: _Notice(name, **fields) for name, fields in index.items()}


@cache
def _installed_files() -> dict[Path, str]:
    owners: dict[Path, str] = {}
    for package in importlib.metadata.distributions():
        files = (Path(file.locate()).resolve() for file in package.files or ())
        owners |= dict.fromkeys(files, package.name)
    return owners


@cache
def _package(name: str) -> Work:
    package = importlib.metadata.distribution(name)
    texts = [
        (Path(name, *file.parts[1:]), Path(file.locate()))
        for file in package.files or ()
        if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
    ]
    if (stand_in := _NOTICES / f"{name}.txt").exists():
        texts.append((Path(stand_in.name), stand_in))
    if not texts:
        raise BuildError(f"The package {name} ships no licence text. Put one in {stand_in}.")

    def field(*names: str) -> list[str]:
        return [value for each in names for value in package.metadata.get_all(each) or ()]

    licences = [text for text in field("License-Expression", "License") if "\n" not in text]
    addresses = [text.split()[-1] for text in field("Home-page", "Project-URL")]
    licence, home = next(iter(licences), "Its own terms"), next(iter(addresses), "")
    return Work(f"{name} {package.version}", licence, home, tuple(texts))


def _fonts() -> list[Work]:
    def font(name: str, licence: str, home: str) -> Work:
        text = ROOT / "assets" / "fonts" / f"{name.replace(' ', '')}-LICENSE.txt"
        return Work(f"{name} (font)", licence, home, ((Path("fonts", text.name), text),))

    return [
        font("Inter", "OFL-1.1", "https://rsms.me/inter"),
        font("Noto Sans CJK", "OFL-1.1", "https://github.com/notofonts/noto-cjk"),
        font("WenQuanYi Micro Hei", "Apache-2.0", "http://wenq.org"),
    ]
