"""What drives the lab's search: its buttons, and the card of its settings."""

from dataclasses import replace
from functools import partial
from typing import Any

from gomoku_go.engine.lab.experiment import SearchPhase, Use
from gomoku_go.games.vocabulary import Game
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session.lab.session import LabSession
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.panels.search_tree import words
from gomoku_go.ui.toolkit import Action, Area, Frame, theme, widgets

_BUTTON_SHARES = (2, 1, 1.15, 1.15, 1)
SETTINGS_HEIGHT = 246
_TEXTBOOK_CONSTANT = 0.5**0.5
_CONSTANTS = (0, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, _TEXTBOOK_CONSTANT, 1, 1.4, 2, 3, 5)
_SEEDS = range(1, 1000)
_LABEL_WIDTH = 108


def draw_buttons(frame: Frame, rect: Area, session: LabSession) -> None:
    widgets.button_row(frame, rect, _actions(session), _BUTTON_SHARES)


def _actions(session: LabSession) -> list[Action]:
    can, iteration = session.can_advance, session.iteration
    following = SearchPhase(
        iteration.phase % len(SearchPhase) + 1 if iteration else SearchPhase.SELECTION
    )
    label = _("Step: {phase}").format(phase=words.phase_name(following))
    keys = ("space", "n", "page down")  # A presenter's remote sends the last.
    has_keys = session.selected_node is None  # Otherwise the tree has them.
    step = Action("step", label, session.step, "", keys, can, primary=True, default=has_keys)
    free = Action("run", _("Run freely"), session.run, "", ("r",), can)
    if session.is_running:
        free = Action("run", _("Pause"), session.pause, shortcuts=("r",))
    ten, thousand = partial(session.run, 10), partial(session.run, 1000)
    many, again = _("Run 1,000 iterations"), _("Start the search again")
    return [
        replace(step, help=_("Take the next phase")),
        Action("run 10", _("Run 10"), ten, "", ("1",), can, help=_("Run 10 iterations")),
        Action("run 1000", _("Run 1,000"), thousand, "", ("2",), can, help=many),
        replace(free, help=_("Run freely, or pause")),
        Action("reset", _("Reset"), session.reset, shortcuts=("backspace",), help=again),
    ]


def draw_settings(frame: Frame, card: Area, session: LabSession) -> None:
    """What an experiment can vary, and how full its store is."""
    rest = frame.card(card, 14)
    experiment, seen = session.experiment, session.observation

    def vary(field: str, value: Any) -> None:  # noqa: ANN401 - of that field's type
        session.vary(replace(experiment, **{field: value}))

    def row(name: str, label: str, tip: str, height: float = 34, gap: float = 8) -> Area:
        rect = rest.cut_top(height, gap)
        cell = rect.cut_left(_LABEL_WIDTH)
        widgets.explain(frame, f"about {name}", cell, tip)
        frame.text(label, cell, theme.LABEL, theme.SECONDARY)
        return rect

    _draw_algorithm(frame, rest.cut_top(34, 8), session)
    tip = _("The constant C. At 0 the search follows only what has done best so far.")
    _draw_exploration(frame, row("exploration", _("Exploration"), tip), session)
    if experiment.position and experiment.position.rules.game is Game.GOMOKU:
        tip = _(
            "How far from a stone a move may be; dots on the board mark those points. "
            "Full only puts the others last."
        )
        place, radii = row("radius", _("Radius"), tip), {1: "1", 2: "2", 0: _("Any")}
        choose = partial(vary, "neighbors")
        widgets.choice(frame, place, "radius", radii, experiment.neighbors, choose)
    seed, tip = experiment.seed, _("The same seed gives the same search again.")
    place = row("seed", _("Seed"), tip)
    widgets.stepper(frame, place, "seed", _SEEDS, seed, partial(vary, "seed"), label=str(seed))
    height = min(rest.height / 2, 34)
    rest.cut_top((rest.height - 2 * height) / 2)
    tip = _("How full the store of nodes is. When it fills, the least visited are dropped.")
    _draw_use(frame, row("pool", _("Node pool"), tip, height, 0), seen.pool if seen else None)
    tip = _("The records of wins and visits. Nodes that reach one position can share one.")
    _draw_use(frame, row("table", _("Hash table"), tip, height, 0), seen.table if seen else None)


def _draw_algorithm(frame: Frame, rect: Area, session: LabSession) -> None:
    def choose(algorithm: Algorithm) -> None:
        session.vary(replace(session.experiment, algorithm=algorithm, exploration=None))

    tips = {
        Algorithm.UCT: _("The textbook: a tree, and random playouts."),
        Algorithm.UCG: _("UCT, with one record for a position however it was reached."),
        Algorithm.RAVE: _("UCG, which also credits a move when it is played later in a playout."),
        Algorithm.PATTERNS: _("A graph, with priors and playouts from local patterns."),
        Algorithm.FULL: _("A graph, with a network's priors and values in place of playouts."),
    }
    position = session.experiment.position
    choices = Algorithm.of(position.rules.game if position else None)
    names = {algorithm: wording.algorithm_name(algorithm) for algorithm in choices}
    widgets.choice(frame, rect, "algorithm", names, session.experiment.algorithm, choose, tips=tips)


def _draw_exploration(frame: Frame, rect: Area, session: LabSession) -> None:
    def choose(index: int) -> None:
        session.vary(replace(session.experiment, exploration=constants[index]))

    constant = session.experiment.exploration
    if constant is None:
        constant = session.observation.exploration if session.observation else _TEXTBOOK_CONSTANT
    constants = sorted([constant, *(each for each in _CONSTANTS if abs(each - constant) > 0.005)])
    steps, index = range(len(constants)), constants.index(constant)
    widgets.stepper(frame, rect, "exploration", steps, index, choose, label=f"C = {constant:.2f}")


def _draw_use(frame: Frame, rest: Area, use: Use | None) -> None:
    if use:
        taken, capacity = wording.compact(use.taken), wording.compact(use.capacity)
        frame.text(f"{taken} / {capacity}", rest.cut_right(96), theme.SMALL, anchor="midright")
        widgets.progress_bar(frame, rest, use.share)
