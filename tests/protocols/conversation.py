"""A server in a thread, for tests that must speak while it searches."""

import queue
import threading
from contextlib import contextmanager

PATIENCE = 60


@contextmanager
def conversation(serve):
    """Gives `send` and `hear`. `serve` takes lines and `say`; once it returns, None is heard."""
    sent, said = queue.SimpleQueue(), queue.SimpleQueue()

    def run():
        try:
            serve(iter(sent.get, None), lambda text: [*map(said.put, text.split("\n"))])
        finally:
            said.put(None)

    threading.Thread(target=run, daemon=True).start()
    try:
        yield sent.put, lambda: said.get(timeout=PATIENCE)
    finally:
        sent.put(None)
