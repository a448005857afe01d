"""A solver of take-away games. Keyword arguments are named after the command line's flags.

`rules` is a problem as it is written, the rules as text, an example's name, or the path of a file.
"""

from __future__ import annotations

import os as _os
import warnings as _warnings
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal, TypedDict, overload

from . import _core, _request
from ._cluster import Cluster as _Cluster
from ._messages import language as _language
from ._messages import tr as _tr
from ._progress import ProgressLine as _ProgressLine
from .errors import Error, Place, RulesWarning
from .results import (
    Answer,
    Found,
    Plot,
    PositionSolution,
    ProblemSolution,
    Proof,
    Report,
    Solution,
    Sweep,
    Table,
    TableCheck,
    Worksheet,
)

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack

    from ._request import At, Ranges, Settings, Text

__version__ = _core.version
__all__ = [
    "Answer",
    "Error",
    "Found",
    "Options",
    "Place",
    "Plot",
    "PositionSolution",
    "ProblemSolution",
    "Proof",
    "Report",
    "RulesWarning",
    "Solution",
    "Sweep",
    "Table",
    "TableCheck",
    "Worksheet",
    "examples",
    "find",
    "merge",
    "plot",
    "prove",
    "report",
    "solve",
    "sweep",
    "table",
    "worksheet",
]


class Options(TypedDict, total=False):
    """What every function takes. `progress` is True for a line of text, or a function of (task, done, total)."""

    set: Settings | None
    over: Ranges | None
    mover: str | None
    time: float | None
    memory: int | str | None
    threads: int | None
    encoding: str | None
    lang: str | None
    save: str | _os.PathLike[str] | None
    progress: bool | Callable[[str, float, float], object] | None


def _run(
    name: str, rules: Text, options: Options, check: Text | None = None, client: Client | None = None, **flags: Any
) -> _core.Result:
    for key in options.keys() - Options.__annotations__.keys():
        raise TypeError(f"{name}() got an unexpected keyword argument {key!r}")
    progress = options.pop("progress", None)
    lang = _language(options.get("lang"))
    line = _ProgressLine()
    request = _request.request_of(**options, **flags, locale=lang)
    text = _request.rules_of(rules, lang)
    table = None if check is None else _request.table_of(check)
    cluster = None if client is None else _Cluster(client, request, text)
    try:
        result = _core.run(name, request, text, table, line if progress is True else progress or None, cluster)
    finally:
        line.draw("")
    for warning in result.warnings():
        _warnings.warn(warning, RulesWarning, stacklevel=3)
    return result


def _for_what_was_asked(result: _core.Result) -> PositionSolution | None:
    """None if it is about every size."""
    if result.is_problem():
        return ProblemSolution(result)
    return PositionSolution(result) if result.is_position() else None


@overload
def solve(rules: Text, *, all_sizes: Literal[True], full: bool = False, **options: Unpack[Options]) -> Solution: ...
@overload
def solve(
    rules: Text, *, at: At, tree: bool = False, full: bool = False, **options: Unpack[Options]
) -> PositionSolution: ...
@overload
def solve(
    rules: Text, *, at: None = None, tree: bool = False, full: bool = False, **options: Unpack[Options]
) -> Solution | PositionSolution: ...
def solve(
    rules: Text,
    *,
    at: At | None = None,
    tree: bool = False,
    full: bool = False,
    all_sizes: bool = False,
    **options: Unpack[Options],
) -> Solution | PositionSolution:
    """Who wins for every size; with `over`, which starts end within four moves; with `at`, who wins one position.

    A start in the rules counts as `at`, and a problem's text gets a `ProblemSolution`, unless `all_sizes` is true.
    """
    result = _run("solve", rules, options, at=at, tree=tree, full=full, all_sizes=all_sizes)
    return _for_what_was_asked(result) or Solution(result)


@overload
def table(rules: Text, *, show: str | Iterable[str] = "outcome", **options: Unpack[Options]) -> Table: ...
@overload
def table(rules: Text, *, check: Text, marks: str | None = None, **options: Unpack[Options]) -> TableCheck: ...
def table(
    rules: Text,
    *,
    show: str | Iterable[str] = "outcome",
    check: Text | None = None,
    marks: str | None = None,
    **options: Unpack[Options],
) -> Table | TableCheck:
    """The table; or, with `check` (a file, or its text), your own table marked. `marks` says what its marks mean."""
    return (Table if check is None else TableCheck)(_run("table", rules, options, check, show=show, marks=marks))


def find(rules: Text, *, where: str, count: bool = False, **options: Unpack[Options]) -> Found:
    """The values in `over` at which the condition holds."""
    return Found(_run("find", rules, options, where=where, count=count))


@overload
def prove(rules: Text, *, at: At, full: bool = False, **options: Unpack[Options]) -> PositionSolution: ...
@overload
def prove(
    rules: Text, *, claim: str, skip_ended: bool = False, full: bool = False, **options: Unpack[Options]
) -> Proof: ...
@overload
def prove(rules: Text, *, all_sizes: Literal[True], full: bool = False, **options: Unpack[Options]) -> Proof: ...
@overload
def prove(
    rules: Text, *, claim: str | None = None, skip_ended: bool = False, full: bool = False, **options: Unpack[Options]
) -> Proof | PositionSolution: ...
def prove(
    rules: Text,
    *,
    at: At | None = None,
    claim: str | None = None,
    skip_ended: bool = False,
    full: bool = False,
    all_sizes: bool = False,
    **options: Unpack[Options],
) -> Proof | PositionSolution:
    """A theorem for all sizes and parameters; your own claim, proved or refuted; or with `at`, one start's solution.

    A start in the rules counts as `at`, unless there is a claim or `all_sizes` is true.
    """
    if claim == "":
        raise Error(_tr("The claim is empty.", options.get("lang")))
    result = _run("prove", rules, options, at=at, claim=claim, skip_ended=skip_ended, full=full, all_sizes=all_sizes)
    return _for_what_was_asked(result) or Proof(result)


def sweep(
    rules: Text,
    *,
    subsets: Ranges | None = None,
    size: int | None = None,
    where: str | None = None,
    claim: str | None = None,
    show: str = "outcome",
    summary: bool = False,
    shard: str | None = None,
    client: Client | None = None,
    **options: Unpack[Options],
) -> Sweep:
    """Every game of a family: on this machine's threads, or with `client`, on a Dask cluster."""
    flags: dict[str, Any] = dict(
        subsets=subsets, size=size, where=where, claim=claim, show=show, summary=summary, shard=shard
    )
    return Sweep(_run("sweep", rules, options, client=client, **flags))


def merge(files: Iterable[str | _os.PathLike[str]], *, lang: str | None = None) -> Sweep:
    """The result of a sweep, from the files that its shards saved."""
    paths = [_os.fsencode(file) for file in ([files] if isinstance(files, str) else files)]
    return Sweep(_core.merge(paths, _language(lang)))


def plot(rules: Text, *, show: str = "outcome", at: At | None = None, **options: Unpack[Options]) -> Plot:
    """A picture of the outcome, grundy, score, preperiod or period; or the thermograph of the position `at`."""
    return Plot(_run("plot", rules, options, show=show, at=at))


def report(
    rules: Text, *, at: At | None = None, full: bool = False, all_sizes: bool = False, **options: Unpack[Options]
) -> Report:
    """The whole study, as one HTML page. The solution for `at`, or for a start in the rules, comes first."""
    return Report(_run("report", rules, options, at=at, full=full, all_sizes=all_sizes))


def worksheet(rules: Text, *, at: At | None = None, show: str = "both", **options: Unpack[Options]) -> Worksheet:
    """Exercises to print, with a blank table; `show` is sheet, key or both. One of them is to solve the start `at`."""
    return Worksheet(_run("worksheet", rules, options, at=at, show=show))


def examples(*, lang: str = "en") -> list[dict[str, str]]:
    """The built-in games, each with its name, summary, credit and rules."""
    return [dict(example) for example in _request.built_in(lang)]
