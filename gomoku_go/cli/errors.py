"""How a command says that it cannot go on."""


class CommandError(Exception):
    """Bad input or a failure: one line on standard error, and exit status 1."""


class UsageError(Exception):
    """Arguments that do not go together: the command's usage, and exit status 2."""
