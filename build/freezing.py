"""What the PyInstaller spec needs to know about the program and cannot see for itself."""

import ast
import importlib.metadata
import importlib.util
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from pathlib import Path

from packaging.requirements import Requirement

from core_sources import core_modules
from extensions import RUNTIME_MODULE, place_of
from toolchain import run_tool

# Libraries mention these, but the program never reaches them.
UNUSED_MODULES = (
    "Cython", "_hashlib", "_ssl", "curses", "hypothesis", "markdown_it", "mypy", "numpy.f2py",
    "numpy.testing", "pkg_resources", "pydoc", "pygments", "pytest", "readline", "setuptools",
    "ssl", "unittest", "yaml",
)  # fmt: skip

# Every Linux desktop has these, and its graphics driver may not load beside an older copy.
_DESKTOP_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libX11.so", "libXext.so", "libXrender.so")

_LICENCE_WORDS = ("licen", "copying", "lgpl")


def is_core_compiled(root: Path) -> bool:
    return (root / place_of(RUNTIME_MODULE)).exists()


def hidden_imports(root: Path) -> list[str]:
    """The compiled modules and all that they import, which no scan of an extension reveals."""
    names = {RUNTIME_MODULE}
    for module, source in core_modules(root).items():
        names.add(module)
        names.update(_imports_of(source, root))
    return sorted(names)


def belongs_to_desktop(binary: str) -> bool:
    return binary.startswith(_DESKTOP_LIBRARIES)


def copy_licences(root: Path, folder: Path) -> None:
    """Gather the licences of the assets, of Python and of the libraries that the program names."""
    for owner, path in _licences(root):
        target = folder / owner
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)


def strip_python(folder: Path) -> None:
    """Drop the debugging symbols of Python's own binaries.

    PyInstaller's own option would strip the wheels' libraries too, and that can corrupt them.
    """
    if sys.platform == "linux" and shutil.which("strip"):
        for pattern in ("libpython*", "lib-dynload/*.so"):
            for binary in folder.rglob(pattern):
                run_tool(["strip", "--strip-debug", binary], folder)


def _imports_of(source: Path, root: Path) -> Iterator[str]:
    package = ".".join(source.relative_to(root).parent.parts)
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield module
            for alias in node.names:  # `from package import module`
                if root.joinpath(*module.split("."), f"{alias.name}.py").exists():
                    yield f"{module}.{alias.name}"


def _licences(root: Path) -> Iterator[tuple[Path, Path]]:
    """Pairs of a licence's place in the gathered folder and its file."""
    for path in (root / "assets").rglob("*"):
        if path.is_file() and _is_licence(path):
            yield path.relative_to(root), path
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).exists():
            yield Path("python", path.name), path
    settings = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))
    for requirement in settings["project"]["dependencies"]:
        name = Requirement(requirement).name
        files = importlib.metadata.files(name) or []
        licences = [file for file in files if _is_licence(Path(file))]
        # A package that ships no licence file at least names its licence in its metadata.
        for file in licences or [file for file in files if file.name == "METADATA"]:
            yield Path(name, *file.parts[1:]), Path(file.locate())


def _is_licence(path: Path) -> bool:
    return any(word in path.name.lower() for word in _LICENCE_WORDS)
