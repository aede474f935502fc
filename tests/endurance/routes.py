"""The ways from the home screen to everywhere else, by the clicks and keys that a player has."""

from gomoku_go.engine.client import Fault
from gomoku_go.ui import crash
from gomoku_go.ui.screens.home import HomeScreen

_FURTHEST = 60  # Screens from home. A review and the editor can open each other again and again.


def uncover(hands):
    """Close any dialog or menu. Esc must do that."""
    for _ in range(5):
        if not _is_covered(hands.stage):
            return
        yield hands.key("escape")
    raise AssertionError("Esc does not close it")


def _is_covered(stage):
    return stage.shell.dialog or any(name.endswith(":outside") for name in stage.look()._drawn)


def home(hands):
    """No screen may be a trap."""
    stage = hands.stage
    for _ in range(_FURTHEST):
        yield from uncover(hands)
        if isinstance(stage.shell.screen, HomeScreen):
            return
        yield hands.key("escape")
        if stage.place == "Confirmation":
            yield hands.click("confirm")
    raise AssertionError("Esc does not lead home")


def by(*steps):
    """A step is a file to drop, a key in brackets, or a control: any that fits, for a `*`."""

    def route(hands):
        for step in steps:
            if step.endswith(".sgf"):
                yield hands.drop(step)
            elif step.startswith("["):
                yield hands.key(step[1:-1])
            elif step.endswith("*"):
                names = [name for name in hands.stage.look()._drawn if name.startswith(step[:-1])]
                yield hands.click(hands.chance.choice(names))
            else:
                yield hands.click(step)

    return route


def _any_record(hands):
    yield hands.drop(hands.chance.choice(hands.stage.papers.to_read))


def _path_prompt(hands):
    hands.stage.has_file_dialog = False
    yield hands.drop("ko.sgf")
    yield hands.key(hands.chance.choice(("ctrl+o", "ctrl+s", "ctrl+e")))


def _last_chance(hands):
    yield hands.toggle_disk()
    yield from by("ko.sgf", "[p]")(hands)
    yield hands.quit()


def _fault_report(hands):
    """No click leads to this one. tests/faults breaks real workers."""
    yield hands.drop("small go.sgf")
    crash.report_engine_fault(hands.stage.shell, Fault("A drill.", is_final=True))


ALL = (
    by(),
    by("gomoku:start"),
    by("go:start"),
    by("watch:start"),
    by("watch:change", "game:*", "size:9", "start"),
    by("gomoku:change"),
    by("go:change"),
    by("watch:change"),
    by("settings"),
    by("keys"),
    by("small go.sgf"),
    by("nearly won.sgf"),
    by("passed.sgf"),
    by("two computers.sgf", "[space]"),
    by("ko.sgf", "resign"),
    by("careless.sgf", "[a]"),
    by("注释 {0}.sgf", "[f2]"),
    by("注释 {0}.sgf", "[g]"),
    by("long.sgf", "[tab]"),
    by("set up"),
    by("lab"),
    by("renju.sgf", "[ctrl+l]"),
    by("learn"),
    *[by("learn", "lesson:*"), by("learn", "puzzle:*")] * 2,
    by("games"),
    _any_record,
    _path_prompt,
    _last_chance,
    _fault_report,
)
