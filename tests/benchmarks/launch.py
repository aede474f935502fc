"""Times a program from its start to the first picture on a virtual display. Linux only.

python -m tests.benchmarks.launch [--launches N] dist/gomoku-go/gomoku-go
"""

import os
import statistics
import subprocess
import tempfile
import time
from argparse import REMAINDER, ArgumentParser
from pathlib import Path

from tests.ui.desktop import PATIENCE, virtual_display


def is_lit(screen):
    """Whether there is any colour across the middle of Xvfb's black screen."""
    with screen.open("rb") as pixels:
        pixels.seek(screen.stat().st_size // 8 * 4)
        return any(pixels.read(8192))


def processor_seconds(pid):
    """Spent so far by a process and its descendants."""
    process = Path(f"/proc/{pid}")
    ticks = sum(map(int, (process / "stat").read_text().rpartition(")")[2].split()[11:15]))
    children = [pid for task in process.glob("task/*/children") for pid in task.read_text().split()]
    return ticks / os.sysconf("SC_CLK_TCK") + sum(map(processor_seconds, children))


def launch(command):
    """Seconds on the clock and on the processor, for someone who has no saved games."""
    with tempfile.TemporaryDirectory() as home, virtual_display("-fbdir", home) as display:
        screen = Path(home, "Xvfb_screen0")
        variables = os.environ | {"DISPLAY": display, "GOMOKU_GO_HOME": home}
        start = time.perf_counter()
        with subprocess.Popen(command, env=variables) as program:
            try:
                while not is_lit(screen):
                    if program.poll() is not None or time.perf_counter() > start + PATIENCE:
                        raise SystemExit("The window did not open.")
                    time.sleep(0.005)
                return time.perf_counter() - start, processor_seconds(program.pid)
            finally:
                program.terminate()


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--launches", type=int, default=9)
    parser.add_argument("command", nargs=REMAINDER)
    arguments = parser.parse_args()
    if not arguments.command:
        parser.error("name the program to start")
    times = [launch(arguments.command) for _ in range(arguments.launches)]
    clock, work = zip(*times, strict=True)
    print(
        f"First picture: median {statistics.median(clock):.2f} s, slowest {max(clock):.2f} s;"
        f" median {statistics.median(work):.2f} s on the processor"
    )


if __name__ == "__main__":
    main()
