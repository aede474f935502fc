"""Waits that end a stuck test, and are far too long to judge a slow one."""

import time
from pathlib import Path

PATIENCE = 120


def wait_until(done, meanwhile=lambda: time.sleep(0.005)):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline, "it never happened"
        meanwhile()


def living_in_session(session):
    """The processes that descend from the leader of a session, even after it has gone."""
    living = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _parent, _group, its_session = stat.read_text().rpartition(")")[2].split()[:4]
        except OSError:
            continue
        if int(its_session) == session and state != "Z":
            living.append(int(stat.parent.name))
    return living
