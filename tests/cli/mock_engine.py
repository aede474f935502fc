"""A Gomocup engine with a fault: `mock_engine.py FAULT [LOG]`. It plays the first empty point."""

import os
import subprocess
import sys
import time
from pathlib import Path

FAULT = "".join(sys.argv[1:2])
FOREVER = 600
taken = []


def say(line):
    sys.stdout.buffer.write(line.encode("latin-1") + (b"\r" if FAULT == "return" else b"\r\n"))
    sys.stdout.flush()


def log(line):
    if sys.argv[2:]:
        with Path(sys.argv[2]).open("a") as file:
            print(line, file=file)


def hang():
    child = subprocess.Popen([sys.executable, "-c", f"import time; time.sleep({FOREVER})"])
    log(f"hanging {os.getpid()} {child.pid}")
    time.sleep(FOREVER)


def move(size):
    if FAULT == "crash":
        sys.exit(3)
    if FAULT == "hang" or (FAULT == "tire" and Path(sys.argv[2]).read_text().count("START") > 2):
        hang()
    while FAULT == "flood":
        say("MESSAGE still thinking")
    if FAULT == "chatter":
        for line in ("MESSAGE 1,1", "DEBUG \xff\xfe", "", "x" * 200_000, "depth 3 best 2,2"):
            say(line)
    free = next(p for y in range(size) for x in range(size) if (p := f"{x},{y}") not in taken)
    wrong = {"occupied": taken and taken[0], "outside": "99,0", "error": "ERROR out of ideas"}
    taken.append(wrong.get(FAULT) or free)
    say(taken[-1])
    if FAULT == "deaf":
        sys.stdin.readline()


def swap2_with_owners():
    """Like Rapfi, it drops each stone that has no owner, and answers an empty board."""
    stones = list(iter(lambda: sys.stdin.readline().strip(), "DONE"))
    refused = [stone for stone in stones if stone.count(",") < 2]
    for _stone in refused:
        say("ERROR no owner")
    say("7,7 7,8 9,9" if refused == stones else "SWAP")


def main():
    for line in sys.stdin:
        log(line.strip())
        command, _space, argument = line.strip().partition(" ")
        if command == "START":
            size = int(argument)
            say("OK")
        elif command == "ABOUT" and FAULT != "shy":
            say('name="Mock"')
        elif command == "SWAP2BOARD" and FAULT == "owners":
            swap2_with_owners()
        elif command == "END":
            break
        elif "," in line:
            taken.append(argument or command.rpartition(",")[0])
        if command in {"BEGIN", "TURN", "DONE"}:
            move(size)


if __name__ == "__main__":
    main()
