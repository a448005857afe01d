"""Time lastmove beside its baselines: whole processes on one thread, taking turns.

usage: .venv/bin/python bench/run.py [JOB...]
jobs: periods octal splits peer tables growth heaps exam proofs lean sweeps python page
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from lean import lean
from page import page
from proofs import proofs

BUILD = Path(__file__).resolve().parent.parent / "build"


@dataclass
class Run:
    seconds: float
    megabytes: float
    answer: dict[str, int]


Runner = Callable[[], Run]


def timed(*command: object) -> tuple[float, float, str]:
    """Seconds, megabytes and output. GNU time reports the child's own peak, which a fork of Python would not."""
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *map(str, command)], capture_output=True, text=True, check=True)
    return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024, done.stdout


def process(program: str, *args: object) -> Runner:
    def run() -> Run:
        seconds, megabytes, text = timed(BUILD / program, *args)
        return Run(seconds, megabytes, json.loads(text))

    return run


def lastmove(*args: object, threads: int = 1) -> Runner:
    return process("lastmove", *args, "--json", "--time", 3600, "--threads", threads)


def losses(game: str, sizes: str, threads: int = 1) -> Runner:
    return lastmove("find", game, f"--over={sizes}", "--where", "loss", "--count", threads=threads)


def rounds(*runners: Runner, least: int = 5) -> list[list[Run]]:
    """The runners take turns, so that a slow spell of the machine slows them all. Short runs get three seconds."""
    done: list[list[Run]] = []
    end = time.perf_counter() + 3
    while len(done) < least or time.perf_counter() < end:
        done.append([runner() for runner in runners])
    return done


def median(runner: Runner, least: int = 3) -> Run:
    runs = sorted((run for (run,) in rounds(runner, least=least)), key=lambda run: run.seconds)
    return runs[len(runs) // 2]


def report(job: str, ours: Run, note: str = "") -> None:
    print(f"{job:<44} {ours.seconds:8.3f} s {ours.megabytes:6.0f} MB  {note}", flush=True)


def check_agreement(name: str, theirs: Run, ours: Run) -> None:
    if any(ours.answer[key] != value for key, value in theirs.answer.items()):
        sys.exit(f"{name} gives {theirs.answer}, but lastmove gives {ours.answer}")


def race(job: str, ours: Runner, name: str, theirs: Runner, least: int = 5) -> Run:
    """Reports the round with the median ratio, and the range of the ratios."""
    pairs = sorted(rounds(theirs, ours, least=least), key=lambda pair: pair[0].seconds / pair[1].seconds)
    for pair in pairs:
        check_agreement(name, *pair)
    ratios = [pair[0].seconds / pair[1].seconds for pair in pairs]
    baseline, run = pairs[len(pairs) // 2]
    ratio = f"{baseline.seconds / run.seconds:.2f}x ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    report(job, run, f"{ratio} {name}, {baseline.seconds:.3f} s")
    return run


def fill_against_loop(game: str, size: int) -> None:
    fill, loop = (process("lastmove_bench", step, game, size) for step in ("fill", "table-loop"))
    race(f"fill {size:,} sizes of {game}", fill, "table loop", loop)


def periods() -> None:
    report("solve 1,4 vs 2,3", median(lastmove("solve", "1,4 vs 2,3")))
    for game in ("13,24,42,53,66", "5,37,43,75,80"):
        register = process("lastmove_bench", "shift-register", *game.split(","))
        race(f"period search alone, {game}", process("lastmove_bench", "period", game), "shift register", register)
        ours = race(f"solve {game}", lastmove("solve", game), "shift register", register)
        fill_against_loop(game, ours.answer["period"])
    fill_against_loop("1,1e7 vs 2,1e7-1", 50_000_000)
    for game in ("1,1e7 vs 2,1e7-1", "1,1e8 vs 2,1e8-1"):
        report(f"solve {game}", median(lastmove("solve", game)))


def octal() -> None:
    sample = 40_000
    for code in ("16", "56", "376", "354"):
        ours = median(lastmove("solve", f"octal 0.{code}"), least=1)
        start, period = ours.answer["grundy_preperiod"], ours.answer["grundy_period"]
        plain = median(process("lastmove_bench", "plain-mex", code, sample))
        check_agreement("plain mex", plain, losses(f"octal 0.{code}", f"n=0..{sample - 1}")())
        estimate = plain.seconds * ((2 * start + 2 * period + len(code)) / sample) ** 2
        note = f"period {period:,} from {start:,}; {estimate / ours.seconds:,.0f}x plain mex (about {estimate:,.0f} s)"
        report(f"solve octal 0.{code}", ours, note)


def splits() -> None:
    """Games that have shown no period, and ten times as many heaps of each."""
    plain = process("lastmove_bench", "plain-mex", "007", 150_001)
    race("octal 0.007 to 150,000", losses("octal 0.007", "n=0..150000"), "plain mex", plain)
    for code, last in (("0.007", 150_000), ("0.6", 1_000_000), ("0.F6", 4000)):
        report(f"octal {code} to {last:,}", median(losses(f"octal {code}", f"n=0..{last}")))
        one, two = (losses(f"octal {code}", f"n=0..{10 * last}", threads) for threads in (1, 2))
        race(f"octal {code} to {10 * last:,}, two threads", two, "one thread", one, least=1)


def ogsolve(code: str, heaps: int) -> Runner:
    program = shutil.which("ogsolve") or sys.exit("This job needs `ogsolve` on the path: cargo install ogsolve")

    def run() -> Run:
        seconds, megabytes, text = timed(program, "-m", "rc2", "-n", heaps, code)
        found = re.search(r"period of length (\d+) and pre-period (\d+)", text)
        if found:
            return Run(seconds, megabytes, {"grundy_period": int(found[1]), "grundy_preperiod": int(found[2])})
        return Run(seconds, megabytes, {"grundy": int(re.findall(r"nimber of \d+: (\d+)", text)[0])})

    return run


def peer() -> None:
    """The peer is told just how many heaps the proof needs; lastmove has to find that out."""
    for code, heaps in (("0.16", 509_622), ("0.56", 653_570), ("0.127", 93_167)):
        race(f"solve octal {code}", lastmove("solve", f"octal {code}"), "ogsolve", ogsolve(code, heaps))
    row = lastmove("find", "octal 0.6", "--over=n=0..1000000", "--where", "n = 1000000 and grundy = 180", "--count")
    heap = ogsolve("0.6", 1_000_000)

    def has_that_value() -> Run:
        run = heap()
        return Run(run.seconds, 0, {"count": int(run.answer["grundy"] == 180)})

    race("a million heaps of octal 0.6", row, "ogsolve", has_that_value, least=3)


def square(rules: str, first: int, last: int, where: str = "loss", threads: int = 1) -> Runner:
    box = [f"--over={pile}={first}..{last}" for pile in "ab"]
    return lastmove("find", f"piles a, b; {rules}", *box, "--where", where, "--count", threads=threads)


QUEEN = "take 1.. from any; take 1.. from all"
# For each game: its usual side, and the job for any side and number of threads.
TABLES: dict[str, tuple[int, Callable[[int, int], Runner]]] = {
    "maharaja": (10_000, lambda side, n: square(f"{QUEEN}; move any -= 1, other -= 2", 0, side, threads=n)),
    "exam": (
        12_000,
        lambda side, n: square(f"add 1 to any; move any *= 2; win if a + b >= {side}", 1, side // 2 - 1, threads=n),
    ),
    "euclid": (
        10_000,
        lambda side, n: square("take multiples(other) from any; require a > 0 and b > 0", 1, side, threads=n),
    ),
    "queen-values": (2500, lambda side, n: square(QUEEN, 0, side, "grundy = 7", n)),
}


def tables() -> None:
    for job, (side, ours) in TABLES.items():
        race(f"{job} {side:,}", ours(side, 1), "scalar C++", process("lastmove_table_baselines", job, side))
    periods = lastmove("sweep", "take S", "--subsets=S=1..20", "--show=grundy", "--summary")
    race("grundy-periods 20", periods, "scalar C++", process("lastmove_table_baselines", "grundy-periods", 20))
    report("Fibonacci Nim to 5,000", median(losses("fibonacci-nim", "n=1..5000")))
    report("proper divisors to 2,000,000", median(losses("take divisors(n) except n", "n=1..2000000")))
    report("depths of Wythoff's game, 3,000 a side", median(square(QUEEN, 0, 3000, "depth = 7")))
    report("the same for three players, 2,000 a side", median(square(f"{QUEEN}; players 3", 0, 2000)))


def growth() -> None:
    """Ten times as many positions."""
    for job, (side, ours) in TABLES.items():
        larger = 2 * round(side * 10**0.5 / 2)
        scalar = process("lastmove_table_baselines", job, larger)
        race(f"{job} {larger:,}", ours(larger, 1), "scalar C++", scalar, least=1)
        race(f"{job} {larger:,}, two threads", ours(larger, 2), "one thread", ours(larger, 1), least=1)


def heaps() -> None:
    jobs = {
        "take-or-join, 50 heaps of 1": lastmove("solve", "take-or-join", "--at", "50 of 1"),
        "the same, every position": lastmove(
            "table", "take 1; replace x, y with x + y; start n of 1", "--over=n=50", "--show=depth"
        ),
        "the quotient of misere Kayles": lastmove("solve", "misere-kayles"),
        "the quotients of misere 0.07": lastmove("solve", "octal 0.07; misere"),
        "stones, heaps of 100, 200 and 300": lastmove("solve", "stones", "--at", "100,200,300"),
    }
    for job, runner in jobs.items():
        report(job, median(runner), "")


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

    def memoised() -> Run:
        depth.cache_clear()
        start = time.perf_counter()
        count = sum(depth(1, b) == 3 for b in range(1, goal))
        return Run(time.perf_counter() - start, 0, {"count": count})

    sys.setrecursionlimit(10 * goal)
    rules = f"piles a, b; add 1 to any; move any *= 2; win if a + b >= {goal}"
    ours = lastmove("find", rules, "--set", "a=1", "--over", f"b=1..{goal - 1}", "--where", "depth = 3")
    race(f"exam game to {goal}", ours, "memoised Python", memoised)


def all_subsets(largest: int, threads: int) -> Runner:
    return lastmove("sweep", "take S", f"--subsets=S=1..{largest}", "--summary", threads=threads)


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
        scalar = process("lastmove_sweep_baselines", job, size)
        ours = race(f"{job} {size:,}", lastmove(*args), "scalar C++", scalar)
        checksum = zlib.crc32(json.dumps(ours.answer).encode(), checksum)
    for largest in (24, 28):
        race(f"subsets {largest}, two threads", all_subsets(largest, 2), "one thread", all_subsets(largest, 1))
    with tempfile.TemporaryDirectory() as folder:
        shard = ["--subsets=S=1..40", "--summary", "--shard=7/40009", f"--save={folder}/part.sqlite"]
        sample = lastmove("sweep", "take S", *shard)()
    report("subsets 40, one shard of 40,009", sample, f"{sample.seconds * 40009 / 3600:.0f} hours for all")
    print(f"checksum {checksum:08x}")


def python() -> None:
    import lastmove as package
    from distributed import Client

    def swept(largest: int, **options: Any) -> Run:
        start = time.perf_counter()
        found = package.sweep("take S", subsets=f"S=1..{largest}", summary=True, **options)
        return Run(time.perf_counter() - start, 0, json.loads(found.render("json")))

    def on_workers(workers: int) -> Run:
        with Client(n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
            return swept(31, client=client)

    race("subsets 26, from Python", lambda: swept(26, threads=1), "the program", all_subsets(26, 1), least=15)
    race("subsets 31, two Dask workers", lambda: on_workers(2), "one worker", lambda: on_workers(1), least=3)


JOBS: dict[str, Callable[[], None]] = {
    job.__name__: job
    for job in (periods, octal, splits, peer, tables, growth, heaps, exam, proofs, lean, sweeps, python, page)
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= JOBS.keys() or not os.access(BUILD / "lastmove_bench", os.X_OK):
        sys.exit(f"{__doc__}\nBuild it first, with scripts/test.")
    for name in sys.argv[1:] or JOBS:
        JOBS[name]()
