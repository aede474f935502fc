import json
from pathlib import Path

import pytest

QUICK = "openings gomoku --size 9 --rule renju --count 3 --playouts 40"


def test_a_set_repeats_with_its_seed_and_serves_a_match(command):
    assert command(f"{QUICK} --margin 0.5 --out set.json") == (0, "", "")
    printed = command(f"{QUICK} --margin 0.5").json()
    assert printed == json.loads(Path("set.json").read_text())
    assert len(printed["openings"]) == 3
    assert command(f"{QUICK} --margin 0.5 --seed 2").json()["openings"] != printed["openings"]
    line = "match gomoku uct uct --size 9 --games 1 --playouts 10 --openings set.json --json"
    assert command(line).json()["games"] == 1


def test_it_says_when_too_few_are_even(command):
    status, out, err = command("openings go --komi 60 --count 1 --playouts 40")
    assert (status, len(json.loads(out)["openings"])) == (0, 1)
    assert "Only 0 are within the margin" in err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--count 0", "--count must be"),
        ("--margin 0.6", "--margin must be"),
        ("--playouts 0", "playouts must be"),
        ("--out lost/set.json", "no such folder"),
        ("--out .", "is a folder"),
    ],
)
def test_bad_input_is_refused_before_the_search(command, options, cause):
    assert cause in command(f"openings gomoku {options}").complaint()
