"""The home screen and the dialogs."""
