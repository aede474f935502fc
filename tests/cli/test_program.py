"""The real program, in a process of its own."""

import os
import signal

import pytest

from gomoku_go.engine.core import is_compiled
from tests.cli.programs import posix_only, start


def imports_of(line):
    """Every import by the program and by the processes that it starts, with repeats."""
    program = start(line, PYTHONPROFILEIMPORTTIME="1")
    out, err = program.communicate()
    return program.returncode, out, [row.rpartition("|")[2].strip() for row in err.splitlines()]


def test_help_needs_no_heavy_import():
    status, _out, imports = imports_of("--help")
    assert status == 0
    assert "argparse" in imports
    assert not {"pygame", "numpy", "rich", "sgfmill"} & set(imports)


def test_the_self_test_passes_and_each_process_imports_only_what_it_needs():
    status, out, imports = imports_of("self-test")
    assert status == (0 if is_compiled() else 1), out
    assert [row.split()[0] for row in out.splitlines()[1:]] == ["ok"] * 4
    assert imports.count("gomoku_go.engine.process.worker") > 1
    assert imports.count("pygame") == 1
    assert imports.count("onnxruntime") == 2  # By the two workers that play Go.


@posix_only
@pytest.mark.parametrize("line", ["--help", "--version", "analyze gomoku --playouts 50"])
def test_a_closed_pipe_ends_the_program_quietly(line):
    reading, writing = os.pipe()
    os.close(reading)
    program = start(line, stdout=writing, PYTHONUNBUFFERED="")
    os.close(writing)
    assert program.communicate()[1] == ""
    assert program.returncode == 1


@posix_only
def test_ctrl_c_ends_a_search_without_a_traceback():
    program = start("analyze gomoku --time 60 --memory 8", FORCE_COLOR="1", TERM="xterm")
    seen = b""
    while b"visits" not in seen and (more := os.read(program.stderr.fileno(), 4096)):
        seen += more
    program.send_signal(signal.SIGINT)
    out, err = program.communicate()
    assert (program.returncode, out) == (130, "")
    assert "Traceback" not in err
