"""Games in the terminal."""

import unittest

from program import run


def play(game, moves, *args):
    done = run(
        "play",
        game,
        *args,
        *([] if "--memory" in args else ["--time", "800"]),
        input="".join(f"{move}\n" for move in moves),
    )
    assert done.returncode == 0, done.stderr
    return " ".join(done.stdout.split())


class Play(unittest.TestCase):
    def test_the_move_that_threw_the_win_away_is_shown(self):
        text = play("1..3", ["1", "1", "1"], "--at", "10")
        self.assertIn("You lose. You threw the win away at move 1: at 10, you chose to take 1", text)
        self.assertIn("The way to win was to take 2, leaving 8.", text)
        self.assertIn("no way to win", play("1..3", ["1", "1"], "--at", "8"))

    def test_hint_and_undo_lead_to_a_win(self):
        text = play("1..3", ["1", "undo", "hint", "TAKE 2", "to 0"], "--at", "6")
        self.assertIn("A can take 2, leaving 4.", text)
        self.assertIn("You win!", text)

    def test_illegal_moves_are_refused_with_the_reason(self):
        for game, at, move, reason in [
            ("stones", "9", "2", "A can leave 5 or 8."),
            ("stones", "3", "4", "not that many to take"),
            ("stones", "9", "pass", "may not pass"),
            ("stones", "9", "3/2", "whole numbers"),
            ("race", "95", "add 9", "n <= 100"),
            ("coins", "5,3", "1", "Say which pile. Type what you leave, as in `to 4, 3`"),
            ("kayles", "3,4", "take 1 from 5", "no heap of that size"),
            ("memory m = 0; move n -= 1, m = t for t in 1, 2", "5", "1", "to 4, m = 1"),
        ]:
            with self.subTest(game=game, move=move):
                self.assertIn(reason, play(game, [move], "--at", at))

    def test_a_huge_range_is_not_gone_through(self):
        text = play("take 1..10^20", ["10^20 + 1", "10^20 - 7"], "--at", "10^20 + 5", "--as", "A,B", "--memory", "1M")
        self.assertIn("No move of A's", text)
        self.assertIn("leaving 12.", text)

    def test_multiplying_is_not_called_adding(self):
        self.assertIn(
            "A: multiply n by 4, making 4.", play("move n *= t for t in 2..9; win if n > 1000", ["to 4"], "--at", "1")
        )

    def test_more_players(self):
        self.assertIn("You win!", play("stones-three", ["5"], "--at", "5", "--as", "B", "--mover", "B"))
        self.assertIn("You lose.", play("stones-three", "a" * 30, "--at", "30", "--as", "C"))

    def test_the_default_start_can_be_won(self):
        for game in ("stones", "coins", "race", "kayles", "nim", "fibonacci-nim"):
            self.assertNotIn("no winning move", play(game, ["hint"]), game)
