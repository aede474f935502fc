"""An engine that says only what a test tells it to, and a clock that a test winds."""

from itertools import zip_longest

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process import messages
from gomoku_go.engine.snapshot import Candidate, Decision, Snapshot
from gomoku_go.engine.threat_reader import ThreatReader
from gomoku_go.games.notation import parse_point
from tests.games.diagrams import all_points


class Clock:
    def __init__(self):
        self.now = 100.0

    def __call__(self):
        return self.now


class ScriptedEngine:
    """Keeps EngineClient's promise: a new request, or `cancel`, silences the one before it."""

    def __init__(self):
        self._forecast = {}
        self.cancel()

    @property
    def busy(self):
        return self.question is not None

    def think(self, position, options):
        self.cancel()
        self.question, self.position, self.options = "move", position, options

    analyse = think

    def take_step(self, position, _step, options):
        self.think(position, options)

    def find_dead_stones(self, position):
        self.cancel()
        self.question, self.position = "dead stones", position

    def explore(self, goal):
        self.cancel()
        self.question = "experiment"

    def read_threats(self, question, position, options):
        self.cancel()
        self.question, self.position = question, position

    def compute(self, function):
        self.cancel()
        self.question, self._function = "function", function

    def move_now(self):
        self.hurried = True

    def cancel(self):
        self.question, self.hurried, self._replies = None, False, []

    def poll(self):
        replies, self._replies = self._replies, []
        if any(not isinstance(reply, messages.Report) for reply in replies):
            self.question = None
        return replies

    def foresee(self, black_lead, judged_win_rate=None, **shares):
        """Give the searches to come a score, and ownership such as e5=-1. Other points are even."""
        rules = self.position.rules
        ownership = dict.fromkeys(all_points(rules.size), 0.0)
        ownership |= {parse_point(name, rules): share for name, share in shares.items()}
        self._forecast = {"ownership": ownership, "black_lead": black_lead}
        self._forecast["judged_win_rate"] = judged_win_rate

    def consider(self, *lines, win_rate=0.5, proofs=()):
        """Report a search whose candidates begin `lines`, each such as "e5 e3"."""
        self._replies.append(messages.Thinking(0, self._snapshot(lines, win_rate, proofs)))

    def decide(self, name, win_rate=0.5, resigns=False, among=(), proofs=()):
        snapshot = self._snapshot(among or [name], win_rate, proofs)
        decision = Decision(parse_point(name, self.position.rules), resigns, snapshot)
        self._replies.append(messages.Decided(0, decision))

    def act(self, act):
        self._replies.append(messages.Acted(0, act))

    def propose_dead(self, names=""):
        assert self.question == "dead stones"
        self._replies.append(messages.DeadStones(0, frozenset(self._points(names))))

    def answer_threats(self, playouts=20_000, *, is_last=True):
        """With what the real solver finds."""
        reader = ThreatReader(EngineOptions(playouts=playouts, memory=16))
        kind = messages.ThreatsRead if is_last else messages.ReadingThreats
        self._replies.append(kind(0, reader.answer(self.question, self.position)))

    def call_function(self):
        self._replies.append(messages.Computed(0, self._function()))

    def fail(self, reason):
        self._replies.append(messages.Failed(0, reason))

    def _points(self, names):
        return tuple(parse_point(name, self.position.rules) for name in names.split())

    def _snapshot(self, lines, win_rate, proofs):
        assert self.question == "move"
        candidates = tuple(
            Candidate(line[0], 1000 // rank, win_rate, line, proof)
            for rank, (line, proof) in enumerate(
                zip_longest(map(self._points, lines), proofs, fillvalue=0), 1
            )
        )
        figures = 7, 2000, 0.5, 4e3, 900, 0.1, 0.1, 9, 0.1
        return Snapshot(self.position.to_move, candidates, *figures, **self._forecast)
