"""A seeded monkey of input over every screen: no exception, no illegal position, no stuck turn.

python -m tests.endurance.monkey 100000 --seed 1

It comes in bouts. Each goes home, takes one of the `routes`, sends random input from there, and
then waits for whatever was begun to finish. The seed fixes the input but not the moments at which
the worker answers, so two runs drift apart: a failure is told with the events before it.
"""

import argparse
import random
import tempfile
import time
from collections import Counter, deque
from itertools import cycle
from pathlib import Path

from gomoku_go.session.series import SeriesSession
from gomoku_go.ui.screen import Screen
from gomoku_go.ui.screens.learn.exercise import ExerciseScreen
from gomoku_go.ui.toolkit.dialog import Dialog
from tests.endurance import checks, routes
from tests.endurance.events import Events
from tests.endurance.harness import staged

_LONGEST_BOUT = 120
_EVENTS_TOLD = 40
_BURSTS = (1, 1, 2, 3, 5, 12)  # Events between two frames.
_SECONDS_BETWEEN_FRAMES = (0.02, 0.1, 0.3, 0.3, 1, 3)


class MonkeyError(Exception):
    """Its cause is what went wrong."""


class Monkey:
    def __init__(self, seed):
        self.seed = seed
        self.events = Counter()
        """By the screen or dialog that took them."""
        self.kinds = Counter()
        self.depths = Counter()
        """Frames, by the state that they showed."""
        self._chance = random.Random(seed)
        self._latest = deque(maxlen=_EVENTS_TOLD)

    def run(self, events, folder, ways=routes.ALL):
        """At least so many events, and a bout for each of `ways`. Raises MonkeyError."""
        length = max(2, min(_LONGEST_BOUT, events // len(ways)))
        with staged(folder, self._chance) as harness:
            self._harness, self._inputs = harness, Events(harness, self._chance)
            try:
                for number, route in enumerate(cycle(ways)):
                    if number >= len(ways) and self.events.total() >= events:
                        return
                    self._bout(route, length)
            except Exception as error:
                heading = f"seed {self.seed}, event {self.events.total()}: {error!r}, after"
                raise MonkeyError("\n  ".join([heading, *self._latest])) from error

    def _bout(self, route, length):
        chance, inputs = self._chance, self._inputs
        watches = chance.random() < 0.3
        self._harness.clear_up()
        self._frame(routes.home(inputs))
        inputs.choose_weights()
        self._frame(route(inputs))
        if watches:
            self._watch(length // 2)
        while length > 0:
            burst = min(length, chance.choice(_BURSTS))
            self._frame(inputs.anything() for _ in range(burst))
            length -= burst
            if chance.random() < 0.15:
                self._harness.linger()
        self._frame(routes.uncover(inputs))
        checks.turns_go_on(self._harness)
        self._frame(checks.person_can_move(inputs))
        checks.record_reads_back(self._harness.app)

    def _watch(self, turns):
        """No input for a while, or no series and no analysis would ever get to its end."""
        app = self._harness.app
        for _ in range(turns):
            series = app.context.current
            if app.overlays.dialog or (isinstance(series, SeriesSession) and series.game.outcome):
                return
            checks.turns_go_on(self._harness)
        self.depths.update(checks.depths(app))

    def _frame(self, gestures):
        harness = self._harness
        harness.turn(self._events(gestures), self._chance.choice(_SECONDS_BETWEEN_FRAMES))
        checks.all_is_well(harness)
        self.depths.update(checks.depths(harness.app))

    def _events(self, gestures):
        """Lazily, so that each gesture aims at what the one before has left."""
        for gesture in gestures:
            place = self._harness.place
            self.events[place] += 1
            self.kinds[gesture.kind] += 1
            self._latest.append(f"{place}: {gesture.kind} {gesture.detail}")
            yield from gesture.events
            checks.positions_are_legal(self._harness.app)

    @property
    def never_reached(self):
        return sorted(_places() - self.events.keys())


def _places():
    """Every kind of screen and dialog, so that a new one cannot be left out."""
    kinds = [Screen, Dialog]
    for kind in kinds:
        kinds += kind.__subclasses__()
    ours = {kind for kind in kinds if kind.__module__.startswith("gomoku_go.")}
    return {kind.__name__ for kind in ours - {Screen, Dialog, ExerciseScreen}}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("events", type=int, help="a click, a key or a drag is one")
    parser.add_argument("--seed", type=int, default=1)
    arguments, start = parser.parse_args(), time.monotonic()
    monkey = Monkey(arguments.seed)
    with tempfile.TemporaryDirectory() as folder:
        monkey.run(arguments.events, Path(folder))
    seconds = time.monotonic() - start
    print(f"Seed {monkey.seed}: {monkey.events.total():,} events in {seconds:.0f} s")
    tables = {"Events by place": monkey.events, "By kind": monkey.kinds, "Frames": monkey.depths}
    for heading, counts in tables.items():
        print(heading, *(f"{count:9,}  {name}" for name, count in counts.most_common()), sep="\n")
    if monkey.never_reached:
        raise SystemExit(f"Never reached: {', '.join(monkey.never_reached)}")


if __name__ == "__main__":
    main()
