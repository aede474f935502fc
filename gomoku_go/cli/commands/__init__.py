"""One module a command, each with `configure(parser)` and `run(arguments)`.

A module's docstring is its help. The engine, pygame and rich are imported only inside the
functions that use them, so that no command waits for what another one needs.
"""
