"""The real engine in this process, with hardly any time to think."""

from dataclasses import replace

from gomoku_go.engine.opening_play import act_in_opening
from gomoku_go.engine.player import Engine
from gomoku_go.engine.process import messages
from gomoku_go.evaluation.go.dead_stones import dead_stones
from tests.session.review.inline_engine import InlineEngine


class QuickEngine(InlineEngine):
    def analyse(self, position, options):
        super().analyse(position, _cut(options))

    think = analyse

    def take_step(self, position, step, options):
        act = act_in_opening(Engine(_cut(options)), position, step)
        self._replies = [messages.Acted(0, act)]

    def read_threats(self, question, position, options):
        super().read_threats(question, position, replace(options, playouts=200, seconds=None))

    def find_dead_stones(self, position):
        self._replies = [messages.DeadStones(0, dead_stones(position))]


def _cut(options):
    return replace(options, playouts=4, seconds=None, least_seconds=0, memory=1, seed=1)
