"""What the program remembers from one run to the next, in a versioned JSON file."""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import Any

import platformdirs

from gomoku_go.engine.options import EngineOptions
from gomoku_go.games.go.handicap import handicap_points
from gomoku_go.games.vocabulary import Colour, Game, Rule, Rules
from gomoku_go.records.atomic import write_atomically
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session.preferences import Preferences
from gomoku_go.session.setups import Mode, Seating, Setup
from gomoku_go.support.i18n import _

_VERSION = 1


class SettingsError(Exception):
    """The settings could not be read or written. Play can go on without them."""


def settings_path() -> Path:
    home = os.environ.get("GOMOKU_GO_HOME") or platformdirs.user_data_path("gomoku-go", False)
    return Path(home, "settings.json")


class Settings:
    """The usual settings until `load` is called. With no path, they last for this run only."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self.setups = {mode: Setup.usual(mode) for mode in Mode}
        self.shows_ownership = False
        self.preferences = Preferences()

    def load(self) -> None:
        """Read the file, if there is one. One that makes no sense is set aside, not overwritten."""
        if self._path is None:
            return
        try:
            try:
                stored = json.loads(self._path.read_bytes())
                self.setups |= _read_setups(stored)
                self.shows_ownership = stored.get("shows_ownership") is True
                self.preferences = _read_preferences(stored.get("preferences", {}))
            except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
                kept = self._path.replace(self._path.with_suffix(".damaged.json"))
                text = _("The settings made no sense, so they were set aside as {path}.")
                raise SettingsError(text.format(path=kept)) from error
        except FileNotFoundError:
            return
        except OSError as error:
            text = _("The settings in {path} cannot be read: {cause}")
            raise SettingsError(text.format(path=self._path, cause=error.strerror)) from error

    def save(self) -> None:
        if self._path is None:
            return
        setups = {mode: asdict(setup) for mode, setup in self.setups.items()}
        stored = {"version": _VERSION, "setups": setups, "shows_ownership": self.shows_ownership}
        content = json.dumps(stored | {"preferences": asdict(self.preferences)}, indent=2)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, content.encode())
        except OSError as error:
            text = _("The settings cannot be saved in {path}: {cause}")
            raise SettingsError(text.format(path=self._path, cause=error.strerror)) from error


def _read_preferences(stored: dict[str, Any]) -> Preferences:
    """One that is missing, or of the wrong type, stays as usual."""
    usual = asdict(Preferences())
    given = {name: stored[name] for name in usual if type(stored.get(name)) is type(usual[name])}
    return Preferences(**given)


def _read_setups(stored: dict[str, Any]) -> dict[Mode, Setup]:
    if stored["version"] != _VERSION:
        raise ValueError(stored["version"])
    return {Mode(mode): _read_setup(fields) for mode, fields in stored["setups"].items()}


def _read_setup(fields: dict[str, Any]) -> Setup:
    return Setup(
        _read_rules(fields["rules"]),
        Seating(fields["seating"]),
        Colour(fields["colour"]),
        EngineOptions(seconds=float(fields["seconds"])).time_limit,  # Which checks its range.
        Algorithm(fields["black_algorithm"]),
        Algorithm(fields["white_algorithm"]),
    )


def _read_rules(fields: dict[str, Any]) -> Rules:
    rules = Rules(
        Game(fields["game"]),
        int(fields["size"]),
        Rule(fields["rule"]),
        float(fields["komi"]),
        int(fields.get("handicap", 0)),  # The earliest files have none.
    )
    handicap_points(rules.size, rules.handicap)  # Which checks that the board has them.
    return rules
