"""What is raised, and what is warned of."""

from typing import NamedTuple


class Place(NamedTuple):
    """A stretch of the user's text. Lines and columns count characters, from 1."""

    source: str
    line: int
    column: int
    length: int
    line_text: str


class Error(ValueError):
    """Bad input, or a request past a stated limit. A budget that runs out is no error: see `stopped_by`."""

    def __init__(self, text: str, message: str = "", hint: str = "", place: Place | None = None) -> None:
        super().__init__(text)
        self.message = message or text
        self.hint = hint
        self.place = place


class RulesWarning(UserWarning):
    """The rules are well formed, but may not be the game that was meant."""
