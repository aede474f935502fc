"""The one error that reading or writing a record raises."""


class RecordError(Exception):
    """Its text is one line for the user: the file, the place in it and the cause."""

    def within(self, place: str) -> "RecordError":
        """The same error, as the caller who knows more about where it arose would put it."""
        return RecordError(f"{place}: {self}")


def printable(text: str) -> str:
    """`text` made safe for a message of one line, whatever a file held or was called."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)
