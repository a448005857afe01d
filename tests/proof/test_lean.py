"""Certificates for Lean, as far as they can be tested without it. checked_by_lean.py has the rest."""

import re
import unittest

from program import ROOT, run, scratch_folder


class Lean(unittest.TestCase):
    def export(self, *args):
        file = scratch_folder(self) / "proof.LEAN"
        done = run("prove", *args, "--certificate", str(file))
        self.assertEqual(file.exists(), done.returncode in (0, 1))
        return (file.read_text() if file.exists() else None), " ".join(done.stderr.split())

    def test_the_file_opens_with_the_rules_as_they_were_written(self):
        text, _ = self.export("take 1, k - 1 if n > 2k; misere", "--set", "k=4")
        statement = text[: text.index("Part 2")]
        self.assertTrue(text.startswith("-- lastmove certificate for Lean 4, format 1\n"))
        tested = re.search(r"version=(\d+\.\d+)", (ROOT / "scripts" / "get-lean").read_text())[1]
        self.assertIn(f"Lean {tested}.", text.splitlines()[1])
        for line in ("-- with k = 4", "⟨(t = 1 ∨ t = 3) ∧ t ≥ 1 ∧ n > 8, ⟨n - t⟩⟩", "misere : Bool := true"):
            self.assertIn(line, statement)
        self.assertLess(statement.count("\n"), 90)
        self.assertNotRegex(text, r"\b(sorry|axiom|native_decide|import)\b")

    def test_a_few_members_of_a_named_set_are_listed(self):
        self.assertIn("(t = 1 ∨ t = 4 ∨ t = 6) ∧ t ≥ 1", self.export("take 1..6 except primes")[0])

    def test_names_and_comments_stay_text(self):
        text, _ = self.export("piles where, камни # -/ axiom cheat : False\ntake 1 from any # /-")
        self.assertIn("mk (where_ «камни» : Int)", text)
        self.assertEqual([line for line in text.splitlines() if "cheat" in line and not line.startswith("--")], [])

    def test_without_a_lean_form_it_says_why_and_what_there_is(self):
        for args, reason, other in [
            (["wythoff"], "about digits has no Lean form", "FILE.mona"),
            (["kayles"], "an octal game or any number of heaps", "no other certificate"),
            (["take 1, primes"], "endless like the primes", "FILE.smt2"),
            (["1, 2", "--claim", "gcd(n, 3) = 1"], "This claim has no Lean form", "no other certificate"),
            (["take 2, 3; score taken"], "with scores has no Lean form", "no other certificate"),
            (["13,24,42,53,66"], "This period has no Lean form", "no other certificate"),
            (["coins", "--claim", "win iff some(loss)"], "This claim has no Lean form", "FILE.smt2"),
            (["take squares", "--time", "1"], "nothing was proved", "no other certificate"),
        ]:
            with self.subTest(args):
                text, note = self.export(*args)
                self.assertIsNone(text)
                self.assertIn(reason, note)
                self.assertIn(other, note)
