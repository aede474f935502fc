"""Turns the bytes of an SGF file into text."""

import codecs
import re

_DECLARATION = re.compile(rb"(?<![A-Z])CA\s*\[\s*([\w.:-]{1,40})\s*\]")


def decode(data: bytes) -> str:
    """Try a byte order mark, UTF-8, the declared encoding, and last SGF's default, Latin-1.

    UTF-8 comes before the declaration, since other text is hardly ever valid UTF-8 by chance.
    """
    encodings = ["utf-8-sig"]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings.append("utf-16")
    if declared := _DECLARATION.search(data):
        encodings.append(declared[1].decode("ascii"))
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except (UnicodeError, LookupError):
            continue
    return data.decode("latin-1")
