"""The files that the monkey drops and the texts that it types, good and bad."""

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Point
from gomoku_go.records import files
from tests.endurance.fuzz.records import FORMATS

_LONG_NAME = "名 name {0} %s " * 30
RECORDS = {
    "nearly won.sgf": "(;GM[4]SZ[5]WENGINE[level 1];B[aa];W[ae];B[ba];W[be];B[ca];W[ce]"
    ";B[da];W[de])",
    "small gomoku.sgf": "(;GM[4]SZ[6]BENGINE[level 3])",
    "small go.sgf": "(;GM[1]SZ[5]KM[0.5]WENGINE[level 2];B[cc];W[bb])",
    "passed.sgf": "(;GM[1]SZ[5]RU[Japanese];B[ca];W[da];B[cb];W[db];B[cc];W[dc];B[cd];W[dd];B[ce]"
    ";W[de];B[ec];W[ab];B[];W[])",
    "ko.sgf": "(;GM[1]SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb]PL[B];B[cb])",
    "renju.sgf": "(;GM[4]SZ[9]RU[Renju]WENGINE[full];B[de];W[aa];B[fe];W[ai];B[ed];W[ia]"
    ";B[ef];W[ii])",
    "careless.sgf": "(;GM[4]SZ[9]RE[B+R];B[ee];W[ed];B[fe];W[fd];B[de];W[aa];B[ai];W[ia];B[ce]"
    ";W[be];B[ge])",
    "two computers.sgf": "(;GM[1]SZ[5]BENGINE[uct]WENGINE[rave];B[cc])",
    "handicap.sgf": "(;GM[1]SZ[19]HA[2]AB[pd][dp]BENGINE[level 8];W[pp])",
    "注释 {0}.sgf": f"(;GM[1]SZ[7]PB[{_LONG_NAME}]PW[😀]RE[W+T]C[{_LONG_NAME}];B[dd]TR[dd]LB[aa:长]"
    "(;W[cc]C[one\n\ntwo];B[];AE[dd]AW[ee]PL[W];W[gg];W[gf])(;W[ee]CR[aa]SQ[bb](;B[ed])(;B[de])))",
    "suicide.sgf": "(;GM[1]SZ[5]AW[ba][ab];B[aa];W[cc];B[dd])",
    "full board.sgf": "(;GM[4]SZ[5]AB[aa][ba][ea][cb][db][ac][bc][ec][cd][dd][ae][be]"
    "AW[ca][da][ab][bb][eb][cc][dc][ad][bd][ed][ce][de])",
    "swap2.sgf": "(;GM[4]SZ[9]OPENING[swap2]CLOCK[20 0 0 0 1]BENGINE[level 2];B[ee];W[ed];B[aa])",
    "taraguchi.sgf": "(;GM[4]SZ[9]RU[Renju]OPENING[taraguchi-10];B[ee];CHOICE[keep];W[ed]"
    ";CHOICE[swap];B[fd];CHOICE[keep];W[cc];CHOICE[offer]OFFERS[aa:ga])",
    "free handicap.sgf": "(;GM[1]SZ[7]HA[3]OPENING[free-handicap]CLOCK[2 3 1 2 0]WENGINE[level 1]"
    "PL[B])",
    "short of time.sgf": "(;GM[4]SZ[9]CLOCK[5 0 0 0 1];B[ee]BL[6])",
    "out of time.sgf": "(;GM[1]SZ[9]CLOCK[1 1 1 1 0]TURNSECONDS[1.9];B[ee])",
    "open three.sgf": "(;GM[4]SZ[9]WENGINE[level 1];B[aa];W[ee];B[ai];W[fe];B[ia];W[de])",
    "lost.sgf": "(;GM[4]SZ[9]WENGINE[level 1]RE[W+R];B[ee];W[ed];B[fe];W[fd];B[aa];W[dd];B[ai]"
    ";W[cd];B[bd];W[gd])",
    "problems.sgf": "(;GM[1]SZ[5]AB[ba]AW[aa]TR[aa]C[{0}](;B[ab]C[RIGHT])(;B[cc];W[ab]C[Wrong]))"
    "(;GM[4]SZ[9]AW[ce][de][ee]PL[W];W[fe];B[ge];W[be])(;GM[1]SZ[9];B[ee])",
    "several.sgf": "(;GM[1]SZ[9];B[ee])(;GM[4]SZ[20];B[tt])",
    "cut short.sgf": "(;GM[1]SZ[9];B[ee];W[c",
    "occupied.sgf": "(;GM[4]SZ[15];B[hh];W[hh])",
    "too wide.sgf": "(;GM[1]SZ[52];B[ZZ])",
    "chess.sgf": "(;GM[3])",
    "moves.txt": "h8 h9 i9 g7 i7",
    "match.psq": "Piskvorky 15x15, 11:11, 0\n8,8,0\n8,9,0\n9,9,0\n",
    "prose.txt": "Nothing here is a move.",
    "empty.sgf": "",
}
# None has a slash, so whatever is typed as a file's name stays in the scratch folder.
TEXTS = (
    *"ab .",
    *(
        "game.sgf",
        "ko.sgf",
        ".psq",
        ".png",
        "~",
        "五子棋",
        "😀",
        "{0} %s <b>",
        "]",
        "\t\r\n",
        "\x7f",
    ),
    *("e\u0301", "\u200b", "\u202eשלום", "\u2028", "\u00a0\u3000", "  two  spaces  ", "x" * 300),
    _LONG_NAME,
)


class SampleFiles:
    def __init__(self, folder, chance):
        self.folder = folder
        (folder / "a folder.sgf").mkdir(parents=True)
        self.restore()
        (folder / "noise.sgf").write_bytes(chance.randbytes(3000))
        for ending, make in FORMATS.items():
            data = make(chance)
            (folder / f"random.{ending}").write_bytes(
                data.encode() if isinstance(data, str) else data
            )
        files.save(_long_record(chance), folder / "long.sgf")
        self.to_write = [
            folder / name
            for name in ("out.sgf", "out.psq", "out.txt", "出.png", "a folder.sgf", "no/such.sgf")
        ]
        self.to_read = [*sorted(folder.iterdir()), *self.to_write, folder / ("x" * 300)]

    def restore(self):
        """The routes need these as they are, and the monkey saves over them."""
        for name, text in RECORDS.items():
            (self.folder / name).write_text(text, encoding="utf-8")


def _long_record(chance):
    """Random Go, with enough comments to be read in the background."""
    record = files.read_text("(;GM[1]SZ[9])")
    node, position = record.root, Position(record.rules)
    for _ in range(200):
        point = Point(chance.randrange(9), chance.randrange(9))
        if not position.refusal(point):
            position = position.play(point)
            node = node.add(position.moves[-1])
            node.comment = "A remark on this move. " * 10
    return record
