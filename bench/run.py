"""Time lastmove beside its baselines: whole processes on one thread, the best of several runs.

usage: .venv/bin/python bench/run.py [periods|octal|ranges|exam|proofs|sweeps|python ...]
"""

import json
import os
import subprocess
import sys
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from proofs import proofs

BUILD = Path(__file__).resolve().parent.parent / "build"


@dataclass
class Run:
    seconds: float
    megabytes: float
    answer: dict[str, int]


def timed(program: str, *args: object, repeats: int = 3) -> Run:
    runs: list[Run] = []
    # Short runs are the noisiest, so they are repeated for three seconds.
    while len(runs) < repeats or sum(run.seconds for run in runs) < 3:
        start = time.perf_counter()
        # GNU time reports the child's own peak, which a process forked from Python would not.
        done = subprocess.run(
            ["time", "-f", "%M", BUILD / program, *map(str, args)], capture_output=True, text=True, check=True
        )
        runs.append(Run(time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024, json.loads(done.stdout)))
    return min(runs, key=lambda run: run.seconds)


def lastmove(*args: object, repeats: int = 3) -> Run:
    return timed("lastmove", *args, "--json", "--time", 3600, repeats=repeats)


def losses(game: str, *ranges: str) -> Run:
    return lastmove("find", game, *(f"--over={text}" for text in ranges), "--where", "loss", "--count")


def report(job: str, ours: Run, note: str = "") -> None:
    print(f"{job:<44} {ours.seconds:8.3f} s {ours.megabytes:6.0f} MB  {note}", flush=True)


def against(name: str, theirs: Run, ours: Run) -> str:
    if any(ours.answer[key] != value for key, value in theirs.answer.items()):
        sys.exit(f"{name} gives {theirs.answer}, but lastmove gives {ours.answer}")
    return f"{theirs.seconds / ours.seconds:.2f}x {name} ({theirs.seconds:.3f} s)"


def fill_against_loop(game: str, size: int) -> None:
    ours = timed("lastmove_bench", "fill", game, size)
    loop = timed("lastmove_bench", "table-loop", game, size)
    report(f"fill {size:,} sizes of {game}", ours, against("table loop", loop, ours))


def periods() -> None:
    report("solve 1,4 vs 2,3", lastmove("solve", "1,4 vs 2,3"))
    for game in ("13,24,42,53,66", "5,37,43,75,80"):
        ours = lastmove("solve", game)
        register = timed("lastmove_bench", "shift-register", *game.split(","))
        report(f"solve {game}", ours, against("shift register", register, ours))
        engine = timed("lastmove_bench", "period", game)
        report(f"period search alone, {game}", engine, against("shift register", register, engine))
        fill_against_loop(game, ours.answer["period"])
    fill_against_loop("1,1e7 vs 2,1e7-1", 50_000_000)
    for game in ("1,1e7 vs 2,1e7-1", "1,1e8 vs 2,1e8-1"):
        report(f"solve {game}", lastmove("solve", game))


def octal() -> None:
    sample = 40_000
    for code in ("16", "56", "376", "354"):
        ours = lastmove("solve", f"octal 0.{code}", repeats=3 if len(code) == 2 else 1)
        start, period = ours.answer["grundy_preperiod"], ours.answer["grundy_period"]
        plain = timed("lastmove_bench", "plain-mex", code, sample)
        against("plain mex", plain, losses(f"octal 0.{code}", f"n=0..{sample - 1}"))
        estimate = plain.seconds * ((2 * start + 2 * period + len(code)) / sample) ** 2
        note = f"period {period:,} from {start:,}; {estimate / ours.seconds:,.0f}x plain mex (about {estimate:,.0f} s)"
        report(f"solve octal 0.{code}", ours, note)


def ranges() -> None:
    jobs = [("wythoff", [f"a=0..{side}", f"b=0..{side}"], (side + 1) ** 2) for side in (1250, 2500, 5000)]
    jobs += [("take 1..n/2", [f"n=0..{10**power}"], 10**power + 1) for power in (6, 7, 8)]
    for game, box, positions in jobs:
        ours = losses(game, *box)
        report(f"count {game}, {box[0]}", ours, f"{ours.seconds / positions * 1e9:.0f} ns a position")


def exam() -> None:
    goal = 2000

    @cache
    def depth(a: int, b: int) -> int:
        """Moves left with best play; odd where the mover wins."""
        if a + b >= goal:
            return 0
        after = [depth(a + 1, b), depth(a, b + 1), depth(2 * a, b), depth(a, 2 * b)]
        wins = [moves for moves in after if moves % 2 == 0]
        return 1 + (min(wins) if wins else max(after))

    sys.setrecursionlimit(10 * goal)
    start = time.perf_counter()
    count = sum(depth(1, b) == 3 for b in range(1, goal))
    python = Run(time.perf_counter() - start, 0, {"count": count})
    rules = f"piles a, b; add 1 to any; move any *= 2; win if a + b >= {goal}"
    ours = lastmove("find", rules, "--set", "a=1", "--over", f"b=1..{goal - 1}", "--where", "depth = 3")
    report(f"exam game to {goal}", ours, against("memoised Python", python, ours))


def sweeps() -> None:
    five = "take a, b, m - b, m - a, m; require a < b and 2b < m"
    grid = "piles a, b; move any -= 2, other -= 1; take 3 from all; take 5 from b"
    count = ["--where", "loss", "--count"]
    jobs = {
        ("subsets", 24): ["sweep", "take S", "--subsets=S=1..24", "--summary"],
        ("pairs", 12): ["sweep", "take S vs T", "--subsets=S=1..12", "--subsets=T=1..12", "--summary"],
        ("five", 66): ["sweep", five, "--over=m=5..66", "--over=a=1..33", "--over=b=1..33", "--summary"],
        ("grid", 20000): ["find", grid, "--over=a=0..20000", "--over=b=0..20000", *count],
        ("squares", 30000000): ["find", "take squares", "--over=n=0..30000000", *count],
    }
    checksum = 0
    for (job, size), args in jobs.items():
        ours = lastmove(*args, "--threads", 1)
        report(f"{job} {size:,}", ours, against("scalar C++", timed("lastmove_sweep_baselines", job, size), ours))
        checksum = zlib.crc32(json.dumps(ours.answer).encode(), checksum)
    for largest in (24, 28):
        one, two = (
            lastmove("sweep", "take S", f"--subsets=S=1..{largest}", "--summary", "--threads", n) for n in (1, 2)
        )
        report(f"subsets {largest}, two threads", two, against("one thread", one, two))
    print(f"checksum {checksum:08x}")


def python() -> None:
    import lastmove as package

    def swept(largest: int, **options: Any) -> Run:
        start = time.perf_counter()
        found = package.sweep("take S", subsets=f"S=1..{largest}", summary=True, **options)
        return Run(time.perf_counter() - start, 0, json.loads(found.render("json")))

    ours = min((swept(28, threads=1) for _ in range(3)), key=lambda run: run.seconds)
    program = lastmove("sweep", "take S", "--subsets=S=1..28", "--summary", "--threads", 1)
    report(
        "subsets 28, from Python",
        ours,
        f"{against('the program', program, ours)}; {ours.seconds / program.seconds - 1:+.1%}",
    )

    from distributed import Client

    runs = []
    for workers in (1, 2):
        with Client(n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
            runs.append(swept(31, client=client))
    report("subsets 31, two Dask workers", runs[1], against("one worker", *runs))


JOBS: dict[str, Callable[[], None]] = {
    job.__name__: job for job in (periods, octal, ranges, exam, proofs, sweeps, python)
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= JOBS.keys() or not os.access(BUILD / "lastmove_bench", os.X_OK):
        sys.exit(f"{__doc__}\nBuild it first, with scripts/test.")
    for name in sys.argv[1:] or JOBS:
        JOBS[name]()
