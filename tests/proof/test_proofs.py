"""Theorems and claims."""

import unittest

from program import answer, run, scratch_folder

# (source, game, ranges on which the printed formulas are compared with the solver)
THEOREMS = [
    ("the coin puzzle", "coins", "m=0..30 n=0..30"),
    ("the stones study", "stones", "n=0..99"),
    ("the stones study", "stones-three", "n=0..99"),
    ("the stones study", "stones-family", "n=0..300 k=3..70"),
    ("Bachet", "take 1..k", "n=0..99 k=1..30"),
    ("Codeforces 1194D", "take 1, 2, k", "n=0..200 k=1..40"),
    ("brute force", "take 2, 3, k; require k >= 5", "n=0..200 k=5..40"),
    ("brute force", "take 1, 4, k; require k >= 5", "n=0..200 k=5..40"),
    ("folklore", "take 1, primes", "n=0..300"),
    ("folklore", "take divisors(n) except n", "n=0..300"),
    ("one move each", "take a vs b", "n=0..60 a=1..9 b=1..9"),
    ("Bouton", "piles a, b; take 1.. from any; misere", "a=0..30 b=0..30"),
    ("corner the knight", "knight", "a=0..30 b=0..30"),
    ("Gale", "chomp-two-rows", "a=0..30 b=0..30"),
    ("folklore", "no-repeat", "n=0..60 last=0..9"),
    ("folklore", "race", "n=0..100"),
    ("a game with draws", "piles a, b; take 2 from all; move any -= 1, other += 1", "a=0..30 b=0..30"),
]


class Proofs(unittest.TestCase):
    def test_a_start_is_skipped_by_the_end_conditions_of_the_player_before(self):
        own = ("prove", "take 1, 2; A: win if n = 1", "--claim", "n = 1 implies loss", "--skip-ended")
        self.assertEqual(answer(*own, status=1)["counterexample"], {"n": 1})
        rivals = ("prove", "take 1, 2; B: lose if n = 0", "--claim", "n = 0 implies loss", "--skip-ended")
        self.assertEqual(answer(*rivals)["status"], "proved")
        self.assertEqual(answer(*rivals[:-1], status=1)["counterexample"], {"n": 0})

    def test_theorems_match_the_solver(self):
        for source, game, ranges in THEOREMS:
            with self.subTest(source=source, game=game):
                proof = answer("prove", game)
                box = [f"--over={text}" for text in ranges.split()]
                for field, word in (("losing", "loss"), ("drawn", "draw")):
                    for mover, formula in proof.get(field, {}).items():
                        wrong = answer("find", game, *box, "--mover", mover, "--where", f"not ({word} iff ({formula}))")
                        self.assertEqual(wrong["positions"], [])

    def test_a_certificate_that_cannot_be_written_fails_and_disowns_the_old_one(self):
        for name, args, status in [
            ("proof.lean", ["wythoff"], 2),
            ("proof.smt2", ["wythoff"], 2),
            ("proof.mona", ["kayles"], 2),
            ("proof.walnut", ["kayles"], 2),
            ("proof.lean", ["1,2", "--claim", "gcd(n, 3) = 1"], 2),
            ("proof.smt2", ["squares"], 3),
        ]:
            with self.subTest(name=name, args=args):
                file = scratch_folder(self) / name
                file.write_text("old")
                done = run("prove", *args, "--time", "800", "--certificate", str(file))
                self.assertEqual((done.returncode, bool(done.stdout), file.read_text()), (status, status == 3, "old"))
                self.assertIn("is not a certificate for this answer", " ".join(done.stderr.split()))

    def test_the_law_of_the_stones_family(self):
        lines = [line.split() for line in run("prove", "stones-family", "--time", "800").stdout.splitlines()]
        for row in ("k mod 3 = 0 2*k - 3 A wins", "k mod 3 = 1 4*k - 4 B wins", "k mod 3 = 2 2*k - 2 A wins"):
            self.assertIn(row.split(), lines)

    def test_claims(self):
        for game, claim, counterexample in [
            ("coins", "even(m) and even(n)", None),
            ("coins", "win iff some(loss)", None),
            ("coins", "even(m + n)", {"m": 1, "n": 1}),
            ("coins", "even(m) and even(n) and m + n < 10^20", {"m": 0, "n": str(10**20)}),
            ("take 1, 2, 3000", "n mod 3 = 0", {"n": 3000}),
            ("1..3", "n mod 4 = 0 and n < 10^40", {"n": str(10**40)}),
            ("stones-four", "n >= 207 implies loses(D)", None),
            ("stones-four", "n >= 206 implies loses(D)", {"n": 206}),
            ("stones-family", "n >= 4k implies loses(B)", {"n": 16, "k": 4}),
            ("1,3,4", "grundy <= 3", None),
            ("wythoff", "a = 2b or b = 2a", {"a": 2, "b": 4}),
        ]:
            with self.subTest(game=game, claim=claim):
                got = answer("prove", game, "--claim", claim, status=1 if counterexample else 0)
                self.assertEqual(got.get("counterexample"), counterexample)

    def test_an_unknown_gives_its_true_reason(self):
        for game, claim, obstacle in [
            ("squares", [], "no_formula"),
            ("take 1..isqrt(n)", [], "not_linear"),
            ("grundys-game", [], "splitting"),
            ("take 1; take 3 if n mod (k - 500) = 7", [], "zero_modulus"),
            ("piles a, b, c, d, e, f, g, h, i, j, k, l, m; take 1 from any; take 1 from all", [], "too_many_names"),
            ("1,2", ["--claim", "depth <= n"], "claim"),
            ("1,2", ["--claim", "loss implies n*n != 2"], "claim"),
        ]:
            with self.subTest(game=game, claim=claim):
                got = answer("prove", game, *claim, status=3)
                self.assertEqual((got["status"], got["stopped_by"], got["obstacle"]), ("unknown", "work", obstacle))
        self.assertNotIn("--time", run("prove", "squares", "--format", "json").stderr)

    def test_a_time_out_is_named_as_one(self):
        got = answer("prove", "octal 0.6", "--time", "0.3", status=3)
        self.assertEqual((got["stopped_by"], got.get("obstacle")), ("time", None))

    def test_solve_answers_from_the_theorem(self):
        got = answer("solve", "coins", "--at", "10^100,7")
        self.assertEqual((got["result"], got["best"]), ("win", [str(10**100), 6]))
        got = answer("solve", "piles a, b; take 1.. from any", "--at", "10^100,7")
        self.assertEqual(got["best"], [7, 7])

    def test_nothing_is_claimed_where_the_rules_are_undefined(self):
        self.assertEqual(answer("prove", "take 1; take 3 if n mod (k - 500) = 7", status=3)["status"], "unknown")

    def test_a_bound_on_a_fraction_is_printed_as_it_is(self):
        done = run("prove", "take n if n < 2k + 2", "--claim", "n = 0 or n/2 >= k + 1", "--time", "800")
        self.assertIn("or n/2 >= k + 1.", done.stdout.split("Theorem")[1])

    def test_names_stay_text_in_every_format(self):
        game = "players Ann_1, Bob; pile _n; take 1, 2 vs 1, 3"
        self.assertIn(r"Ann\_1 to move", run("prove", game, "--format", "markdown", "--time", "800").stdout)
        latex = run("prove", game, "--format", "latex", "--time", "800").stdout
        self.assertIn("\\end{document}", latex)
        self.assertNotRegex(latex, r"(?<!\\)_")
