"""Python values, as the text that the engine reads."""

import json
import operator
import os
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import cache
from typing import Any, SupportsIndex

from . import _core

Text = str | bytes | os.PathLike[str]
Number = SupportsIndex | str
Settings = Mapping[str, Number] | str | Iterable[str]
Ranges = Mapping[str, Iterable[SupportsIndex] | Number] | str | Iterable[str]
At = Number | Iterable[SupportsIndex] | Mapping[str, Number]

MOST_BYTES = 4_000_001  # just past the engine's limits, so that an endless file is refused at once
MOST_LISTED = 1_000_000


@cache
def built_in(lang: str) -> list[dict[str, str]]:
    examples: list[dict[str, str]] = json.loads(_core.examples(lang))["examples"]
    return examples


def bytes_of(text: Text, is_path: Callable[[str], bool]) -> bytes:
    if isinstance(text, os.PathLike) or (isinstance(text, str) and "\n" not in text and is_path(text)):
        with open(text, "rb") as file:
            return file.read(MOST_BYTES)
    if not isinstance(text, str | bytes):
        raise TypeError(f"expected text or a path, not {type(text).__name__}")
    return text.encode(errors="replace") if isinstance(text, str) else text


def rules_of(rules: Text, lang: str) -> bytes:
    text = next((example["rules"] for example in built_in(lang) if example["name"] == rules), rules)
    return bytes_of(text, lambda line: line.endswith((".game", ".txt")))


def table_of(table: Text) -> bytes:
    return bytes_of(table, lambda _: True)  # no table fits on one line


def written(value: object) -> str:
    """A number, a range, a list or a mapping, in the rule language."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return ", ".join(f"{name}={written(each)}" for name, each in value.items())
    if isinstance(value, range) and value[3:]:
        rising = value if value.step > 0 else value[::-1]
        first, second, last = (written(rising[i]) for i in (0, 1, -1))
        return f"{first}..{last}" if rising.step == 1 else f"{first}, {second}, ..., {last}"
    if isinstance(value, Iterable):
        return ", ".join(written(each) for each, _ in zip(value, range(MOST_LISTED), strict=False))
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"expected a whole number or text, not {value!r}")
    return f"{Decimal(operator.index(value)):f}"  # str() refuses more than 4300 digits


def request_of(**options: Any) -> str:
    request: dict[str, object] = {}
    for key, value in options.items():
        if value is None:
            continue
        if key in ("set", "over", "subsets"):
            items = [{name: each} for name, each in value.items()] if isinstance(value, Mapping) else value
            request[key] = [value] if isinstance(value, str) else [written(item) for item in items]
        elif key == "save":
            request[key] = os.fspath(value)
        else:
            request[key] = (
                value
                if key in ("time", "count", "summary", "full", "tree", "skip_ended", "all_sizes")
                else written(value)
            )
    return json.dumps(request, default=float)
