"""Any file of problems is refused in one line, or has puzzles that take any clicks."""

import math
import re
from pathlib import Path

from gomoku_go.games.vocabulary import Game
from gomoku_go.learn.puzzles.attempt import PuzzleAttempt
from gomoku_go.learn.puzzles.collection import shipped
from gomoku_go.learn.puzzles.problem_sets import open_set
from gomoku_go.records.errors import RecordError
from tests.endurance.fuzz import record_texts
from tests.endurance.fuzz.damage import damaged, near_points, number
from tests.endurance.fuzz.quick_engine import QuickEngine
from tests.session.doubles import Clock

_MARKS = [
    "C[RIGHT]",
    "C[Wrong]",
    "C[正解 {0}]",
    "C[CHOICE]",
    "N[Correct]",
    "TE[1]",
    "BM[1]",
    "WV[]",
]
_MARKS += ["GB[1]", "GW[1]", ";C[+]", ";", "AE[aa]", "PL[W]"]
_KINDS = ["fours", "threes", "forbidden", "defence", "capture", "ladder", "net", "life", "race"]


def fuzz(chance):
    Path("set").mkdir()
    for name in ("1.sgf", "²10.SGF")[: chance.randint(1, 2)]:
        make = chance.choice([_marked, _marked, _marked, _altered, record_texts.sgf])
        data = "".join(make(chance) for _ in range(chance.choice([1, 1, 3]))).encode()
        Path("set", name).write_bytes(damaged(data, chance) if chance.random() < 0.3 else data)
    try:
        problems = open_set(Path(chance.choice(["set", "set/1.sgf"])))
    except RecordError as error:
        assert len(str(error).splitlines()) == 1  # noqa: PT017 - either end is right
        yield "sets refused"
    else:
        yield "sets read"
        yield from attempt(chance.choice(problems.puzzles), chance)


def attempt(puzzle, chance):
    clock = Clock()
    trying = PuzzleAttempt(puzzle, QuickEngine(), clock)

    def click_anywhere():
        if point := near_points(chance, puzzle.position.rules.size, 1)[0]:
            trying.choose(point)

    def follow_hint():
        trying.give_hint()
        assert trying.hint or trying.is_solved, "there is no hint"
        if trying.hint:
            trying.choose(trying.hint)

    assert puzzle.title
    assert isinstance(puzzle.task, str)
    assert puzzle.subject <= puzzle.position.stones.keys(), "the task speaks of an empty point"
    others = [click_anywhere, trying.take_back, trying.restart, trying.show_solution]
    for act in chance.choices([follow_hint, *others], [6, 2, 1, 1, 1], k=6):
        act()
        while trying.next_update < math.inf and chance.random() < 0.98:
            clock.now += 1
            trying.update()
        if trying.remark:
            assert isinstance(trying.remark.text(), str)
            yield f"{type(puzzle).__name__}: {trying.remark.tone.name.lower()}"


def _marked(chance):
    """A position and a small tree of answers, with the marks of any collection."""

    def answers(colours, depth):
        for _ in range(chance.choice([0, 1, 1, 2, 3]) if depth else 0):
            mark = chance.choice(_MARKS) if chance.random() < 0.3 else ""
            turn = colours[chance.random() < 0.03]
            yield f"(;{turn}[{point()}]{mark}{''.join(answers(colours[::-1], depth - 1))})"

    def point():
        return "" if chance.random() < 0.04 else "".join(chance.choices("abcde", k=2))

    header = chance.choice(["GM[1]SZ[9]", "GM[1]SZ[5]", "GM[4]SZ[15]", "GM[4]SZ[5]RU[Renju]"])
    stones = f"AB[{point()}][ab]AW[{point()}][ba]" + chance.choice(["", "PL[W]", "TR[ab]LB[cc:A]"])
    tree = "".join(answers(chance.choice(["BW", "WB"]), chance.choice([1, 3, 4])))
    return chance.choice([f"(;{header}{stones}{tree})", f"(;{header}(;{stones}{tree}))"])


def _altered(chance):
    """One of our own easier puzzles, as someone may have edited it."""
    text = chance.choice(shipped(chance.choice(list(Game)))[:150]).sgf
    point = "".join(chance.choices("abcdefghi", k=2))
    edits = {
        r"PUZZLE\[\w+\]": f"PUZZLE[{chance.choice(_KINDS)}]",
        r"RATING\[\w+\]": f"RATING[{number(chance, 5, 0.9)}]",
        r"TR\[": f"TR[{point}][",
        r"A([BW])\[..\]": rf"A\1[{point}]",
        r";([BW])\[..\]": rf";\1[{point}]",
        r"REGION(\[..\]\s*)+": chance.choice(["", "REGION[zz]", f"REGION[{point}]"]),
        r"PL\[.\]": "",
    }
    pattern = chance.choice(list(edits))
    return re.sub(pattern, edits[pattern], text, count=1)
