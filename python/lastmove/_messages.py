"""The package's own messages, from the engine's catalogue."""

from . import _core


def language(lang: str | None) -> str:
    return lang or _core.language_of_locale()


def tr(message: str, lang: str | None = None, /, **values: object) -> str:
    return _core.translated(message, language(lang)).format(**values)
