"""How long it takes to open records of extreme shapes, at a quarter of a limit and at the limit.

Run it with `python -m tests.benchmarks.records`. Times are CPU-seconds, and include finding the
last position. A ratio near 4 is linear growth.
"""

import tempfile
import time
from pathlib import Path

from gomoku_go.records import limits
from gomoku_go.records.files import RecordError, load

NODES, DEPTH, VALUES = limits.MAX_NODES - 9, limits.MAX_DEPTH - 9, limits.MAX_VALUES - 9
BYTES = limits.MAX_BYTES - 99
KO = ";B[aa];W[ab];B[bb];W[ba];B[ca]"
SHAPES = {
    "A ko fought without end": (DEPTH, lambda n: KO + ";B[aa];W[ba]" * (n // 2)),
    "Nested forks": (DEPTH, lambda n: "(;B[](;W[aa])" * n + ")" * n),
    "Variations of one move": (NODES, lambda n: "(;B[aa])" * n),
    "Variations of four moves": (NODES, lambda n: "(;B[aa];W[bb];B[cc];W[dd])" * (n // 4)),
    "Setup nodes on a crowded board": (DEPTH, lambda n: "AB[aa:sj]" + ";AW[ss];AE[ss]" * (n // 2)),
    "Property values": (VALUES, lambda n: "TR" + "[aa]" * n),
    "One comment in GBK": (BYTES, lambda n: "C[" + "围棋\\]" * (n // 6) + "]"),
}


def seconds(body: str, opens: bool) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "extreme.sgf")
        path.write_text(f"(;{body})", encoding="gbk")
        started = time.process_time()
        try:
            record = load(path)
        except RecordError:
            if opens:
                raise
        else:
            assert opens
            record.position_at(record.last_node())
        return time.process_time() - started


if __name__ == "__main__":
    print(f"{'Shape':32}{'Limit':>11}{'Quarter':>9}{'Whole':>7}{'Ratio':>7}{'Refusal':>9}")
    for name, (limit, body) in SHAPES.items():
        quarter, whole = (seconds(body(count), opens=True) for count in (limit // 4, limit))
        beyond = seconds(body(2 * limit), opens=False)
        print(f"{name:32}{limit:11,}{quarter:9.2f}{whole:7.2f}{whole / quarter:7.1f}{beyond:9.2f}")
