"""An answer depends on the rules and the limits, and not on how fast the machine is."""

import json
import os
import unittest

from program import IS_SANITIZED, PROGRAM, ROOT, run

from solvers.test_cases import QUESTIONS, SOLUTIONS

FAST_CLOCK = os.environ.get("FAST_CLOCK", str(ROOT / "build" / "tests" / "liblastmove_fast_clock.so"))
SHARED_SEARCHES = [
    ["solve", "piles a, b; take 1..5 from any; take 2 from all"],
    ["solve", "wythoff", "--at", "10^30,10^30+7"],
    ["solve", "octal 0.77; misere", "--at", "9,14"],
    ["prove", "take 2, 3, k; require k >= 5"],
    ["prove", "piles a, b; move a -= 3, b -= 1; move a -= 1; move b -= 2"],
    ["prove", "stones-family", "--full"],
    ["prove", "take 1..n/2", "--claim", "loss implies odd(n) or n = 0"],
    ["find", "wythoff", "--over", "a=0..10^9", "--over", "b=0..10^9", "--where", "loss", "--count"],
]


def answer_at_rate(rate, *args):
    clock = {"LD_PRELOAD": FAST_CLOCK, "LASTMOVE_CLOCK_RATE": str(rate)}
    sanitizer = {"ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}
    done = run(*args, "--json", "--time", "3600", env=os.environ | clock | sanitizer)
    assert done.stdout, f"{PROGRAM} {args}: {done.stderr}"
    return json.loads(done.stdout)


class Clock(unittest.TestCase):
    def expect_the_same(self, commands):
        for command in list(commands)[:: 9 if IS_SANITIZED else 1]:
            with self.subTest(command):
                self.assertEqual(answer_at_rate(4, *command), answer_at_rate(1, *command))

    def test_the_program_reads_this_clock(self):
        self.assertEqual(answer_at_rate(100_000, "solve", "octal 0.6")["stopped_by"], "time")

    def test_known_solutions(self):
        self.expect_the_same(["solve", game, *options.split()] for _, game, options, _ in SOLUTIONS)

    def test_known_questions(self):
        self.expect_the_same(["find", game, "--over", over, "--where", where] for _, game, over, where, _ in QUESTIONS)

    def test_searches_that_take_turns(self):
        self.expect_the_same(SHARED_SEARCHES)
