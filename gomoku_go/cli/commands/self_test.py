"""Check that this installation works: the engine's process, both games and every screen."""

# ruff: noqa: PLC0415 - heavy imports wait until they are needed

from argparse import ArgumentParser, Namespace

from gomoku_go.cli.errors import CommandError


def configure(_parser: ArgumentParser) -> None:
    """There are no options."""


def run(_arguments: Namespace) -> None:
    from gomoku_go.cli.checks import CHECKS

    failures = []
    for name, check in CHECKS.items():
        try:
            check()
        except Exception as error:  # noqa: BLE001 - whatever is broken, the rest is still tried
            cause = error if isinstance(error, CommandError) else repr(error)
            failures.append(f"{name}: {cause}")
            print(f"FAILED  {name}", flush=True)
        else:
            print(f"ok      {name}", flush=True)
    if failures:
        raise CommandError("; ".join(failures))
