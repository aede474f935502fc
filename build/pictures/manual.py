"""Redraws the manual's pictures in each of its languages, from seeded games of the real engine."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from compile.core_sources import ROOT
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.engine.process.client import EngineClient
from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.learn.course import lesson_named
from gomoku_go.records.seats import Computer, Human
from gomoku_go.records.tree import GameTree
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session.game import GameSession, Pace
from gomoku_go.session.pairings import paired
from gomoku_go.session.series import SeriesSession
from gomoku_go.session.setups import Mode, Setup
from gomoku_go.storage.settings import Settings
from gomoku_go.support.i18n import ENGLISH, use_language
from gomoku_go.ui.app.app import App
from gomoku_go.ui.app.input import Input
from gomoku_go.ui.app.tour import wait_until
from gomoku_go.ui.screens.learn.lesson import LessonScreen
from gomoku_go.ui.screens.review.screen import ReviewScreen
from gomoku_go.ui.toolkit.canvas import DESIGN_SIZE
from gomoku_go.ui.toolkit.frame import Frame

_LANGUAGES = ENGLISH, "zh_CN"
_GO_MOVES, _THINKING_SECONDS = 6, 1.5
_SERIES_GAMES, _SERIES_MOVES = 2, 14


def main() -> None:
    with EngineClient() as engine:
        app = App(pygame.Surface(DESIGN_SIZE), engine, Settings())
        Frame.reduced_motion = True
        for name in _scenes(app):
            for language in _LANGUAGES:
                use_language(language)
                app.draw()
                tag = "" if language == ENGLISH else f".{language.replace('_', '-')}"
                pygame.image.save(app.surface, ROOT / "docs" / "images" / f"{name}{tag}.png")


def _scenes(app: App) -> Iterator[str]:
    """Name each picture while its screen is up."""
    yield "home"
    app.go.learn()
    app.go.to(LessonScreen(app.context, app.screen, lesson_named("capture"), 1))
    yield "lesson"
    _play_go(app)
    yield "game"
    _review_gomoku(app)
    yield "review"
    _watch_a_series(app)
    yield "duel"


def _play_go(app: App) -> None:
    """Level 3 stands in for the person."""
    person = Engine(EngineOptions(level=3, seed=1))
    computer = Computer(EngineOptions(seconds=2 * _THINKING_SECONDS, seed=1))
    game = GameSession(GameTree(Rules.of(Game.GO)).seat(Human(), computer), app.context.engine)
    app.go.play(game)
    for _move in range(_GO_MOVES):
        wait_until(app, lambda: game.awaits_person)
        game.play(person.decide(game.position).point)
    due = app.context.clock() + _THINKING_SECONDS
    wait_until(app, lambda: app.context.clock() > due)


def _review_gomoku(app: App) -> None:
    black, white = (Computer(EngineOptions(level=level, seed=1)) for level in (2, 4))
    game = GameSession(GameTree(Rules.of(Game.GOMOKU)).seat(black, white), app.context.engine)
    game.pace = Pace.FAST
    app.go.play(game)
    wait_until(app, lambda: game.outcome is not None)
    app.go.to(screen := ReviewScreen(app.context, game.tree))
    wait_until(app, lambda: not screen.review.analysing)
    for _step in ("the first moment", "its answer"):
        app.draw()
        Input(app).key("n")
    app.overlays.toast = None


def _watch_a_series(app: App) -> None:
    setup = paired(Setup.usual(Mode.WATCH), (Algorithm.UCT, Algorithm.UCG))
    first, second = (Computer(replace(each.options, seed=1)) for each in setup.contenders)
    context = app.context
    series = SeriesSession.between(setup.rules, (first, second), context.engine, context.clock)
    series.game.pace = Pace.FAST
    app.go.play(series)
    while (
        series.match_score.games < _SERIES_GAMES or len(series.game.position.moves) != _SERIES_MOVES
    ):
        _wait_for_a_move(app, series)


def _wait_for_a_move(app: App, series: SeriesSession) -> None:
    before = series.game.position
    wait_until(app, lambda: series.game.position != before)


if __name__ == "__main__":
    main()
