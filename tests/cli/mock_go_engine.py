"""A GTP engine with a fault: `mock_go_engine.py FAULT [LOG]`. Otherwise it always passes."""

import sys
import time
from pathlib import Path

MOVES = {"occupied": "C3", "outside": "T19", "babble": "somewhere", "resign": "Resign"}
REFUSED = {"strict": {"play"}, "plain": {"kgs-rules", "time_settings", "set_free_handicap"}}


def main(fault):
    for line in sys.stdin:
        if sys.argv[2:]:
            with Path(sys.argv[2]).open("a") as log:
                log.write(line)
        name = line.split()[0]
        reply = "? not here" if name in REFUSED.get(fault, ()) else "="
        if name == "genmove":
            if fault == "crash":
                sys.exit(3)
            time.sleep(600 if fault == "hang" else 0)
            reply = f"= {MOVES.get(fault, 'PASS')}"
        chatter = "thinking\r\n\r\n" if fault == "chatter" else ""
        sys.stdout.buffer.write(f"{chatter}{reply}\r\n\r\n".encode())
        sys.stdout.flush()


if __name__ == "__main__":
    main(sys.argv[1])
