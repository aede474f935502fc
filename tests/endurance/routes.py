"""The ways from the home screen to everywhere else, by the clicks and keys that a player has."""

from gomoku_go.engine.process.client import WorkerFault
from gomoku_go.games.vocabulary import Game, Point
from gomoku_go.storage.results import Result, Score
from gomoku_go.ui.app import crash
from gomoku_go.ui.screens.home.screen import HomeScreen

_FURTHEST = 60  # Screens from home. A review and the editor can open each other again and again.


def uncover(inputs):
    """Close any dialog or menu. Esc must do that."""
    for _ in range(5):
        if not _is_covered(inputs.harness):
            return
        yield inputs.key("escape")
    raise AssertionError("Esc does not close it")


def _is_covered(harness):
    return harness.app.overlays.dialog or any(
        name.endswith(":outside") for name in harness.look()._drawn
    )


def home(inputs):
    """No screen may be a trap."""
    harness = inputs.harness
    for _ in range(_FURTHEST):
        yield from uncover(inputs)
        if isinstance(harness.app.screen, HomeScreen):
            return
        yield inputs.key("escape")
        if harness.place == "Confirmation":
            yield inputs.click("confirm")
    raise AssertionError("Esc does not lead home")


def by(*steps):
    """A step is a file to drop, a key in brackets, or a control: any that fits, for a `*`."""

    def route(inputs):
        for step in steps:
            if step.endswith(".sgf"):
                yield inputs.drop(step)
            elif step.startswith("["):
                yield inputs.key(step[1:-1])
            elif step.endswith("*"):
                names = [
                    name for name in inputs.harness.look()._drawn if name.startswith(step[:-1])
                ]
                yield inputs.click(inputs.chance.choice(names))
            else:
                yield inputs.click(step)

    return route


def _any_record(inputs):
    yield inputs.drop(inputs.chance.choice(inputs.harness.sample_files.to_read))


def _rating(inputs):
    """A rated game takes too many right clicks."""
    results, rules = inputs.harness.app.autosave.results, inputs.harness.app.context.settings.setups
    results._results["drill"] = Result(Game.GO, 2, Score.WIN, False, size=rules["go"].rules.size)
    yield from by("go:change", "seating:against computer", "rating")(inputs)


def _coach(inputs):
    """Black ignores an open three."""
    yield inputs.drop("open three.sgf")
    yield inputs.click_point(Point(8, 8))


def _problem_set(inputs):
    inputs.harness.chosen_file = "problems.sgf"
    yield from by("learn", "open problems")(inputs)


def _path_prompt(inputs):
    inputs.harness.has_file_dialog = False
    yield inputs.drop("ko.sgf")
    yield inputs.key(inputs.chance.choice(("ctrl+o", "ctrl+s", "ctrl+e")))


def _last_chance(inputs):
    yield inputs.toggle_disk()
    yield from by("ko.sgf", "[p]")(inputs)
    yield inputs.quit()


def _fault_report(inputs):
    """No click leads to this one. tests/faults breaks real workers."""
    yield inputs.drop("small go.sgf")
    crash.report_engine_fault(inputs.harness.app, WorkerFault("A drill.", is_final=True))


ALL = (
    by(),
    by("gomoku:start"),
    by("go:start"),
    by("watch:start"),
    by("watch:change", "game:*", "size:9", "start"),
    by("gomoku:change"),
    by("go:change"),
    by("watch:change"),
    by("gomoku:change", "seating:against computer", "opening:*", "clock:*", "colour:*", "start"),
    by("gomoku:change", "rule:renju", "size:15", "opening:taraguchi-10", "start"),
    by("swap2.sgf"),
    by("taraguchi.sgf"),
    by("free handicap.sgf"),
    by("short of time.sgf"),
    by("out of time.sgf"),
    _coach,
    _rating,
    by("settings"),
    by("keys"),
    by("small go.sgf"),
    by("nearly won.sgf"),
    by("passed.sgf"),
    by("two computers.sgf", "[space]"),
    by("ko.sgf", "resign"),
    by("careless.sgf"),
    by("careless.sgf", "[home]", *["[right]"] * 8, "tab:threats", "question:*"),
    by("lost.sgf"),
    by("注释 {0}.sgf", "[f2]"),
    by("注释 {0}.sgf", "[g]"),
    by("注释 {0}.sgf", "[i]"),
    by("注释 {0}.sgf", "[c]"),
    by("several.sgf"),
    by("ko.sgf", "change rules"),
    by("long.sgf", "[tab]"),
    by("set up"),
    by("lab"),
    by("renju.sgf", "[ctrl+l]"),
    by("learn"),
    *[by("learn", "lesson:*"), by("learn", "puzzle:*")] * 2,
    by("learn", "mistakes"),
    _problem_set,
    by("games"),
    _any_record,
    _path_prompt,
    _last_chance,
    _fault_report,
)
