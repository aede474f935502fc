"""Looks up the player's language for every text that the window shows."""

import gettext

from gomoku_go.support.assets import asset_path

_catalogue = gettext.NullTranslations()


def use_language(language: str) -> None:
    """Translate into `language` from now on; English stands in for what is missing."""
    global _catalogue  # noqa: PLW0603 - one language serves the whole process
    _catalogue = gettext.translation("gomoku_go", asset_path("locale"), [language], fallback=True)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)
