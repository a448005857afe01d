"""Exam questions, strategy trees and whole proofs, from the command line."""

import re
import unittest
from xml.etree import ElementTree

from program import answer, run

# Games of the Russian school exam in informatics (EGE), tasks 19 to 21, with the starts of depths 2, 3 and 4.
EXAMS = [
    (["+1, +4, *2; win if n >= 51", "--over", "n=1..50"], [25], [21, 24], [20, 23]),
    (
        ["-3, -5, //4; win if n <= 30", "--over", "n=31.."],
        [124, 125, 126],
        [*range(127, 132), *range(496, 508)],
        [132, 133, 134, 508, 509, 510],
    ),
    (["piles a, s; +1, *3; win if a + s >= 155", "--set", "a=15", "--over", "s=1..139"], [], [19, 46], [45]),
    (["exam", "--set", "a=13"], [], [48, 54], [47, 53]),
]


def words(*args):
    return " ".join(run(*args, "--time", "800").stdout.split())


class Exams(unittest.TestCase):
    def test_the_starts_of_each_depth(self):
        for args, *due in EXAMS:
            with self.subTest(args[0]):
                by_depth = answer("solve", *args)["by_depth"]
                self.assertEqual([[piles[-1] for piles in by_depth[depth]] for depth in "234"], due)

    def test_a_game_with_a_target_leads_with_them(self):
        self.assertIn(
            "Answer A, who starts, wins with their first move: n is 26 to 50.", words("solve", EXAMS[0][0][0])
        )

    def test_a_range_that_is_cut_short_gives_no_list(self):
        found = answer("solve", "take 1..n/2, squares", "--over", "n=10^7..10^8", "--memory", "1M", status=3)
        self.assertEqual(found["status"], "unknown")
        self.assertNotIn("by_depth", found)

    def test_what_has_no_such_answer_is_refused(self):
        for args in (["1 vs 2 vs 3", "--over", "n=1..9"], ["1, k", "--over", "k=2..9"], ["1, 2", "--tree"]):
            self.assertEqual(run("solve", *args).returncode, 2, args)

    def test_a_tree_in_each_format(self):
        tree = ["solve", "exam", "--at", "13,47", "--tree", "--format"]
        for name in ("text", "markdown", "latex", "html"):
            self.assertEqual(words(*tree, name).count(", and wins"), 13, name)
        labels = [each.text for each in ElementTree.fromstring(run(*tree, "svg").stdout).iter()]
        self.assertEqual(labels.count("(26, 48)"), 2)


class WholeProofs(unittest.TestCase):
    def test_a_proof_ends_in_the_players_names(self):
        rules = "players Michela, Stefano; piles m, n; take 1 from any; take 1 from all; move any -= 1, other += 1"
        self.assertTrue(words("prove", rules).endswith("Stefano wins if both piles are even; otherwise Michela does."))

    def test_cutting_into_ones_is_counted(self):
        text = words("solve", "split t, n - t for t in 1..n - 1", "--at", "10,15,20")
        self.assertIn("9 + 14 + 19 = 42", text)
        self.assertNotIn("Grundy", text)

    def test_a_long_table_is_summarised_unless_it_is_asked_for(self):
        rules = "take 1, 100 vs 2, 99"
        self.assertIn("This is a summary", words("solve", rules))
        whole = run("solve", rules, "--full").stdout
        self.assertNotIn("summary", whole)
        sizes = [int(n) for line in re.findall(r"^  n  .*", whole, re.M) for n in re.findall(r"\d+", line)]
        self.assertEqual(sizes, list(range(4 * 100 - 4 + 101)))

    def test_the_cases_in_json_cover_every_order_of_the_piles(self):
        rows = answer("prove", "coins", "--full")["cases"]
        self.assertCountEqual([row["play"] for row in rows], [[], ["m", "n - 1"], ["m - 1", "n"], ["m - 1", "n - 1"]])

    def test_a_report_has_the_proof_and_then_one_map(self):
        sections = re.findall(r'<section class="([\w-]+)"', run("report", "coins").stdout)
        self.assertEqual(sections, ["rules", "answer", "proof", "how-to-win", "picture"])


if __name__ == "__main__":
    unittest.main()
