from compile import toolchain

ON_A_TERMINAL = "import sys, compile.__main__ as c; sys.stderr.isatty = lambda: True; c.main()"


def test_compiles_modules_with_a_header_but_not_the_header_only_ones(project):
    assert project.extensions() == {"hot", "_cython_runtime"}
    assert project.evaluate("hot.ask(), hot.__file__.endswith('.py')") == "42 False"


def test_new_timestamps_and_a_new_folder_rebuild_nothing_and_show_no_bar(project):
    done = project.python("-c", ON_A_TERMINAL)
    assert (done.returncode, done.stderr) == (0, "")


def test_an_edited_c_header_rebuilds_only_what_reaches_it_under_a_bar(project):
    header = project.root / "gomoku_go/native.h"
    header.write_text(header.read_text().replace("42", "43"))
    shown = project.python("-c", ON_A_TERMINAL).stderr
    assert "Compiling the engine" in shown
    assert "1/1" in shown
    assert project.evaluate("hot.ask()") == "43"


def test_a_module_that_lost_its_header_loses_its_extension(project):
    (project.root / "gomoku_go/hot.pxd").unlink()
    project.compile()
    assert project.evaluate("hot.__file__").endswith("hot.py")


def test_a_failure_names_the_file_and_leaves_no_extension(project):
    (project.root / "gomoku_go/hot.pxd").write_text("cdef nonsense here\n")
    done = project.compile()
    assert done.returncode == 1
    assert "hot.pxd" in done.stderr
    assert project.extensions() == set()


def test_the_checked_build_catches_an_index_out_of_bounds(project):
    assert "IndexError" in project.evaluate("hot.item(b'ab', 2)")


def test_zig_is_asked_for_only_when_a_compiler_is_all_that_is_missing(monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    monkeypatch.setattr(toolchain, "_has_python_headers", lambda: True)
    [requirement] = toolchain.compiler_requirements()
    assert requirement.startswith("ziglang")

    monkeypatch.setattr(toolchain, "_has_python_headers", lambda: False)
    assert toolchain.compiler_requirements() == []
