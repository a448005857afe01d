"""Starts among the rules, sentences about digits read back, and sweeps that an earlier release saved."""

import functools
import itertools
import math
import operator
import re
import shutil
import unittest

import lastmove
from program import ROOT, answer, run, scratch_folder


class Starts(unittest.TestCase):
    RULES = "take 1, 3, 4; 21 stones"

    def test_solve_answers_for_the_start_unless_it_is_asked_about_other_sizes(self):
        self.assertEqual(answer("solve", self.RULES)["result"], "loss")
        self.assertEqual(answer("solve", self.RULES, "--at", "22")["position"], [22])
        self.assertEqual(answer("solve", self.RULES, "--all-sizes")["period"], 7)
        self.assertIn("by_depth", answer("solve", self.RULES, "--over", "n=0..9"))
        self.assertEqual(len(answer("solve", "1, 2; at 4", "--tree")["tree"]), 5)

    def test_a_start_is_not_dropped_where_it_may_be_meant(self):
        exam = "piles a, S; +1, *2; win if a + S >= 77; at 7, 20"
        self.assertIn("--set a=", run("solve", exam, "--over", "S=1..69").stderr)
        self.assertIn("about this start", run("prove", self.RULES, "--claim", "win").stderr)
        self.assertEqual(answer("prove", self.RULES, "--claim", "n ≡ 0, 2 (mod 7)")["status"], "proved")

    def test_python_and_play_take_it_too(self):
        self.assertIsInstance(lastmove.solve(self.RULES), lastmove.PositionSolution)
        self.assertEqual(lastmove.solve(self.RULES, all_sizes=True).period, 7)
        self.assertIn("take 1, leaving 20", run("play", self.RULES, input="moves\nquit\n").stdout)

    def test_a_class_is_not_a_number(self):
        for condition in ("class = 1", "class > fair", "class in {0, 1}", "period = fair"):
            done = run("sweep", "take 1, k vs 2", "--over", "k=3..8", "--where", condition)
            self.assertIn("not a number", done.stderr)
        self.assertEqual(answer("sweep", "1, k", "--over", "k=3..8", "--where", "class not in {fair}")["games"], 6)


def tuples_in(text):
    return {tuple(map(int, each.split(", "))) for each in re.findall(r"\d+(?:, \d+)*(?=\))", text)} or {
        (int(each),) for each in re.findall(r"\d+", text)
    }


def xor(piles):
    return functools.reduce(operator.xor, piles)


def zeros(size):
    return (size & -size).bit_length() - 1


def is_wythoff_pair(piles):
    step = abs(piles[0] - piles[1])
    return min(piles) == (step + math.isqrt(5 * step * step)) // 2


FIBONACCI = {1, 2, 3, 5, 8, 13, 21, 34, 55}
NAMES = r"(?:\w|\(\w(?:, \w)+\))"
PLACES = NAMES + r" is ([\d(][\d(), or]*[\d)]|\d)"
# Each form of sentence, and what a reader takes it to say of the piles.
FORMS = [
    (PLACES + ", or else (.*)", lambda at, also, rest: at in tuples_in(also) or says(rest, at)),
    ("(.*), except where " + PLACES, lambda at, rest, but: says(rest, at) and at not in tuples_in(but)),
    ("(.*), or " + PLACES, lambda at, rest, also: says(rest, at) or at in tuples_in(also)),
    (r"\w(?: xor \w)+ = 0", lambda at: xor(at) == 0),
    (
        r"one of .* is above 1 and [\w ]+ = 0, or none of them is and [\w ]+ = 1",
        lambda at: xor(at) == (0 if max(at) > 1 else 1),
    ),
    (
        r"the digits of .* add up to a multiple of (\d) in every column",
        lambda at, by: all(sum(size >> bit & 1 for size in at) % int(by) == 0 for bit in range(8)),
    ),
    (r".* are all divisible by the same power of 2, and none by a higher one", lambda at: len({*map(zeros, at)}) == 1),
    (r"a and b are ⌊kφ⌋ and ⌊kφ²⌋, in either order, for some whole number k from 0 on", is_wythoff_pair),
    (r"n is a Fibonacci number \(.*\)", lambda at: at[0] in FIBONACCI),
    (r"n is one less than a power of 2 \(.*\)", lambda at: at[0] & (at[0] + 1) == 0),
    (r"n is above 0, and ends in an even number of zeros, or in none", lambda at: at[0] > 0 and zeros(at[0]) % 2 == 0),
    (r"n is above 0, and ends in an odd number of zeros", lambda at: at[0] > 0 and zeros(at[0]) % 2 == 1),
]


def says(sentence, piles):
    found, meaning = next((found, meaning) for form, meaning in FORMS if (found := re.fullmatch(form, sentence)))
    return meaning(piles, *found.groups())


class Sentences(unittest.TestCase):
    def test_each_form_about_digits_picks_out_the_losses_of_the_table(self):
        wythoff = "piles a, b; take 1.. from any; take 1.. from all"
        for rules, names, least in [
            (wythoff, "ab", 0),
            (wythoff + "; misere", "ab", 0),
            ("piles a, b, c; take 1.. from any", "abc", 0),
            ("misere-nim", "abc", 0),
            ("piles a, b, c, d; take 1.. from any; choose 1..2 piles", "abcd", 0),
            ("piles a, b, c; require min(a, b, c) > 0; move any = t, other -= t for t in 1..other - 1", "abc", 1),
            ("fibonacci-nim", "n", 0),
            ("take 1..n/2", "n", 0),
            ("take 1; move n = floor(n/2)", "n", 0),
            ("move n /= 2", "n", 0),
            ("move n /= 2; misere; require n > 0", "n", 1),
        ]:
            with self.subTest(rules):
                text = run("prove", rules, "--time", "800", "--format", "markdown").stdout.replace("`", "")
                sentence = re.search(r"loses exactly when (.*)\.\*\*", text)[1]
                last = 60 // len(names) ** 2 + 4
                ranges = [f"--over={name}={least}..{last}" for name in names]
                lost = answer("find", rules, *ranges, "--where", "loss")["positions"]
                box = itertools.product(range(least, last + 1), repeat=len(names))
                self.assertEqual([list(piles) for piles in box if says(sentence, piles)], lost, sentence)

    def test_a_sentence_about_a_memory_picks_out_the_losses_at_any_point(self):
        def least_fibonacci_part(size):
            largest = max(each for each in FIBONACCI if each <= size)
            return largest if largest == size else least_fibonacci_part(size - largest)

        for factor, words, part in [
            (1, "the largest power of 2 that divides n", lambda size: size & -size),
            (2, "the smallest place value that is used in writing n", least_fibonacci_part),
        ]:
            rules = f"memory cap = n - 1; move n -= t, cap = {factor}t for t in 1..cap"
            said = " ".join(run("prove", rules, "--time", "800").stdout.split())
            self.assertIn(f"The player to move loses exactly when n is 0, or cap is less than {words}.", said)
            lost = answer("find", rules, "--over=n=0..60", "--over=cap=0..60", "--where", "loss")["positions"]
            self.assertEqual([[n, cap] for n in range(61) for cap in range(61) if n == 0 or cap < part(n)], lost)

    def test_a_pattern_of_digits_picks_out_the_losses(self):
        for rules in ("take 1; move n = floor(n/2); misere", "take 1 if odd(n); move n /= 2"):
            text = run("prove", rules, "--time", "800", "--format", "markdown").stdout.replace("\\", "")
            items = re.findall(r"^- (.*)", text[text.index("go like this:") :].split("\n\n")[1], re.M)
            pattern = "|".join(items)
            for words, sign in [
                (" any number of times", "*"),
                (", then ", ""),
                (" or ", "|"),
                ("only zeros", "0"),
                ("[", "("),
                ("]", ")"),
            ]:
                pattern = pattern.replace(words, sign)
            lost = answer("find", rules, "--over=n=0..500", "--where", "loss")["positions"]
            self.assertEqual([[n] for n in range(501) if re.fullmatch(pattern, f"{n:b}")], lost, pattern)

    def test_a_proved_grundy_formula_has_a_proved_pattern_and_stays_readable(self):
        got = answer("solve", "octal 0.B8")
        self.assertEqual([got[f"grundy_{key}"] for key in ("status", "period", "saltus")], ["proved", 7, 4])
        self.assertNotIn("grundy_formula", got)
        (cases,) = got["grundy_cases"]
        claim = " and ".join(f"(({case['when']}) implies grundy = {case['value']})" for case in cases)
        self.assertEqual(answer("find", "octal 0.B8", "--over", "n=0..60", "--where", claim)["count"], 61)


class EarlierSweeps(unittest.TestCase):
    def refusal(self, name, *command):
        file = shutil.copy(ROOT / "tests" / "saved" / name, scratch_folder(self))
        done = run(*command, file)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        with open(file, "rb") as left:
            self.assertEqual(left.read(), (ROOT / "tests" / "saved" / name).read_bytes())
        return done.stderr

    def test_rules_that_are_now_refused_are_shown_whole_with_their_fix(self):
        message = self.refusal("format-1-refused.sqlite", "merge")
        self.assertIn("# mine\ntake 1,4 / 2,k", message)
        self.assertIn("1,4 vs 2,3", message)

    def test_results_are_not_passed_off_as_those_of_a_new_meaning(self):
        resume = ("sweep", "take 1, k", "--over", "k=1..12", "--where", "k = 1 mod 4", "--save")
        for command in (("merge",), resume):
            self.assertIn("An earlier release", self.refusal("format-1-changed.sqlite", *command))
