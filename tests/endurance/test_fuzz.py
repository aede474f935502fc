"""A few cases of each fuzzer. For a long run see `python -m tests.endurance.fuzz --help`."""

from collections import Counter

import pytest

from tests.endurance.fuzz.cases import run_case
from tests.endurance.fuzz.records import FORMATS

READ = {f"{name} read" for name in FORMATS}
COMMANDS = {"commands obeyed", "commands refused", "searches"}


@pytest.mark.parametrize(
    ("target", "cases", "reached"),
    [
        ("records", 60, READ | {"sgf refused", "written to a poorer format"}),
        ("analysis", 4, {"searches read", "moments"}),
        ("problems", 10, {"sets refused", "FileProblem: right"}),
        ("games", 4, {"games reopened", "steps of an opening: Choose"}),
        ("gtp", 2, COMMANDS),
        ("gomocup", 10, COMMANDS | {"steps of Swap2"}),
        ("gomocup-process", 1, COMMANDS),
        ("search", 15, {"searches with a NetworkEvaluator", "threat questions", "reclaims"}),
    ],
)
def test_nothing_crashes_or_hangs(target, cases, reached):
    seen = sum((run_case(target, seed) for seed in range(cases)), Counter())
    assert seen.keys() >= reached
