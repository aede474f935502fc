"""Records as careless programs might write them: well formed, but with little regard for rules."""

from itertools import cycle, islice
from string import ascii_lowercase

from gomoku_go.games.vocabulary import Game
from tests.endurance.fuzz.damage import any_size, number, wandering

WORDS = [
    *("", "Ann", "Ann [3k]: hi", "a\\]b", "\\\\", "two\nlines", "soft\\\nbreak", "\t", "{name}%s"),
    *("王小明", "表ソ能", "이세돌", "Пётр", "Müller", "😀", "3,4,5", "-1", "(;B\\[aa\\])"),
]
_HEADER = {
    "FF": ["4", "3", ""],
    "CA": ["UTF-8", "gb2312", "SJIS", "latin1", "utf-7", "utf-16", "idna", "hz", "hex", "big5"],
    "AP": ["foxwq", "Gomoku & Go:1.0", "CGoban:3"],
    "RU": ["Japanese", "Chinese", "Renju", "Standard", "Freestyle", "RIF", "1", "4", "", "\\ "],
    "RE": ["B+R", "W+2.5", "B+", "0", "Draw", "W+F", "?", "B+9999999999"],
    "GN": ["RIF rule"],
    "KO": ["黒6目半", ""],
    "PB": WORDS,
    "PW": WORDS,
    "OPENING": ["swap", "swap2", "taraguchi-10", "free-handicap", "even", "soosyrv-8"],
    "CLOCK": [
        "60 0 0 0 2",
        "0 10 1 3 0",
        "5 30 25 0 0",
        "0 0 0 0 0",
        "1 nan 1 1 1",
        "0.01 0 0 0 0",
    ],
    "TURNSECONDS": ["3.5", "9999999", "-1"],
    "WENGINE": ["level 1", "level 2.5", "level 9", "uct"],
}
_OUR_OWN = [";CHOICE[swap]", ";CHOICE[keep]", ";CHOICE[offer]", "CHOICE[add two]", "CHOICE[?]"]
_OUR_OWN += ["GAMEEND[]", "IMPOSED[]", "PLAYON[]"]
_FIGURES = ["BL", "WL", "OB", "OW"]


def sgf(chance, games=tuple(Game)):
    game = chance.choice(games)
    size = chance.choice([any_size(chance, game), any_size(chance, game), 15])
    header = {name: chance.choice(odd) for name, odd in _HEADER.items() if chance.random() < 0.3}
    header["SZ"] = number(chance, size, 0.03)
    if chance.random() < 0.8:
        header["GM"] = number(chance, 1 if game is Game.GO else 4, 0.02)
    if chance.random() < 0.4:
        header["KM"] = number(chance, chance.choice([6.5, 375, 3.75, -size * size, "3又3/4子"]))
    if chance.random() < 0.3:
        header["HA"] = number(chance, chance.choice([2, 4, 9, size * size - 1, "让二子"]))
    root = "".join(f"{name}[{value}]" for name, value in header.items())
    root += _setup(chance, size) if chance.random() < 0.3 else ""
    return f"(;{root}{_variation(chance, size, set(), depth=0)})"


def psq(chance):
    size = any_size(chance, Game.GOMOKU)
    side = number(chance, size, 0.05)
    lines = [f"Piskvorky {side}x{side}, 11:11, {chance.randrange(2)}"]
    for column, row in places(chance, size):
        lines.append(f"{number(chance, column + 1, 0.002)},{row + 1},{number(chance, 250, 0.01)}")
    lines += chance.choices(WORDS, k=chance.choice([0, 1, 2, 2]))
    lines += ["-1", f"1,{chance.choice(['Renju', 'Standard', 'Freestyle'])}"][: chance.randrange(3)]
    return chance.choice(["\n", "\r\n", "\r"]).join(lines) + chance.choice(["", "\n"])


def move_list(chance):
    words = []
    for count, (column, row) in enumerate(places(chance, 15), start=1):
        words += [f"{number(chance, count, 0.02)}."] if chance.random() < 0.1 else []
        words.append("pass" if chance.random() < 0.01 else f"{ascii_lowercase[column]}{row + 1}")
    moves = chance.choice(["", " ", ", ", "\n", "、"]).join(words)
    before = chance.choice(["", "", "Moves: ", "# a game\n", f"{chance.choice(WORDS)}\n"])
    return before + chance.choice([moves, moves.upper()]) + chance.choice(["", " 1-0", "\nThe end"])


def places(chance, size, taken=frozenset()):
    """Without repeats, and now and then enough to fill a small board."""
    steps = islice(wandering(chance, size), chance.choice([1, 4, 20, 60, 200]))
    return [place for place in dict.fromkeys(steps) if place not in taken]


def _variation(chance, size, taken, depth):
    nodes, line = [], places(chance, size, taken)
    colours = cycle(chance.choice(["BW", "BW", "WB", "BBBW", "B"]))
    for index, place in enumerate(line):
        point = _point(place)
        if chance.random() < 0.02:
            point = chance.choice(["", "tt", _point(line[max(index - 2, 0)])])
        nodes.append(f";{next(colours)}[{point}]")
        if chance.random() < 0.1:
            word = chance.choice(WORDS)
            extras = [f"C[{word}]", f"5A[{word}][]", f"PB[{word}]", f"MS[{number(chance, 9)}]"]
            extras += ["PL[W]", ";PL[B]", ";", "\n", "KM[5]", "HA[3]", "RU[Renju]", "SZ[19]"]
            extras += [*_OUR_OWN, f"{chance.choice(_FIGURES)}[{number(chance, 3, 0.5)}]"]
            extras += [f"{chance.choice(['OFFERS', 'TR', 'TB', 'LB'])}[{point}:{_point(line[0])}]"]
            nodes.append(chance.choice([*extras, _setup(chance, size), ";" + _setup(chance, size)]))
    forks = chance.choice([0, 0, 2, 3]) if depth < 2 else 0
    nodes += (f"({_variation(chance, size, taken | {*line}, depth + 1)})" for _ in range(forks))
    return "".join(nodes)


def _setup(chance, size):
    points = list(map(_point, islice(wandering(chance, size), chance.randint(1, 6))))
    if chance.random() < 0.2:
        points = [chance.choice([f"{points[0]}:{points[-1]}", f"aa:{_point((size - 1,) * 2)}"])]
    return chance.choice(["AB", "AW", "AE"]) + "".join(f"[{point}]" for point in points)


def _point(place):
    return "".join(ascii_lowercase[x] for x in place)
