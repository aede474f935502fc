"""The fuzzers by name. Each makes one case from a Random, checks it, and yields what it saw."""

import random
from collections import Counter
from contextlib import chdir
from functools import partial
from tempfile import TemporaryDirectory

from tests.endurance.fuzz import gomocup, gtp, records, search, servers

TARGETS = {
    "records": records.fuzz,
    "gtp": partial(gtp.fuzz, talk=servers.gtp_in_this_process),
    "gtp-process": partial(gtp.fuzz, talk=partial(servers.over_pipes, "gtp")),
    "gomocup": partial(gomocup.fuzz, talk=servers.gomocup_in_this_process),
    "gomocup-process": partial(gomocup.fuzz, talk=partial(servers.over_pipes, "gomocup")),
    "search": search.fuzz,
}


def run_case(target, seed):
    with TemporaryDirectory() as folder, chdir(folder):
        return Counter(TARGETS[target](random.Random(seed)))
