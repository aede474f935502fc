"""The files that a run of fitting keeps, so that it can go on where it was stopped."""

import io
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from gomoku_go.games.vocabulary import Game
from gomoku_go.records.atomic import write_atomically
from gomoku_go.support.i18n import _

_LABEL = "fit.json"
_VERSION = 1


class FolderError(Exception):
    """The run cannot go on in this folder; the message names the file and says why."""


def claim(folder: Path, game: Game, seed: int) -> None:
    """Label a new or empty folder; accept any other only if it was begun for the same run."""
    label = folder / _LABEL
    if label.exists():
        begun_for, begun_with = _read_label(label)
        if (begun_for, begun_with) != (game.value, seed):
            text = _(
                "{folder}: was begun for {game} with --seed {seed}; "
                "give those to go on, or choose another folder"
            )
            raise FolderError(text.format(folder=folder, game=begun_for, seed=begun_with))
        return
    if folder.exists() and not folder.is_dir():
        raise FolderError(_("{folder}: is a file, and a folder is needed").format(folder=folder))
    folder.mkdir(parents=True, exist_ok=True)
    if any(not entry.name.startswith(".") for entry in folder.iterdir()):
        text = _("{folder}: holds other files and no {label}; choose a new or empty folder")
        raise FolderError(text.format(folder=folder, label=_LABEL))
    about = {"version": _VERSION, "game": game.value, "seed": seed}
    write_atomically(label, f"{json.dumps(about)}\n".encode())


def _read_label(label: Path) -> tuple[str, int]:
    try:
        about = json.loads(label.read_bytes())
    except ValueError:
        about = None
    match about:
        case {"version": int(version)} if version > _VERSION:
            text = _("{path}: version {version} needs a newer program")
            raise FolderError(text.format(path=label, version=version))
        case {"version": int(), "game": str(game), "seed": int(seed)}:
            return game, seed
    raise FolderError(_("{path}: damaged, or not written by fit").format(path=label))


def save_model(path: Path, parameters: Mapping[str, np.ndarray]) -> None:
    packed = io.BytesIO()
    np.savez(packed, allow_pickle=False, **parameters)
    write_atomically(path, packed.getvalue())


def load_model(path: Path, like: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Parameters with the names and shapes of `like`: compiled code will index them blindly."""
    try:
        with path.open("rb") as file:
            parameters = dict(np.load(file))
    except (ValueError, TypeError, EOFError, BadZipFile):
        text = _("{path}: damaged; delete it to learn that generation again")
        raise FolderError(text.format(path=path)) from None
    if _shapes(parameters) != _shapes(like):
        text = _("{path}: belongs to another version of the model; choose another folder")
        raise FolderError(text.format(path=path))
    return parameters


def _shapes(arrays: Mapping[str, np.ndarray]) -> dict[str, tuple[int, ...]]:
    return {name: array.shape for name, array in arrays.items()}


class GameFile:
    """A game a line. The file gets its name only once it has them all."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unfinished = path.with_suffix(".partial")

    def salvage(self) -> int:
        """Keep the whole games that a stopped run left, and return how many they are."""
        count = length = 0
        with self._unfinished.open("a+b") as file:
            file.seek(0)
            for line in file:
                if not _is_whole(line):
                    break
                count, length = count + 1, length + len(line)
            file.truncate(length)
        return count

    def finish(self, games: Iterable[object]) -> None:
        with self._unfinished.open("a") as file:
            for game in games:
                print(json.dumps(game), file=file, flush=True)
        self._unfinished.replace(self._path)


def _is_whole(line: bytes) -> bool:
    try:
        json.loads(line)
    except ValueError:
        return False
    return line.endswith(b"\n")
