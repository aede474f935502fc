"""Kills the window at random moments, and checks what each kill leaves.

python -m tests.faults.kills 100
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from gomoku_go.storage.library import Library
from tests.faults.player import acts_up_to
from tests.faults.waiting import living_in_session, wait_until

# Not with -m, or the worker would import that module, and pygame, as the real one does not.
PLAY = "from tests.faults.player import play; play({seed})"
LONGEST_LIFE = 0.5  # Seconds, from the last picture that is waited for.


class Life(NamedTuple):
    pictures: list
    """What `player` said of each one that was shown."""
    lingering: float
    """For how many seconds other processes outlived the window."""


def live_and_die(home, chance):
    variables = {
        "GOMOKU_GO_HOME": str(home),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }
    with subprocess.Popen(
        [sys.executable, "-c", PLAY.format(seed=chance.getrandbits(32))],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | variables | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        start_new_session=True,
    ) as window:
        # Some kills come while the worker starts, and the rest in the thick of play.
        lines = [window.stdout.readline() for _picture in range(chance.choice([1, 6, 7, 8, 9]))]
        time.sleep(chance.uniform(0, chance.choice([0.02, LONGEST_LIFE])))
        assert window.poll() is None, "the window ended by itself"
        window.kill()
        killed_at = time.monotonic()
        wait_until(lambda: not living_in_session(window.pid))
        lingering = time.monotonic() - killed_at
        lines += window.stdout
    return Life([json.loads(line) for line in lines if line.endswith(b"\n")], lingering)


def saved_games(home):
    """The acts of each, and whether it can go on; the latest first."""
    library = Library(home / "games")
    for entry in map(library.entry, library.names()):
        record = entry.read()
        yield acts_up_to(record.last_node(), record.rules), entry.game.can_resume


def kill_again_and_again(home, kills, seed=1):
    """Returns the lives, and how many of them opened straight into the interrupted game."""
    chance, lives, resumed = random.Random(seed), [], 0
    awaited = None
    for _kill in range(kills):
        life = live_and_die(home, chance)
        lives.append(life)
        if awaited:
            assert life.pictures[0]["acts"] == awaited, "the launch did not resume the game"
            resumed += 1
        boards = [picture["acts"] for picture in life.pictures if picture["acts"] is not None]
        last = boards[-1] if boards else []
        games = list(saved_games(home))
        is_kept = any(acts[: len(last)] == last for acts, _can_resume in games)
        assert is_kept or not last, f"moves that were shown are lost: {last}"
        was_in_mid_game = last and last != boards[0] and games[0][1]
        awaited = games[0][0] if was_in_mid_game else None
    assert not list(home.rglob("*.damaged*"))
    return lives, resumed


def main(kills):
    with tempfile.TemporaryDirectory() as home:
        lives, resumed = kill_again_and_again(Path(home), kills)
        games = [acts for acts, _can_resume in saved_games(Path(home))]
    print(f"{kills} kills in {len(games)} games of {sum(map(len, games))} acts: none was lost")
    opening, timed = (
        sum(life.pictures[-1][key] for life in lives) for key in ("is_opening", "is_timed")
    )
    print(f"{opening} came under an opening rule, and {timed} in a game with clocks")
    print(f"{resumed} came in mid-game, and the next launch resumed each")
    print(f"The last process went within {max(life.lingering for life in lives):.2f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]))
