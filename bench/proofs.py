"""A seeded generator of games, and the share of them that `prove` settles."""

import json
import random
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

PROGRAM = Path(__file__).resolve().parent.parent / "build" / "lastmove"
EACH = 25


def amounts(dice: random.Random, largest: int = 7) -> str:
    return ", ".join(map(str, sorted(dice.sample(range(1, largest + 1), dice.randint(1, 3)))))


def ending(dice: random.Random) -> str:
    return "; misere" if dice.random() < 0.25 else ""


def limited_take(dice: random.Random, pile: str) -> str:
    """Any amount, or those of some parity or size."""
    size = dice.randint(1, 4)
    limit = dice.choice(["", " if odd(t)", f" if even(t) or t = {size}", f" if t <= {size}", f" if t >= {size}"])
    return f"take t from {pile} for t in 1..{limit}"


def by_ratio(dice: random.Random) -> str:
    return f"take 1..{dice.randint(1, 3)}b + 1 from a; take 1..a/{dice.randint(1, 3)} from b"


def queen(dice: random.Random) -> str:
    return "; ".join(limited_take(dice, pile) for pile in ("a", "b", "all"))


def long_way(dice: random.Random) -> str:
    k = dice.randint(1, 3)
    allowed = ["s = 0", "t = 0", "s = t", f"s = {k}t", f"abs(s - t) <= {k}", f"s + t <= {k}", f"(t = 0 and s <= {k})"]
    choice = " or ".join(dice.sample(allowed, dice.randint(2, 3)))
    return f"move a = a - s, b = b - t for s in 0..a + b for t in 0..a + b if s + t > 0 and ({choice})"


def vectors(dice: random.Random) -> str:
    pairs = dice.sample([(x, y) for x in range(4) for y in range(4) if x + y > 0], dice.randint(2, 3))
    return "; ".join(f"move a -= {x}, b -= {y}" for x, y in pairs)


def cap(dice: random.Random, pile: str = "b") -> str:
    return f"require {pile} <= {dice.randint(0, 5)}"


NIM = "take 1.. from any"


def near_diagonal(dice: random.Random) -> str:
    d = dice.randint(0, 3)
    short = f"{NIM}; move a -= i, b -= j for i in 1..a for j in max(1, i - {d})..i + {d}"
    long = f"move a = x, b = y for x in 0..a for y in 0..b if x = a or y = b or abs((a - x) - (b - y)) <= {d}"
    return dice.choice([short, long])


def leaving_a_minimum(dice: random.Random) -> str:
    first, second = dice.randint(0, 3), dice.randint(0, 3)
    left = dice.choice([f"min(a, b) - t >= {first}", f"a - t >= {first} and b - t >= {second}"])
    short = f"{NIM}; take t from all for t in 1.. if {left}"
    long = f"move a -= s, b -= t for s in 0..a for t in 0..b if s = 0 or t = 0 or (s = t and {left})"
    return dice.choice([short, long])


def by_parity(dice: random.Random) -> str:
    limits = ["", " if odd(t)", " if even(t)", " if even(t) or t = 1"]
    if dice.random() < 0.4:
        return "piles a, b, c; " + "; ".join(f"take t from {pile} for t in 1..{dice.choice(limits)}" for pile in "abc")
    return "piles a, b; " + "; ".join(f"take t from {pile} for t in 1..{dice.choice(limits)}" for pile in ("a", "b", "all"))


def by_the_other_pile(dice: random.Random) -> str:
    most = dice.choice(["other", "other + 1", "2other", "other/2", "abs(any - other)", "any - other"])
    return f"move any -= t for t in 1..{most}" + dice.choice(["", "", "; take 1 from any", "; take 1.. from all"])


def evening_out(dice: random.Random) -> str:
    most = dice.choice(["(any - other)/2", "any - other - 1", "min(1, any - other - 1)"])
    takes = dice.choice([NIM, "take 1 from any", "take 1, 2 from any", f"{NIM}; take 1.. from all", "take 1.. from all"])
    return f"{takes}; move any -= t, other += t for t in 1..{most}"


def dividing(dice: random.Random) -> str:
    divisor = dice.randint(2, 4)
    move = dice.choice([f"move any = floor(any/{divisor})", f"move any = any/{divisor}"])
    return dice.choice([f"take {amounts(dice, 3)}; {move}", f"piles a, b; take 1 from any; {move}", f"piles a, b; {NIM}; {move}"])


def beside_a_short_pile(dice: random.Random) -> str:
    takes = dice.choice([f"1..{dice.randint(2, 12)}", amounts(dice, 12)])
    return f"piles a, b, c; {cap(dice, 'c')}; take {takes} from any"


Maker = Callable[[random.Random], str]
ONE_UNBOUNDED: dict[str, Maker] = {
    "one pile, 2 or 3 players": lambda d: " vs ".join(amounts(d) for _ in range(d.randint(1, 3))),
    "one pile with conditions": lambda d: f"take {amounts(d)}; take {amounts(d)} if n mod {d.randint(2, 4)} = 1",
    "one pile with memory": lambda d: f"memory m = 0; move n -= t, m = t for t in {amounts(d, 5)}, 6 except m",
    "Wythoff, one pile capped": lambda d: f"piles a, b; {cap(d)}; {queen(d)}",
    "Nim, two piles capped": lambda d: f"piles a, b, c; {cap(d)}; {cap(d, 'c')}; {limited_take(d, 'any')}",
    "ordered piles, one capped": lambda d: f"piles a, b; require b <= a; {cap(d)}; {queen(d)}",
    "the long way, one capped": lambda d: f"piles a, b; {cap(d)}; {long_way(d)}",
    "by ratio, one capped": lambda d: f"piles a, b; {cap(d)}; {by_ratio(d)}",
}
SEVERAL_UNBOUNDED: dict[str, Maker] = {
    "two piles, fixed vectors": lambda d: f"piles a, b; {vectors(d)}",
    "two piles, limited takes": lambda d: f"piles a, b; {limited_take(d, 'a')}; {limited_take(d, 'b')}",
    "two ordered piles": lambda d: f"piles a, b; require b <= a; {limited_take(d, 'any')}",
    "one pile and a parameter": lambda d: d.choice(
        [f"take {amounts(d, 3)}, k", f"take 1, k vs {amounts(d, 3)}, k + {d.randint(0, 2)}"]
    ),
}
NIM_AND_WYTHOFF: dict[str, Maker] = {
    "diagonal takes that differ": lambda d: f"piles a, b; {near_diagonal(d)}",
    "diagonal takes that leave a minimum": lambda d: f"piles a, b; {leaving_a_minimum(d)}",
    "takes limited by parity": by_parity,
    "takes limited by the other pile": lambda d: f"piles a, b; {by_the_other_pile(d)}",
    "evening the piles out": lambda d: f"piles a, b; {evening_out(d)}",
    "dividing by a constant": dividing,
    "two long piles and a short one": beside_a_short_pile,
}
GROUPS = {"one unbounded pile": ONE_UNBOUNDED, "more than one": SEVERAL_UNBOUNDED, "Nim and Wythoff": NIM_AND_WYTHOFF}


def prove(game: str, seconds: int = 10) -> tuple[float, dict[str, object]]:
    """Any status but 0 or 3 stops the run: a theorem that the plain solver contradicts is an error."""
    start = time.perf_counter()
    done = subprocess.run([PROGRAM, "prove", game, "--json", "--time", str(seconds)], capture_output=True, text=True)
    if done.returncode not in (0, 3):
        raise RuntimeError(f"{game}: {done.stderr}")
    return time.perf_counter() - start, json.loads(done.stdout)


def holds_on_a_larger_box(game: str, answer: dict[str, object]) -> bool:
    names = ["a", "b", "c"][: game.split(";")[0].count(",") + 1] if game.startswith("piles") else ["n"]
    names += ["k"] if ", k" in game else []
    box = [f"--over={name}=0..{[3000, 150, 40][len(names) - 1]}" for name in names]
    losing = answer["losing"]
    assert isinstance(losing, dict)
    for mover, formula in losing.items():
        where = f"not (loss iff ({formula}))"
        command = [str(PROGRAM), "find", game, *box, "--mover", mover, "--where", where, "--count", "--json"]
        if json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["count"] != 0:
            return False
    return True


def proofs() -> None:
    for game in (
        "coins",
        "stones-family",
        "take 1, k vs 3, k - 2",
        "piles a, b; move any -= 1, other -= 2; take 3 from all",
    ):
        seconds, answer = prove(game, 60)
        print(f"prove {game:<56} {seconds:6.2f} s  {answer['status']}", flush=True)
    for title, makers in (("one unbounded pile", ONE_UNBOUNDED), ("more than one", SEVERAL_UNBOUNDED)):
        times, proved = [], 0
        for kind, make in makers.items():
            dice = random.Random(kind)
            for _ in range(EACH):
                game = make(dice) + ending(dice)
                seconds, answer = prove(game)
                times.append(seconds)
                proved += answer["status"] == "proved"
                if answer["status"] != "proved":
                    print(f"  unknown: {game}", flush=True)
                elif not holds_on_a_larger_box(game, answer):
                    raise RuntimeError(f"wrong theorem: {game}")
        print(
            f"{title}: {proved} of {len(times)} proved, none wrong; median {statistics.median(times):.2f} s", flush=True
        )
