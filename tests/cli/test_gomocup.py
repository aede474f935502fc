"""The gomocup command on real pipes. The protocol itself is tested in tests/protocols."""

import subprocess

from tests.cli.programs import start


def test_each_answer_comes_before_the_next_command_whatever_bytes_came_before():
    with start("gomocup --playouts 50", stdin=subprocess.PIPE, PYTHONIOENCODING="ascii") as engine:

        def ask(line):
            engine.stdin.buffer.write(line + b"\r\n")
            engine.stdin.flush()
            return engine.stdout.readline().strip()

        assert ask(b"\xef\xbb\xbfSTART 15") == "OK"
        assert ask(b"\xff\xfe\x00").startswith("UNKNOWN")
        assert ask(b"TURN \xc3\xa9,\xff").startswith("ERROR")
        assert ask(b"TAKEBACK 1,\xc2\xa01").startswith("ERROR")
        assert ask(b"INFO folder \xe9\r\nBEGIN").startswith("MESSAGE")
        assert engine.stdout.readline() == "7,7\n"
        assert ask(b"END") == ""
        assert (engine.wait(), engine.stderr.read()) == (0, "")


def test_missing_weights_are_named_before_any_command_is_read(command):
    assert "lost.npz" in command("gomocup --weights lost.npz").complaint()
