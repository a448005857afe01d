"""Prints the tables of docs/records.md. It takes about half an hour.

usage: python3 bench/records.py [TABLE ...]
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from itertools import combinations
from typing import Any

from proofs import PROGRAM

FIVE = "take a, b, m - b, m - a, m; require a < b and 2b < m"
BY_LARGEST_MOVE = "m | Longest period | First at | Latest settling point | First at"
WARD_SECONDS = 600


def sweep(*args: str) -> Any:
    return json.loads(
        subprocess.run([PROGRAM, "sweep", *args, "--json", "--time=3600"], capture_output=True, check=True).stdout
    )


def table(headings: str, rows: Iterable[list[object]]) -> None:
    print(f"\n| {headings} |\n|{'---|' * len(headings.split('|'))}")
    for row in rows:
        print("|", " | ".join(f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row), "|", flush=True)


def braces(members: Iterable[int]) -> str:
    return "{" + ",".join(map(str, members)) + "}"


def one_set(m: int, show: str = "outcome") -> list[object]:
    found = sweep(f"take S, {m}", f"--subsets=S=1..{m - 1}", "--summary", f"--show={show}")
    keys = ("max_grundy_period", "max_grundy_preperiod") if show == "grundy" else ("max_period", "max_preperiod")
    return [m, *(cell for key in keys for cell in (found[key], braces([*found["records"][key]["S"], m])))]


def pairs(m: int) -> list[object]:
    found = sweep("take S vs T", f"--subsets=S=1..{m}", f"--subsets=T=1..{m}", "--summary")
    records = [
        f"{found[key]}: " + " vs ".join(map(braces, found["records"][key].values()))
        for key in ("max_period", "max_preperiod")
    ]
    return [m, *records, *found["classes"].values()]


def five_move_records() -> Iterable[list[object]]:
    record = 0
    for m in range(5, 91):
        found = sweep(FIVE, f"--set=m={m}", "--over=a=1..45", "--over=b=1..45", "--summary")
        if found["max_period"] > record:
            record = found["max_period"]
            a, b = found["records"]["max_period"].values()
            yield [m, record, braces([a, b, m - b, m - a, m])]


def ward() -> None:
    """A sum that the period does not divide is given to gcd as 0."""
    sums = ", ".join(f"({x} + {y})*(1 - min(1, ({x} + {y}) mod grundy_period))" for x, y in combinations("abc", 2))
    rules = "take a, b, c; require a < b and b < c and c != a + b"
    end = time.monotonic() + WARD_SECONDS
    games, c = 0, 3
    while time.monotonic() < end:
        c += 1
        ranges = [f"--set=c={c}", f"--over=a=1..{c}", f"--over=b=1..{c}"]
        games += sweep(rules, *ranges, "--summary", "--threads=1", f"--claim=grundy_period = gcd({sums})")["games"]
    print(f"\nWard's second case holds for all {games:,} sets with moves up to {c}.")


def players() -> None:
    rows = sweep("stones-many", "--over=p=3..20")["rows"]
    table("Players | Settles at | Then loses", ([row["p"], row["preperiod"], *row["eventual_losers"]] for row in rows))
    law = sweep("stones-many", "--over=p=3..48", "--summary")["law"]
    table("When | Settles at", ([case["when"], f"`{case['preperiod']}`"] for case in law["cases"]))
    print("\nExceptions:", law["exceptions"])


TABLES: dict[str, Callable[[], None]] = {
    "sets": lambda: table(BY_LARGEST_MOVE, map(one_set, range(2, 33))),
    "grundy": lambda: table(BY_LARGEST_MOVE, (one_set(m, "grundy") for m in range(2, 31))),
    "ward": ward,
    "pairs": lambda: table(
        "m | Longest period | Latest settling point | Strongly dominant | Weakly dominant | Fair | Impartial",
        map(pairs, range(1, 17)),
    ),
    "five": lambda: table("m | Period | Moves", five_move_records()),
    "players": players,
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= TABLES.keys():
        sys.exit(f"{__doc__}\nThe tables are: {', '.join(TABLES)}.")
    for name in sys.argv[1:] or TABLES:
        TABLES[name]()
