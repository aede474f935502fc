import importlib
import re
from pathlib import Path

import pytest

import gomoku_go

PACKAGE = Path(gomoku_go.__file__).parent
ENUMS = [path for path in sorted(PACKAGE.rglob("*.pxd")) if "cdef enum:" in path.read_text()]


@pytest.mark.parametrize("header", ENUMS, ids=lambda path: path.name)
def test_a_header_of_constants_agrees_with_its_module(header):
    name = ".".join(header.relative_to(PACKAGE.parent).with_suffix("").parts)
    in_python = {k: v for k, v in vars(importlib.import_module(name)).items() if k.isupper()}
    in_c = re.findall(r"^    (\w+) = (-?\d+)$", header.read_text(), re.MULTILINE)
    assert {constant: int(value) for constant, value in in_c} == in_python
