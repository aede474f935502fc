"""A rating on Elo's scale that knows how uncertain it is, as in Glickman's Glicko system."""

import math
from dataclasses import dataclass

from gomoku_go.session.rating import expected_score

_DRIFT = 35  # How far a player's strength may move between two games. It keeps a rating lively.
_STEPS, _WIDTH = 40, 5  # The belief is sampled at so many ratings each way, to so many deviations.


@dataclass(frozen=True)
class Rating:
    value: float
    deviation: float = 0.0

    def after(self, opponent: "Rating", score: float) -> "Rating":
        """By Bayes' rule. Glicko's formula for it overshoots while the deviation is large."""
        deviation = math.hypot(self.deviation, _DRIFT)
        damping = 1 / math.hypot(1, opponent.deviation * math.log(10) * 3**0.5 / (400 * math.pi))
        belief = {}
        for step in range(-_STEPS, _STEPS + 1):
            deviations = step * _WIDTH / _STEPS
            value = self.value + deviations * deviation
            lead = damping * (value - opponent.value)
            likelihood = expected_score(lead) ** score * expected_score(-lead) ** (1 - score)
            belief[value] = likelihood * math.exp(-(deviations**2) / 2)
        total = sum(belief.values())
        mean = sum(value * weight for value, weight in belief.items()) / total
        variance = sum((value - mean) ** 2 * weight for value, weight in belief.items()) / total
        return Rating(mean, math.sqrt(variance))
