"""Every Gomocup command gets the reply that is due, and every move is on an empty point."""

import re
from itertools import islice

from gomoku_go.games.vocabulary import Game
from tests.endurance.fuzz.damage import any_size, number, sometimes_damaged, wandering
from tests.endurance.fuzz.servers import as_text, small_budget

_KEYS = ["timeout_turn", "timeout_match", "time_left", "max_memory", "max_node", "rule", "folder"]
_ABOUT = re.compile(r'name=".*\n')
_MOVE = re.compile(r"MESSAGE .*\n(\d+),(\d+)\n")
_GAME_OVER = "ERROR The game is over.\n"


def fuzz(chance, talk):
    script = (line for _ in range(3) for line in _game(chance))
    requests = list(_requests(part for line in script for part in sometimes_damaged(line, chance)))
    # INFO has no reply, so the reply to ABOUT marks where each one ends.
    lines = [line for request in requests for line in (*request, b"ABOUT")]
    *replies, rest = _ABOUT.split(talk(lines, small_budget(chance)))
    assert (len(replies), rest) == (len(requests), "")
    manager = _Manager()
    for request, reply in zip(requests, replies, strict=True):
        yield manager.follow([as_text(line).strip() for line in request], reply)


class _Manager:
    """Keeps its own board from what the engine accepts."""

    def __init__(self):
        self._size, self._stones = 0, set()

    def follow(self, request, reply):
        name = request[0].split()[0]
        name, argument = name.upper(), request[0].removeprefix(name)
        assert reply.isascii(), (request, reply)
        if name == "INFO":
            assert reply == "", (request, reply)
        elif reply != _GAME_OVER and re.fullmatch(r"(ERROR|UNKNOWN) .*\n", reply):
            return "commands refused"
        elif name == "SWAP2BOARD":
            return self._hear_swap2(request, reply)
        elif name in {"BEGIN", "TURN", "BOARD"}:
            if name == "BOARD":
                self._stones = set(map(_place, request[1:-1]))
            self._stones |= {_place(argument)} if name == "TURN" else set()
            return "games over" if reply == _GAME_OVER else self._hear_move(reply)
        else:
            assert reply == "OK\n", (request, reply)
            if name == "TAKEBACK":
                self._stones.remove(_place(argument))
            else:
                self._size = self._size if name == "RESTART" else int(argument.split(",")[0])
                self._stones = set()
        return "commands obeyed"

    def _hear_swap2(self, request, reply):
        self._stones = set(map(_place, request[1:-1]))
        if reply.startswith("MESSAGE"):
            self._hear_move(reply)
        elif reply != "SWAP\n":
            before = len(self._stones)
            self._stones |= set(map(_place, reply.split()))
            assert (before, len(self._stones)) in {(0, 3), (3, 5)}, (request, reply)
        return "steps of Swap2"

    def _hear_move(self, reply):
        place = tuple(map(int, _MOVE.fullmatch(reply).groups()))
        assert place not in self._stones
        assert max(place) < self._size
        self._stones.add(place)
        return "searches"


def _place(text):
    return tuple(int(part.strip()) for part in text.split(",")[:2])


def _requests(lines):
    """One line each, or a board up to its DONE. Those that would upset the count are left out."""
    request = []
    for line in lines:
        words = as_text(line).upper().split()
        if not words or words[0] in {"ABOUT", "END"}:
            continue
        request.append(line)
        if words == ["DONE"] or (len(request) == 1 and words[0] not in {"BOARD", "SWAP2BOARD"}):
            yield request
            request = []


def _game(chance):
    size = any_size(chance, Game.GOMOKU)
    side = number(chance, size, 0.05)
    places = wandering(chance, size)
    points = (f"{number(chance, x, 0.02)},{number(chance, y, 0.02)}" for x, y in places)
    point = next(points)
    yield chance.choice([f"START {side}", f"start {side}", f"RECTSTART {side},{side}", "RESTART"])
    yield f"INFO rule {chance.choice([0, 1, 4, 4])}"
    for _ in range(chance.choice([3, 10, 30])):
        kind = chance.random()
        if kind < 0.55:
            yield f"TURN {(point := next(points))}"
        elif kind < 0.7:
            yield f"TAKEBACK {point}"
        elif kind < 0.85:
            value = number(chance, chance.choice([0, 1, 4, 1000, 70_000_000]), 0.4)
            yield f"INFO {chance.choice(_KEYS)} {value}"
        elif kind < 0.9:
            yield chance.choice(["BEGIN", "BEGIN", "DONE", "YXBOARD", "TURN", "INFO", "START"])
        elif kind < 0.93:
            yield "\n".join(["SWAP2BOARD", *islice(points, chance.choice([0, 2, 3, 5])), "DONE"])
        else:
            yield _board(chance, size, places)


def _board(chance, size, places):
    if chance.random() < 0.3:  # Nearly or quite full, in a pattern that has no five.
        stones = [(x, y, 1 + (x // 2 + y) % 2) for x in range(size) for y in range(size)]
        stones = chance.sample(stones, len(stones) - chance.choice([0, 1, 2, 9]))
    else:
        owners = chance.choice([[1, 2], [1, 2], [1], [2], [1, 2, 3]])
        crowd = dict.fromkeys(islice(places, chance.choice([0, 5, 30, 100])))
        stones = [(x, y, chance.choice(owners)) for x, y in crowd]
    return "\n".join(["BOARD", *(f"{x},{y},{owner}" for x, y, owner in stones), "DONE"])
