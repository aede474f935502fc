"""Cuts the Japanese and Traditional Chinese fonts in assets/fonts from Noto Sans CJK.

It takes the path of NotoSansCJK-Regular.ttc, and needs `pyftsubset` from fontTools. Each font
gets its language's common characters, and any others that the translation uses.
"""

import subprocess
import sys
import unicodedata

from catalogues import translations
from compile.core_sources import ROOT

_FONTS = {
    # Its name, its place in the collection, an encoding, and the codes of the common characters.
    "ja": ("NotoSansJP", 0, "euc_jp", range(0xA1A1, 0xCFD4)),  # JIS X 0208, to level 1.
    "zh_TW": ("NotoSansTC", 3, "big5", range(0xA140, 0xC67F)),
}


def main(collection: str) -> None:
    for language, (name, number, encoding, codes) in _FONTS.items():
        common = "".join(code.to_bytes(2).decode(encoding, "ignore") for code in codes)
        letters = {*common, *translations()[language].read_text("utf-8")}
        # The window measures text in Micro Hei, so only what is a full em wide may be swapped.
        wide = sorted(each for each in letters if unicodedata.east_asian_width(each) in ("W", "F"))
        options = {
            "font-number": number,
            "text": "".join(wide),
            "layout-features": "",
            "drop-tables+": "BASE,GPOS,GSUB,VORG,vhea,vmtx",
            "output-file": ROOT / "assets" / "fonts" / f"{name}.otf",
        }
        flags = [f"--{option}={value}" for option, value in options.items()]
        flags += ["--no-hinting", "--desubroutinize"]  # So that the archives compress it best.
        subprocess.run(["pyftsubset", collection, *flags], check=True)


if __name__ == "__main__":
    main(sys.argv[1])
