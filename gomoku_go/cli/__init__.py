"""The command line. `dispatch` picks one of `commands/`; the other modules are what they share."""
