"""The real engine in this process, with hardly any time to think."""

from dataclasses import replace

from gomoku_go.engine.process import messages
from gomoku_go.evaluation.go.dead_stones import dead_stones
from tests.session.review.inline_engine import InlineEngine


class QuickEngine(InlineEngine):
    def analyse(self, position, options):
        super().analyse(position, replace(options, playouts=4, seconds=None, least_seconds=0))

    think = analyse

    def read_threats(self, question, position, options):
        super().read_threats(question, position, replace(options, playouts=200, seconds=None))

    def find_dead_stones(self, position):
        self._replies = [messages.DeadStones(0, dead_stones(position))]
