"""Problems as people first type them."""

import unittest

from program import answer, run


class Newcomers(unittest.TestCase):
    def test_every_language_can_say_that_the_last_mover_loses(self):
        for sentence in ("Whoever moves last loses", "Кто ходит последним, проигрывает", "Chi muove per ultimo perde"):
            self.assertEqual(answer("solve", f"take 2, 3\n{sentence}", "--at", "2")["result"], "loss")

    def test_a_sweep_reads_a_class_in_two_words_and_lists_its_words(self):
        family = ("sweep", "take 1, k vs 2", "--over", "k=2..9", "--where")
        rows = answer(*family, "class = strongly dominant")["rows"]
        self.assertEqual({row["class"] for row in rows}, {"strongly_dominant"})
        self.assertIn("`grundy_period`", run(*family, "score_period = 2").stderr)
