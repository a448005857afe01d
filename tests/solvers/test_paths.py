"""Seeded games through every path that can answer the same question, against a table filled in here."""

import json
import random
import unittest

import lastmove
from program import answer

LAST = 400


def losses_by_hand(sets, misere):
    """For each mover, the sizes that they lose."""
    loses = [set(), set()]
    for n in range(LAST + 1):
        for mover in (0, 1):
            left = [n - t for t in sets[mover] if t <= n]
            if not any(size in loses[1 - mover] for size in left) if left else not misere:
                loses[mover].add(n)
    return [sorted(sizes) for sizes in loses]


class Paths(unittest.TestCase):
    def test_all_paths_agree(self):
        for seed in range(25):
            dice = random.Random(seed)
            k = dice.randint(1, 9)
            first, second = (dice.sample(range(1, 8), dice.randint(1, 2)) for _ in range(2))
            misere = dice.random() < 0.3
            game = f"take k, {str(first)[1:-1]} vs {str(second)[1:-1]}" + "; misere" * misere
            member = {"set": {"k": k}, "time": 800}
            with self.subTest(game=game, k=k):
                solution = lastmove.solve(game, **member)
                self.assertEqual(json.loads(solution.render("json")), answer("solve", game, f"--set=k={k}"))
                row = lastmove.sweep(game, over={"k": range(1, 10)}, time=800).rows[k - 1]
                for field in ("preperiod", "period", "eventual_losers", "class"):
                    self.assertEqual(row[field], getattr(solution, field))
                theorem = lastmove.prove(game, **member)
                far = 10**30 * solution.period
                for mover, sizes in zip("AB", losses_by_hand([[k, *first], second], misere), strict=True):
                    for where, start in [
                        ("loss", 0),
                        ("depth >= 0 and loss", 0),
                        (theorem.losing[mover], 0),
                        ("loss", far),
                    ]:
                        low = solution.preperiod if start else 0
                        found = lastmove.find(
                            game, over={"n": range(start + low, start + LAST + 1)}, where=where, mover=mover, **member
                        )
                        self.assertEqual([n - start for (n,) in found.positions], [n for n in sizes if n >= low], where)
