"""The fuzzers by name. Each makes one case from a Random, checks it, and yields what it saw."""

import random
from collections import Counter
from contextlib import chdir
from functools import partial
from tempfile import TemporaryDirectory
from unittest.mock import patch

from gomoku_go.evaluation.go import dead_stones
from gomoku_go.support.i18n import ENGLISH, LANGUAGES, use_language
from tests.endurance.fuzz import analysis, games, gomocup, gtp, problems, records, search, servers

TARGETS = {
    "records": records.fuzz,
    "analysis": analysis.fuzz,
    "problems": problems.fuzz,
    "games": games.fuzz,
    "gtp": partial(gtp.fuzz, talk=servers.gtp_in_this_process),
    "gtp-process": partial(gtp.fuzz, talk=partial(servers.over_pipes, "gtp")),
    "gomocup": partial(gomocup.fuzz, talk=servers.gomocup_in_this_process),
    "gomocup-process": partial(gomocup.fuzz, talk=partial(servers.over_pipes, "gomocup")),
    "search": search.fuzz,
}
_IN_THE_WINDOW = {"records", "analysis", "problems", "games"}  # So they speak every language.


def run_case(target, seed):
    # Neither a thread nor a failed bounds check in compiled code can raise to its caller.
    unraised = []
    use_language(list(LANGUAGES)[seed % len(LANGUAGES)] if target in _IN_THE_WINDOW else ENGLISH)
    with (
        TemporaryDirectory() as folder,
        chdir(folder),
        patch.multiple(dead_stones, _VISITS_TIMES_SIZE=40, _PLAYOUTS=4),  # A count may be wrong.
        patch("sys.unraisablehook", unraised.append),
        patch("threading.excepthook", unraised.append),
    ):
        seen = Counter(TARGETS[target](random.Random(seed)))
    assert not unraised, unraised[0]
    return seen
