"""Worksheets, and their keys."""

import unittest

import lastmove
from program import answer, run

GAMES = ["stones", "stones-three", "coins", "race", "exam", "kayles", "misere-nim", "no-repeat", "1..k"]


class Worksheets(unittest.TestCase):
    def test_the_key_is_what_the_other_commands_say(self):
        for game in GAMES:
            with self.subTest(game):
                values = ["--set", "k=4"] if game == "1..k" else []
                sheet = answer("worksheet", game, *values)
                self.assertGreaterEqual(len(sheet["positions"]), 2)
                if game not in ("stones-three", "kayles"):  # there the first player loses only without a move
                    self.assertEqual({each["result"] for each in sheet["positions"]}, {"win", "loss"})
                for each in sheet["positions"]:
                    at = ",".join(map(str, each["position"]))
                    self.assertEqual(each, answer("solve", game, "--at", at, *values))
                    self.assertTrue(each["options"], "the game is over there")
                self.assertEqual(sheet["solution"]["status"], "proved")

    def test_the_table_reaches_the_pattern_or_the_target(self):
        for game, size in [("stones", 13), ("stones-three", 23), ("race", 100), ("+1, *2; win if n >= 129", 64)]:
            self.assertIn(size, [row[0] for row in lastmove.worksheet(game).table["rows"]], game)

    def test_the_sheet_gives_nothing_away_and_the_key_has_it_all(self):
        sheet, key = (
            run("worksheet", "stones", "--over", "n=0..5", "--show", part).stdout for part in ("sheet", "key")
        )
        self.assertIn("B starts  _ _ _ _ _ _\n", sheet)
        self.assertNotIn("B wins", sheet)
        self.assertIn("B starts  − − + + − +\n", key)
        self.assertIn("and so on for ever", key)
        self.assertNotIn("_", key)

    def test_the_key_owns_to_other_winning_moves_and_keeps_to_what_was_asked(self):
        self.assertRegex(
            " ".join(str(lastmove.worksheet("kayles")).split()), "At 100, .* (Other moves win too|49 and 49)"
        )
        self.assertNotRegex(str(lastmove.worksheet("+1, *2; win if n >= 29")), "first move:|--at")

    def test_it_asks_for_no_proof_that_it_lacks(self):
        text = str(lastmove.worksheet("1, 3, powers(5), squares", time=3))
        self.assertIn("Make a guess", text)
        self.assertIn("It is not proved for every size.", text)

    def test_what_cannot_be_a_worksheet_is_refused(self):
        for flags, said in [
            (["--over", "n=0..5000"], "too large to fill in"),
            (["--over", "k=1..5"], "one or two piles"),
            (["--show", "why"], "sheet, key and both"),
        ]:
            done = run("worksheet", "1..k", *flags)
            self.assertEqual(done.returncode, 2)
            self.assertIn(said, done.stderr)
