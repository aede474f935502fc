"""What happens to bytes on their way, and the numbers that programs get wrong."""

from itertools import islice

from gomoku_go.games.vocabulary import Point

ODD_NUMBERS = [
    *("0", "1", "-1", "-0", "+7", "007", "4", "21", "26", "255", "361", "400", "65536"),
    *(str(2**bits + step) for bits in (31, 32, 63, 64) for step in (-1, 0)),
    *("-2147483649", "9" * 20, "9" * 400, "9" * 5000, "1e308", "-1e308", "1e999", "1e-320"),
    *("0.5", "6,5", "nan", "inf", "0x10", "1_0", "１５", "٩", "²", "½", ""),
]
_STRAYS = [
    *(bytes([byte]) for byte in b"();[]\\:,.-#=?%{} \t\r\n\0\x0b\x1a\x1b\x7f\x81\x85\xc3\xff"),
    *(bytes([byte]) for byte in b"ABWEPLaeitz019"),
    *(letter.encode() for letter in "\ufeff\u2028\x85\xa0İıſßK黑😀"),
    b"\xed\xa0\x80",  # Half a surrogate pair.
]


def number(chance, usual, odd_share=0.15):
    return chance.choice(ODD_NUMBERS) if chance.random() < odd_share else str(usual)


def damaged(data, chance):
    """`data` with a few bytes lost, added, flipped, repeated or moved, or with its end cut off."""
    for _ in range(chance.choice([1, 1, 1, 2, 3, 8])):
        start, other = chance.randint(0, len(data)), chance.randint(0, len(data))
        end = start + chance.choice([0, 1, 1, 2, 8])
        middle = chance.choice(
            [
                b"",
                chance.choice(_STRAYS),
                chance.choice(_STRAYS) + chance.choice(_STRAYS),
                chance.choice(ODD_NUMBERS).encode(),
                chance.randbytes(chance.randint(1, 4)),
                bytes(byte ^ 1 << chance.randrange(8) for byte in data[start:end]),
                data[start:end] * chance.choice([2, 3, 200]),
                data[other : other + chance.randint(1, 30)],
            ]
        )
        data = data[:start] + middle + (data[end:] if chance.random() < 0.95 else b"")
    return data


def sometimes_damaged(line, chance, share=0.1):
    """As bytes. Damage may break the line in several."""
    data = line.encode()
    return (damaged(data, chance) if chance.random() < share else data).split(b"\n")


def wandering(chance, size):
    """Endless columns and rows, each near the last, so that stones meet, fight and make rows."""
    place, reach = (chance.randrange(size), chance.randrange(size)), chance.choice([2, 3, size])
    while True:
        yield place
        place = tuple(min(max(x + chance.randint(-reach, reach), 0), size - 1) for x in place)


def near_points(chance, size, count):
    """With a pass now and then."""
    steps = islice(wandering(chance, size), count)
    return [Point(*place) if chance.random() < 0.97 else None for place in steps]


def any_size(chance, game):
    """Most often the smallest or the largest."""
    return chance.choice([game.sizes[0], game.sizes[-1], chance.choice(game.sizes)])
