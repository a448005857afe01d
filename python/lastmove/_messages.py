"""The package's own messages, from the engine's catalogue."""

from . import _core


def tr(message: str, /, **values: object) -> str:
    return _core.translated(message).format(**values)
