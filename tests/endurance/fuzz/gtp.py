"""Every GTP command gets one well-formed reply, and one that fails leaves the board alone."""

import re
from pathlib import Path

from gomoku_go.games.vocabulary import Game
from gomoku_go.protocols.gtp.wire import read_command
from tests.endurance.fuzz import record_texts
from tests.endurance.fuzz.damage import any_size, number, sometimes_damaged, wandering
from tests.endurance.fuzz.servers import as_text, small_budget

_COLUMNS = "ABCDEFGHJKLMNOPQRST"
_FILES = ["game.sgf", "a game 2"]
_GENMOVES = ["genmove", "genmove", "reg_genmove", "kgs-genmove_cleanup", "lz-genmove_analyze"]


def fuzz(chance, talk):
    for name in _FILES:
        Path(name).write_bytes(record_texts.sgf(chance, [Game.GO]).encode())
    script = (line for _ in range(2) for line in _game(chance))
    lines, commands = [b"showboard"], []
    for line in (part for whole in script for part in sometimes_damaged(whole, chance)):
        lines.append(line)
        if command := read_command(as_text(line)):
            commands.append(command)
            lines.append(b"showboard")
    *replies, rest = talk(lines, small_budget(chance)).split("\n\n")
    assert (len(replies), rest) == (2 * len(commands) + 1, "")
    steps = zip(commands, replies[:-1:2], replies[1::2], replies[2::2], strict=True)
    for command, before, reply, after in steps:
        assert re.match(rf"[=?]{command.id}[ \n]", reply), (command, reply)
        assert reply.isascii(), (command, reply)
        if reply.startswith("?"):
            assert (after, reply.count("\n")) == (before, 0), (command, reply)
            yield "commands refused"
        else:
            yield "searches" if command.name in {*_GENMOVES, "lz-analyze"} else "commands obeyed"


def _game(chance):
    size = any_size(chance, Game.GO)
    points = (f"{_COLUMNS[column]}{row + 1}" for column, row in wandering(chance, size))
    yield f"boardsize {number(chance, size, 0.05)}"
    stones = number(chance, chance.choice([2, 4, 9, size * size - 1]))
    everywhere = [f"{letter}{row + 1}" for letter in _COLUMNS[:size] for row in range(size)]
    crowd = chance.sample(everywhere, chance.choice([1, 2, size, size * size - 1, size * size]))
    handicaps = [f"fixed_handicap {stones}", f"place_free_handicap {stones}"]
    yield chance.choice([*handicaps, f"set_free_handicap {' '.join(crowd)}", "clear_board", ""])
    for turn in range(chance.choice([5, 30, 100])):
        colour = chance.choice(["b", "WHITE"]) if chance.random() < 0.2 else "bw"[turn % 2]
        prefix = f"{number(chance, turn)} " if chance.random() < 0.1 else ""
        if chance.random() < 0.7:
            yield f"{prefix}play {colour} {'pass' if chance.random() < 0.05 else next(points)}"
        else:
            yield prefix + _other_command(chance, colour, size)


def _other_command(chance, colour, size):
    def count():
        return number(chance, chance.choice([0, 1, 5, 600]), 0.3)

    def bans():
        names = chance.choices(
            ["A1", "B2", "C3", "T19", "pass", "resign", ""], k=chance.randint(1, 4)
        )
        return (
            f"{chance.choice(['allow', 'avoid'])} {chance.choice('bw')} {','.join(names)} {count()}"
        )

    system = chance.choice(["none", "absolute", "byoyomi", "canadian"])
    values = " ".join(count() for _ in range(chance.choice([0, 1, 3, 3])))
    key = chance.choice(["", "interval", "maxmoves", "minmoves", "allow"])
    about = ["name", "version", "protocol_version", "list_commands", "known_command undo", "# no"]
    return chance.choice(
        [
            *["undo"] * 3,
            *[f"{chance.choice(_GENMOVES)} {colour}"] * 3,
            f"lz-analyze {colour} {key} {count()}",
            f"{chance.choice(['lz-analyze', 'lz-genmove_analyze'])} {colour} 1 {bans()} {bans()}",
            f"kgs-rules {chance.choice(['chinese', 'Japanese', 'aga', 'new_zealand', 'ing'])}",
            f"komi {number(chance, chance.choice([0, 6.5, -7.25, size * size]), 0.4)}",
            f"loadsgf {chance.choice([*_FILES, 'missing', '.'])} {chance.choice(['', count()])}",
            f"time_settings {count()} {count()} {count()}",
            f"kgs-time_settings {system} {values}",
            f"time_left {colour} {count()} {count()}",
            f"play {colour} {chance.choice('AIZa')}{count()}",
            chance.choice(["final_score", "final_status_list seki", "final_status_list dead"]),
            chance.choice([*about, f"fixed_handicap {count()}"]),
        ]
    )
