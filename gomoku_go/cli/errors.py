"""How a command says that it cannot go on."""


class CommandError(Exception):
    """Bad input or a failure: one line on standard error, and exit status 1."""


class UsageError(Exception):
    """Arguments that do not go together: the command's usage, and exit status 2."""


def check_range(name: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise CommandError(f"{name} must be from {least} to {most:,}, not {value}")
