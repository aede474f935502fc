"""A miniature project with the real build scripts, compiled once and copied for each test."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from compile.core_sources import ROOT
from compile.toolchain import NoCompilerError, find_compiler

# Every other test runs on the usual build, so this is the checked one.
ENVIRONMENT = {"GOMOKU_GO_CHECKED": "1", "CFLAGS": "-O0", "PYTHONPATH": "build"}
FILES = {
    "README.md": "# A miniature project\n",
    "assets/fonts/LICENSE.txt": "Free to use.\n",
    "gomoku_go/__init__.py": '__version__ = "1.0"\n',
    "gomoku_go/native.h": "static inline int answer(void) { return 42; }\n",
    "gomoku_go/native.pxd": (
        '# header-only\ncdef extern from "gomoku_go/native.h":\n    int answer()\n'
    ),
    "gomoku_go/native.py": "def answer():\n    return 42\n",
    "gomoku_go/hot.pxd": (
        "from gomoku_go cimport native\ncpdef int item(const unsigned char[::1] items, int index)\n"
    ),
    "gomoku_go/hot.py": (
        "from gomoku_go import native\n"
        "def ask():\n    return native.answer()\n"
        "def item(items, index):\n    return items[index]\n"
    ),
}


@dataclass
class Project:
    root: Path

    def python(self, *arguments):
        return subprocess.run(
            [sys.executable, *arguments],
            cwd=self.root,
            env=os.environ | ENVIRONMENT,
            capture_output=True,
            text=True,
            check=False,
        )

    def compile(self):
        return self.python("-m", "compile")

    def evaluate(self, expression):
        done = self.python("-c", f"from gomoku_go import hot; print({expression})")
        return (done.stdout + done.stderr).strip()

    def extensions(self):
        files = (self.root / "gomoku_go").iterdir()
        return {path.name.split(".")[0] for path in files if path.suffix in {".so", ".pyd"}}


@pytest.fixture(scope="session")
def compiled_once(tmp_path_factory):
    try:
        find_compiler()
    except NoCompilerError as error:
        pytest.skip(str(error))
    root = tmp_path_factory.mktemp("project")
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    shutil.copytree(ROOT / "build", root / "build")
    shutil.copy(ROOT / "pyproject.toml", root)
    done = Project(root).compile()
    assert done.returncode == 0, done.stderr
    assert "Compiled gomoku_go.hot" in done.stderr.splitlines()
    return root


@pytest.fixture
def project(compiled_once, tmp_path):
    """A copy whose timestamps are all new, as after a checkout."""
    copy = tmp_path / "a clone"
    return Project(shutil.copytree(compiled_once, copy, copy_function=shutil.copyfile))
