"""Prints the tables of docs/records.md. It takes a few minutes."""

import json
import subprocess
from collections.abc import Iterable
from typing import Any

from proofs import PROGRAM

FIVE = "take a, b, m - b, m - a, m; require a < b and 2b < m"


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


def one_set(m: int) -> list[object]:
    found = sweep(f"take S, {m}", f"--subsets=S=1..{m - 1}", "--summary")
    return [
        m,
        *(
            cell
            for key in ("max_period", "max_preperiod")
            for cell in (found[key], braces([*found["records"][key]["S"], m]))
        ),
    ]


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


if __name__ == "__main__":
    table("m | Longest period | First at | Latest settling point | First at", map(one_set, range(2, 33)))
    table(
        "m | Longest period | Latest settling point | Strongly dominant | Weakly dominant | Fair | Impartial",
        map(pairs, range(1, 15)),
    )
    table("m | Period | Moves", five_move_records())
    table(
        "Players | Settles at | Then loses",
        (
            [row["p"], row["preperiod"], *row["eventual_losers"]]
            for row in sweep("stones-many", "--over=p=3..20")["rows"]
        ),
    )
    law = sweep("stones-many", "--over=p=3..48", "--summary")["law"]
    table("When | Settles at", ([case["when"], f"`{case['preperiod']}`"] for case in law["cases"]))
    print("\nExceptions:", law["exceptions"])
