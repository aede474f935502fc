"""Chooses the encoding: Unicode by its signs, and otherwise the likeliest reading."""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import islice

from gomoku_go.records.text.likelihood import ENCODINGS, surprise

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # First, since it begins as UTF-16's does.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WIDE_ASCII = re.compile(rb"(?:[\t-~]\0){2}")
_SHIFT_TO_JIS = b"\x1b$B"
_DECLARATION = re.compile(rb"CA\s{0,9}\[\s{0,9}([\w.:-]{1,40})\s{0,9}\]")
_PHRASE = re.compile(rb"[\x80-\xff][^\]\n]{0,200}\]?")
_TO_THE_BRACKET = re.compile(rb"[\x80-\xff][^\]]*")
_CJK_IN_UTF_8 = re.compile(rb"\[[ -Z^-~]{0,40}(?:[\xe3-\xed][\x80-\xbf]{2}){3,40}[ -~]")
_BEYOND_ASCII = re.compile(r"[^\0-\x7f]+")
_LAST_OF_TWO_BYTES = "\u07ff"
_FEW_WORDS = 4
_HEAD = 4096
_MOST_PHRASES = 60
_DISCOUNT_IF_DECLARED = 0.6
_DECLARED_BY_HABIT = ("utf-8", "cp1252")

# Programs name a standard, and write Windows' larger version of it.
_SUPERSETS = {
    "gb18030": "gb2312 gbk euccn xgbk gb231280 cp936 ms936 windows936",
    "cp950": "big5 xbig5 ms950 windows950",
    "cp932": "shiftjis sjis xsjis windows31j ms932 windows932",
    "cp949": "euckr ksc5601 ksc56011987 ms949 windows949",
    "cp1252": "iso88591 latin1 ascii usascii",
}


def decode(data: bytes) -> str:
    """Never fails: a byte that the chosen encoding lacks becomes U+FFFD."""
    if encoding := _unmistakable(data):
        return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    declared = _declared(data)
    with suppress(UnicodeError):
        text = codecs.utf_8_decode(data, "strict", False)[0]  # A file may end in mid-character.
        # Other text is hardly ever valid UTF-8 by chance, so that outranks a declaration.
        if declared == "utf-8" or not _may_be_chance(text):
            return text
    encoding = _likeliest(data, declared)
    if encoding == "utf-8" or _CJK_IN_UTF_8.search(data):
        return _decode_mixture(data)
    return _mend_second_bytes(data.decode(encoding, "replace"), encoding)


def _unmistakable(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if wide := _WIDE_ASCII.search(data, 0, _HEAD):
        return "utf-16-be" if wide.start() % 2 else "utf-16-le"
    return "iso2022_jp_ext" if _SHIFT_TO_JIS in data and data.isascii() else None


def _may_be_chance(text: str) -> bool:
    """A short Chinese name can pass for UTF-8, but then reads as a jumble of alphabets."""
    words = [word[0] for word in islice(_BEYOND_ASCII.finditer(text), _FEW_WORDS + 1)]
    if len(words) > _FEW_WORDS or any(max(word) > _LAST_OF_TWO_BYTES for word in words):
        return False
    scripts = ({unicodedata.name(letter, "")[:3] for letter in word[:9]} for word in words)
    return any(len(mixed) > 1 for mixed in scripts)


def _declared(data: bytes) -> str | None:
    """What SGF's CA property names, if that is an encoding in which SGF can be written."""
    if not (match := _DECLARATION.search(data)):
        return None
    name = match[1].decode()
    bare = re.sub(r"[\W_]", "", name.lower())
    name = next((wide for wide, names in _SUPERSETS.items() if bare in names.split()), name)
    try:
        keeps_ascii = rb"(;C[\\u])".decode(name) == r"(;C[\\u])"
        b"\xff".decode(name, "replace")
        return codecs.lookup(name).name if keeps_ascii and "escape" not in bare else None
    except (LookupError, UnicodeError):
        return None


def _likeliest(data: bytes, declared: str | None = None) -> str:
    if declared and declared not in ENCODINGS and _is_valid(data, declared):
        return declared
    phrases = islice(_PHRASE.finditer(data), _MOST_PHRASES)
    # The byte before a phrase tells an accent within a word from the start of a name.
    sample = b"\n".join(data[max(phrase.start() - 1, 0) : phrase.end()] for phrase in phrases)

    def doubt(encoding: str) -> float:
        is_meant = encoding == declared and declared not in _DECLARED_BY_HABIT
        discount = _DISCOUNT_IF_DECLARED if is_meant else 1
        return discount * surprise(sample.decode(encoding, "replace"), encoding)

    return min(ENCODINGS, key=doubt)


def _decode_mixture(data: bytes) -> str:
    """Servers cut UTF-8 names in mid-character, and paste in comments in other encodings."""
    values = (match[0] for match in _TO_THE_BRACKET.finditer(data))
    strays = islice((value for value in values if not _is_valid(value, "utf-8")), _MOST_PHRASES)
    other = _likeliest(b"]".join(strays))

    def in_utf_8(value: re.Match[bytes]) -> bytes:
        if _is_valid(value[0], "utf-8"):
            return value[0]
        return value[0].decode(other, "replace").encode()

    return _TO_THE_BRACKET.sub(in_utf_8, data).decode()


def _mend_second_bytes(text: str, encoding: str) -> str:
    """Undo the work of programs that treat characters of two bytes as two characters."""
    second_bytes = {letter: letter.encode(encoding, "replace")[1:] for letter in set(text)}
    backslashes, brackets = (
        "".join(letter for letter, byte in second_bytes.items() if byte == lookalike)
        for lookalike in (b"\\", b"]")
    )
    # The second byte of 表 in Shift-JIS is that of a backslash, which they escape every time.
    if backslashes and not re.search(rf"[{backslashes}](?!\\)", text):
        text = re.sub(rf"([{backslashes}])\\", r"\1", text)
    # A name cut after a first byte has swallowed its closing bracket.
    if brackets:
        text = re.sub(rf"[{brackets}](?=[\s;]{{0,9}}[A-Z]{{1,2}}\[)", "\ufffd]", text)
    return text


def _is_valid(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeError:
        return False
    return True
