"""The gtp command on real pipes. The protocol itself is tested in tests/protocols."""

import subprocess

import pytest

from tests.cli.programs import start


def test_each_answer_comes_before_the_next_command_and_quit_needs_no_end_of_input():
    line = "gtp --playouts 50 --rule territory --size 9"
    with start(line, stdin=subprocess.PIPE, PYTHONIOENCODING="ascii") as engine:

        def ask(line):
            engine.stdin.buffer.write(line + b"\r\n")
            engine.stdin.flush()
            return "".join(iter(lambda: engine.stdout.readline().strip(), ""))

        assert ask(b"\xef\xbb\xbf1 protocol_version") == "=1 2"
        assert ask(b"\xff\xfe\x00") == "? unknown command"
        assert ask(b"loadsgf \xc3\xa9").startswith("? cannot load file")
        assert ask(b"final_score") == "= W+6.5"
        assert ask(b"genmove b").startswith("= ")
        assert ask(b"quit") == "="
        assert (engine.wait(), engine.stderr.read()) == (0, "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gtp --weights lost.npz", "lost.npz"),
        ("gtp --size 20", "board size 20"),
        ("analyze go --handicap 10", "points for 9 handicap stones"),
        ("play go --handicap 2 --size 5", "points for 0 handicap stones"),
        ("analyze gomoku --handicap 2", "gomoku has no handicap"),
    ],
)
def test_bad_game_options_are_named(command, line, cause):
    assert cause in command(line).complaint()
