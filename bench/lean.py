"""How many certificates Lean accepts within two minutes each."""

import subprocess
import tempfile
import time
from pathlib import Path

from proofs import EACH, GROUPS, PROGRAM, games_of

SECONDS = 120
FROM_NEIGHBOURS = "move {0} -= s, {1} -= t for s in 0..{0} for t in 0..{1} if s + t > 0"
# Theorems and claims, true and false, and one open problem, which can have no certificate.
CASES = {
    "coins": ["coins"],
    "stones": ["1,4 vs 2,3"],
    "three-players": ["1,6 vs 2,5 vs 3,4"],
    "stones-every-k": ["take 1, k vs 2, k - 1; require k >= 3"],
    "one-k-against-one-more": ["take 1, k vs 1, k + 1; require k >= 2"],
    "one-two-k": ["take 1, 2, k; require k >= 3"],  # Codeforces 1194D
    "up-to-k": ["take 1..k"],  # Bachet's game
    "a-against-b": ["take a vs b; require a < b"],
    "two-five-seven": ["2,5,7"],  # Winning Ways
    "two-pile-nim": ["piles a, b; take 1.. from any"],  # Bouton 1901
    "slow-nim": ["piles a, b; take 1..3 from any"],
    "knight": ["piles a, b; move any -= 2, other += t for t in -1, 1"],  # corner the knight
    "empty-and-divide": [
        "piles a, b; require a >= 1 and b >= 1; move any = t, other -= t for t in 1..other - 1"
    ],  # Ferguson's exercises
    "two-row-chomp": [
        "piles a, b; require b <= a and a >= 1; take 1.. from b; move a = t, b = min(b, t) for t in 1..a - 1"
    ],  # Gale's Chomp
    "capped-wythoff": ["piles a, b; require b <= 4; take 1.. from any; take 1.. from all"],
    "capped-nim": ["piles a, b, c; require c <= 3; take 1.. from any"],  # Bouton 1901
    "one-from-two-piles": ["piles a, b, c; move any -= 1, other -= 1"],
    "circular-4-2": [
        "piles a, b, c, d; " + "; ".join(FROM_NEIGHBOURS.format(*pair) for pair in ("ab", "bc", "cd", "da"))
    ],
    "no-repeat": ["memory last = 0; move n -= t, last = t for t in 1..3 except last"],
    "claim-true": ["coins", "--claim", "even(m) and even(n)"],
    "claim-false": ["coins", "--claim", "even(m + n)"],
    "claim-late-failure": ["take 1, 2, 3000", "--claim", "n mod 3 = 0"],
    "claim-with-draws": ["piles a, b; take 1 from all; move any -= 1, other += 1", "--claim", "even(a) and even(b)"],
    "claim-fourth-loses": ["1,8 vs 2,7 vs 3,6 vs 4,5", "--claim", "n >= 207 implies loses(D)"],
    "no-known-formula": ["take squares", "--time", "5"],
}


def check(lean: str, title: str, args: list[str]) -> bool | None:
    """None if there is no Lean form."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "proof.lean")
        subprocess.run([PROGRAM, "prove", *args, "--json", "--certificate", file], capture_output=True)
        if not file.exists():
            print(f"  no Lean form: {title}", flush=True)
            return None
        start = time.perf_counter()
        try:
            is_accepted = subprocess.run([lean, file], capture_output=True, timeout=SECONDS).returncode == 0
            outcome = "accepted" if is_accepted else "REJECTED"
        except subprocess.TimeoutExpired:
            is_accepted, outcome = False, "out of time"
        print(f"  {outcome}, {time.perf_counter() - start:.0f} s: {title}", flush=True)
        return is_accepted


def report(title: str, outcomes: list[bool | None]) -> None:
    accepted, formless = outcomes.count(True), outcomes.count(None)
    print(f"{title}: Lean accepts {accepted} of {len(outcomes)}; {formless} have no Lean form", flush=True)


def lean() -> None:
    program = subprocess.check_output([PROGRAM.parent.parent / "scripts" / "get-lean"], text=True).strip()
    report("the cases", [check(program, title, args) for title, args in CASES.items()])
    firsts = [game for makers in GROUPS.values() for game in list(games_of(makers))[::EACH]]
    report("a generated game of each kind", [check(program, game, [game]) for game in firsts])
