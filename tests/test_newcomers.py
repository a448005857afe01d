"""Problems and tables as people first type them."""

import unittest

from program import answer, run, scratch_folder


class Newcomers(unittest.TestCase):
    def test_the_size_of_the_pile_is_never_silently_a_move(self):
        for rules in ("20 stones. Each player takes 1, 2 or 3.", "20 спичек; take 1, 2"):
            self.assertIn("read as a move that takes 20", run("solve", rules, "--at", "20").stderr)
        for rules in ("2 stones", "1, 2 coins; add 1 if n = 3", "20; take 1, 2"):
            self.assertNotIn("read as a move", run("solve", rules, "--at", "20").stderr)
        for opening in ("There are 30 matches", "На столе лежит 30 спичек", "Ci sono 30 fiammiferi"):
            self.assertIn("--at 30", run("solve", f"{opening}. Each player takes 1 to 4.").stderr)

    def test_every_language_can_say_that_the_last_mover_loses(self):
        for sentence in ("Whoever moves last loses", "Кто ходит последним, проигрывает", "Chi muove per ultimo perde"):
            self.assertEqual(answer("solve", f"take 2, 3\n{sentence}", "--at", "2")["result"], "loss")

    def test_a_table_may_name_the_first_or_the_second_player(self):
        file = scratch_folder(self) / "mine.csv"
        for heading, first, second in [("winner", "first", "second player"), ("кто проиграет", "второй", "первый")]:
            file.write_text(f"n,{heading}\n1,{first}\n2,{second}\n3,{first}\n4,{second}\n")
            marked = answer("table", "take 1, 3, 4", "--check", str(file), status=1)
            self.assertEqual((marked["checked"], [cell["position"] for cell in marked["wrong"]]), (4, [[4]]))

    def test_a_table_may_number_the_winner_unless_the_numbers_could_mean_something_else(self):
        file = scratch_folder(self) / "mine.csv"
        file.write_text("n,0,1,2,3,4\nwinner,2,1,1,2,2\n")
        marked = answer("table", "take 1, 2", "--check", str(file), status=1)
        self.assertEqual((marked["checked"], [cell["position"] for cell in marked["wrong"]]), (5, [[4]]))
        self.assertIn("cannot read `2`", run("table", "1 vs 2", "--mover", "B", "--check", str(file)).stderr)
        file.write_text("n,0,1,2,3,4\nwinner,0,1,1,2,2\n")
        self.assertIn("cannot read `2`", run("table", "take 1, 2", "--check", str(file)).stderr)

    def test_a_table_of_grundy_values_is_refused_as_such(self):
        file = scratch_folder(self) / "mine.csv"
        for heading in ("grundy", "G(n)"):
            file.write_text(f"n,0,1,2,3,4\n{heading},0,1,2,0,1\n")
            self.assertIn("not Grundy values", run("table", "take 1, 2", "--check", str(file)).stderr)

    def test_a_sweep_reads_a_class_in_two_words_and_lists_its_words(self):
        family = ("sweep", "take 1, k vs 2", "--over", "k=2..9", "--where")
        rows = answer(*family, "class = strongly dominant")["rows"]
        self.assertEqual({row["class"] for row in rows}, {"strongly_dominant"})
        self.assertIn("`grundy_period`", run(*family, "score_period = 2").stderr)

    def test_sizes_that_are_headed_by_their_name_are_not_displaced_by_other_numbers(self):
        file = scratch_folder(self) / "mine.csv"
        for heading in ("SG", "G(n)", "step"):
            file.write_text(f"n,0,2,4\n{heading},5,6,7\nresult,L,W,W\n")
            marked = answer("table", "take 2, 3", "--check", str(file))
            self.assertEqual((marked["checked"], marked["wrong"]), (3, []))
        file.write_text("n,winner if B starts\n0,1\n1,1\n2,2\n3,2\n4,1\n5,2\n")
        self.assertIn("cannot read `2`", run("table", "1,4 vs 2,3", "--check", str(file)).stderr)

    def test_a_heading_that_player_2_wins_does_not_say_who_starts(self):
        file = scratch_folder(self) / "mine.csv"
        file.write_text("n,player 2 is the winner\n0,1\n1,0\n3,1\n")
        self.assertIn("two ways", run("table", "take 1, 2", "--check", str(file)).stderr)
        file.write_text("player 2 wins\nn,0,1,3\n,yes,no,yes\n")
        self.assertIn("two ways", run("table", "take 1, 2", "--check", str(file)).stderr)

    def test_row_numbers_and_parities_are_neither_sizes_nor_marks(self):
        file = scratch_folder(self) / "mine.csv"
        for table in (
            "No,pile,result\n1,5,W\n2,3,L\n3,9,L\n",
            "My table,,,\n\nNo,stones,parity,result\n1,5,1,W\n2,3,1,L\n3,9,1,L\nTotal,17,3,\n",
            "stones,No,result\n0,1,L\n1,2,W\n2,3,W\n",
            "n,0,1,2\nparity,0,1,0\nresult,L,W,W\n",
        ):
            file.write_text(table)
            marked = answer("table", "take 1, 2", "--check", str(file))
            self.assertEqual((marked["checked"], marked["wrong"]), (3, []))
        file.write_text("No,stones,result\n1,five,W\n2,nine,L\n3,three,L\n")
        self.assertEqual(run("table", "take 1, 2", "--check", str(file)).returncode, 2)

    def test_a_grid_keeps_its_rows_when_their_labels_are_repeated(self):
        file = scratch_folder(self) / "mine.csv"
        rows = [f"{a},{','.join('-' if a % 2 == b % 3 else '+' for b in range(5))},{a}" for a in range(4)]
        file.write_text("\n".join(["a\\b,0,1,2,3,4", *rows]))
        marked = answer("table", "piles a, b; take 1 from a; take 1, 2 from b", "--check", str(file))
        self.assertEqual((marked["checked"], marked["wrong"]), (20, []))
