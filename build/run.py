"""Plays, tests or packages the project from a fresh clone: `python build/run.py play`.

Any Python, however old, can read this file far enough to say that it is too old.
"""

import platform
import sys

OLDEST_PYTHON = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "Gomoku & Go needs Python 3.11 or later, and this is Python "
            + platform.python_version()
            + ".\nInstall a newer one from https://www.python.org/downloads/ and run this with it."
        )

    from tasks import main

    sys.exit(main(sys.argv[1:]))
