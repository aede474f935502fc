"""The files of Tygem, WBaduk, Pandanet and RenLib, as careless programs might write them."""

from itertools import cycle
from string import ascii_uppercase

from tests.endurance.fuzz.damage import number
from tests.endurance.fuzz.record_texts import WORDS, places

_RENLIB_HEADER = b"\xffRenLib\xff\x03\x04" + b"\xff" * 10
_MORE_FLAGS, _NO_MOVE, _COMMENT, _OLD_COMMENT, _IS_LEAF, _HAS_SIBLING = 1, 2, 8, 32, 64, 128


def gib(chance):
    ending, margin, komi = (number(chance, chance.choice([0, 1, 3, 7, 65])) for _ in range(3))
    fields = [
        f"GAMEDATE={number(chance, 2021)}- {number(chance, 4)}- 5-10-00-00",
        *(f"GAME{side}NAME={chance.choice(WORDS)} (2K)" for side in ("BLACK", "WHITE")),
        f"GAMEINFOMAIN=GRLT:{ending},ZIPSU:{margin},DUM:{chance.randrange(2)},GONGJE:{komi}",
        f"GAMETAG=S1,R3,D0,G{komi},W{ending},Z{margin},C2021:04:{number(chance, 5)}",
    ]
    lines = ["\\HS", *(f"\\[{field}\\]" for field in _most_of(fields, chance)), "\\HE", "\\GS"]
    lines.append(f"INI 0 1 {_handicap(chance)} &4")
    for count, (colour, column, row) in enumerate(_moves(chance, 19, "12")):
        stone = f"STO 0 {count} {colour} {number(chance, column, 0.005)} {row}"
        lines.append(f"SKI 0 {count}" if chance.random() < 0.03 else stone)
    return _text([*lines, "\\GE"], chance)


def ngf(chance):
    size = chance.choice([19, 19, 13, 9])
    moves = [
        f"PMAB{colour}{_letters(column + 1, row + 1, row + 1, column + 1)}"
        for colour, column, row in _moves(chance, size, "BW")
    ]
    title, white, black, place = chance.choices(WORDS, k=4)
    side, handicap, komi = number(chance, size, 0.05), _handicap(chance), number(chance, 6)
    date, count = f"{number(chance, 20210405)} [10:00]", number(chance, len(moves))
    result = chance.choice([f"Black loses by {number(chance, 12.5)}!", "백 불계승", "黑半目胜", ""])
    usual = [title, side, f"{white} 2K*", black, place, handicap, 0, komi, date, 5, result, count]
    older = [title, white, black, place, 5, date, side, handicap, 0, komi, count]
    header = chance.choice([usual, usual, [f"GI{line}" for line in older]])
    comment = f"IDB[{number(chance, 3)}]{chance.choice(WORDS)}[EndTxt]"
    return _text([*header, *moves, comment], chance)


def ugf(chance):
    size = chance.choice([19, 19, 13, 9])
    fields = [
        f"Size={number(chance, size, 0.05)}",
        f"Hdcp={_handicap(chance)},{number(chance, 6.5)}",
        f"Winner={chance.choice('BWDP')},{number(chance, chance.choice([2.5, 'C', 'T']))}",
        f"Rule={chance.choice(['JPN', 'CHN', 'Renju'])}",
        f"Date={number(chance, 2021)}/04/{number(chance, 5)},10:00:00",
        f"Crypt={number(chance, 0, 0.03)},PLAIN_UGF",
        "CoordinateType=IGS",
        *(f"{key}={chance.choice(WORDS)}" for key in ("PlayerB", "PlayerW", "Title", "Comment")),
    ]
    lines, set_up = ["[Header]", *_most_of(fields, chance), "[Data]"], chance.choice([0, 0, 4])
    for count, (colour, column, row) in enumerate(_moves(chance, size, "BW"), start=1):
        move = f"{_letters(column, row)},{colour}1" if chance.random() < 0.97 else "YA,MK"
        lines.append(f"{move},{max(count - set_up, 0)},0")
    start = f".{chance.choice(['Text', 'Comment', 'Fig'])},{number(chance, 1)}"
    return _text([*lines, "[Figure]", start, chance.choice(WORDS), ".EndText"], chance)


def renlib_library(chance):
    data = chance.choice([_RENLIB_HEADER, _RENLIB_HEADER + b"\0\0", b"\x78\0"])
    shares = {_NO_MOVE: 0.05, _COMMENT: 0.1, _OLD_COMMENT: 0.02, _MORE_FLAGS: 0.1}
    shares |= {_IS_LEAF: 0.2, _HAS_SIBLING: 0.2}
    for column, row in places(chance, 15):
        flags = sum(flag for flag, share in shares.items() if chance.random() < share)
        data += bytes([16 * row + column + 1 if chance.random() < 0.98 else 0, flags])
        data += b"\0\1" if flags & _MORE_FLAGS else b""  # Which announce a label.
        for kind in (_COMMENT | _OLD_COMMENT, _MORE_FLAGS):
            if flags & kind:
                text = chance.choice(WORDS).encode(chance.choice(["gbk", "cp1251"]), "replace")
                text += b"\xae" if flags & kind & _OLD_COMMENT else b"\0"
                data += text + b"\0" * (len(text) % 2)
    return data


def renlib_position(chance):
    points = [15 * row + column for column, row in places(chance, 15)]
    return bytes([len(points), *points])


def _moves(chance, size, colours):
    turns = cycle(chance.choice([colours, colours, colours[::-1], colours[0]]))
    return [(next(turns), *place) for place in places(chance, size)]


def _handicap(chance):
    return number(chance, chance.choice([0, 0, 1, 2, 5, 9, 10]))


def _letters(*indices):
    return "".join(ascii_uppercase[index] for index in indices)


def _most_of(fields, chance):
    return [field for field in fields if chance.random() < 0.85]


def _text(lines, chance):
    return chance.choice(["\n", "\r\n", "\r"]).join(map(str, lines)) + chance.choice(["", "\n"])
