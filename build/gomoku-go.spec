"""The standalone program, in folder form. Run it with `python build/run.py executable`."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

sys.path.insert(0, SPECPATH)  # noqa: F821 - PyInstaller defines it
import freezing
from core_sources import PACKAGE, ROOT

NAME = "gomoku-go"

if not freezing.is_core_compiled(ROOT):
    sys.exit("The core is not compiled, and a standalone program could never compile it later.")

analysis = Analysis(
    [str(ROOT / PACKAGE / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), f"{PACKAGE}/assets")],
    hiddenimports=freezing.hidden_imports(ROOT),
    excludes=list(freezing.UNUSED_MODULES),
)
binaries = [entry for entry in analysis.binaries if not freezing.belongs_to_desktop(entry[0])]
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name=NAME, upx=False)
folder = Path(COLLECT(program, binaries, analysis.datas, name=NAME, upx=False).name)

freezing.strip_python(folder)
freezing.copy_licences(ROOT, folder / "licences")
print(f"The standalone program is in {folder}")
