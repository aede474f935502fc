"""A match's result, in words or as JSON. Scores are the first player's."""

import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass

from gomoku_go.arena.match import Match
from gomoku_go.arena.standings import Standings
from gomoku_go.games.vocabulary import Game
from gomoku_go.records.errors import printable
from gomoku_go.session.averages import SearchTotals
from gomoku_go.session.rating import MatchScore, SequentialTest, Verdict, elo

_FORFEITS_SHOWN = 20
_PAIR_POINTS = (0, 0.5, 1, 1.5, 2)


def progress_text(first: MatchScore, games: int) -> str:
    text = f"{first.games}/{games} games, +{first.wins} ={first.draws} -{first.losses}"
    return f"{text}, {_elo_text(first)}" if first.games else text


@dataclass(frozen=True)
class MatchReport:
    match: Match
    standings: Standings
    test: SequentialTest | None
    interrupted: bool

    def as_json(self) -> dict[str, object]:
        match, standings, first = self.match, self.standings, self.standings.match_score
        return {
            **match.rules.as_options(),
            "players": self._names,
            "seed": match.seed,
            "games": first.games,
            "wins": first.wins,
            "draws": first.draws,
            "losses": first.losses,
            "pairs": [first.pairs[points] for points in _PAIR_POINTS],
            "score": round(first.score, 4) if first.games else None,
            "score_interval": [round(end, 4) for end in first.interval],
            "elo": _finite_elo(first.score) if first.games else None,
            "elo_interval": [_finite_elo(end) for end in first.interval],
            "sprt": self.test and self._test_json(self.test),
            "forfeits": [
                {"game": game, "player": entrant, "fault": fault}
                for game, entrant, fault in sorted(standings.forfeits)
            ],
            "mean_seconds": [round(used.mean, 4) for used in standings.times],
            "longest_seconds": [round(used.longest, 4) for used in standings.times],
            "searches": [_searches_json(totals) for totals in standings.searches],
            "interrupted": self.interrupted,
            "folder": str(standings.folder),
        }

    def lines(self) -> Iterator[str]:
        return map(printable, self._lines())

    def _lines(self) -> Iterator[str]:
        match, first, rules = self.match, self.standings.match_score, self.match.rules
        yield " against ".join(self._names)
        terms = f", komi {rules.komi:g}" if rules.game is Game.GO else ""
        terms += f", handicap {rules.handicap}" if rules.handicap else ""
        yield f"{rules.game} {rules.size}x{rules.size}, {rules.rule}{terms}, seed {match.seed}"
        if self.interrupted:
            yield f"Stopped after {first.games} of {match.games} games"
        if not first.games:
            return
        low, high = first.interval
        yield ""
        yield f"Games {first.games}: won {first.wins}, drew {first.draws}, lost {first.losses}"
        yield f"Score {first.score:.1%} ({low:.1%} to {high:.1%})"
        yield f"{_elo_text(first)}, with 95% confidence"
        if self.test:
            yield self._test_text(self.test)
        yield ""
        sides = zip(self._names, self.standings.times, self.standings.searches, strict=True)
        for name, used, totals in sides:
            yield f"{name}: {used.mean:.3f} s a move, {used.longest:.3f} s at most"
            if totals.searches:
                yield f"  {_searches_text(totals)}"
        yield from self._forfeit_lines()
        yield f"The games are in {self.standings.folder}"

    @property
    def _names(self) -> list[str]:
        return [entrant.name for entrant in self.match.entrants]

    def _forfeit_lines(self) -> Iterator[str]:
        forfeits = sorted(self.standings.forfeits)
        for game, entrant, fault in forfeits[:_FORFEITS_SHOWN]:
            yield f"Game {game} forfeited: {self._names[entrant]} {fault}"
        if len(forfeits) > _FORFEITS_SHOWN:
            yield f"{len(forfeits)} games were forfeited in all"

    def _test_text(self, test: SequentialTest) -> str:
        verdict = {
            Verdict.HIGH: f"the lead is {test.high:+g} Elo rather than {test.low:+g}",
            Verdict.LOW: f"the lead is {test.low:+g} Elo rather than {test.high:+g}",
            None: "undecided",
        }[test.verdict(self.standings.match_score)]
        evidence = test.evidence(self.standings.match_score)
        return f"Sequential test: {verdict} (LLR {evidence:.2f}, bound {test.BOUND:.2f})"

    def _test_json(self, test: SequentialTest) -> dict[str, object]:
        first = self.standings.match_score
        llr = round(test.evidence(first), 3)
        return {**asdict(test), "llr": llr, "verdict": test.verdict(first)}


def _searches_text(totals: SearchTotals) -> str:
    reach = f"depth {totals.mean_depth:.1f}, {totals.mean_visits:,.0f} visits"
    return f"{reach} and {totals.mean_shared:.0%} transpositions on average"


def _searches_json(totals: SearchTotals) -> dict[str, float] | None:
    if not totals.searches:
        return None
    return {
        "moves": totals.searches,
        "depth": round(totals.mean_depth, 2),
        "visits": round(totals.mean_visits),
        "shared": round(totals.mean_shared, 4),
    }


def _elo_text(first: MatchScore) -> str:
    low, high = map(elo, first.interval)
    if first.score == 1:
        return f"Elo at least {low:+.0f}"
    if first.score == 0:
        return f"Elo at most {high:+.0f}"
    return f"Elo {elo(first.score):+.0f} ({low:+.0f} to {high:+.0f})"


def _finite_elo(score: float) -> float | None:
    """JSON has no infinity."""
    return round(elo(score), 1) if math.isfinite(elo(score)) else None
