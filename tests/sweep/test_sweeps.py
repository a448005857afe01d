"""Sweeps: laws, claims, saved runs and shards."""

import contextlib
import resource
import shutil
import sqlite3
import unittest
from pathlib import Path

from program import ROOT, answer, run, scratch_folder

PAIRS = ["sweep", "take S vs T", "--subsets", "S=1..6", "--subsets", "T=1..6"]
FAMILY = ["sweep", "stones-family", "--over", "k=1..64"]


class Sweeps(unittest.TestCase):
    def setUp(self):
        self.folder = scratch_folder(self)
        self.file = str(self.folder / "run.sqlite")

    def change_file(self, statement):
        with contextlib.closing(sqlite3.connect(self.file)) as database, database:
            return database.execute(statement).fetchall()

    def test_the_law_of_the_stones_study(self):
        law = answer(*FAMILY, "--summary")["law"]
        cases = [(case["when"], case["preperiod"], case["eventual_losers"]) for case in law["cases"]]
        self.assertEqual(
            cases,
            [("k mod 3 = 0", "2*k - 3", ["B"]), ("k mod 3 = 1", "4*k - 4", ["A"]), ("k mod 3 = 2", "2*k - 2", ["B"])],
        )
        self.assertEqual((law["status"], law["first"], law["last"], law["exceptions"]), ("checked", 3, 64, []))

    def test_a_law_claims_only_the_games_that_were_swept(self):
        for args in (
            ["stones-family", "--over", "k=4,7,...,64"],
            ["1, k", "--over", "k=2..40", "--where", "period > 2"],
        ):
            self.assertTrue(answer("sweep", *args)["law"]["gaps"])
            self.assertNotIn("always", run("sweep", *args, "--summary").stdout)
        self.assertFalse(answer("sweep", "stones-family", "--over", "k=1..30")["law"]["gaps"])

    def test_grundy_periods_are_those_of_solve(self):
        for rules, values in [("take 2, k, k + 2", "3,7,40,70"), ("take 1.. except 2, k", "3..6")]:
            for row in answer("sweep", rules, "--over", f"k={values}", "--show", "grundy")["rows"]:
                alone = answer("solve", rules, "--set", f"k={row['k']}")
                for key in ("period", "grundy_preperiod", "grundy_period", "grundy_saltus"):
                    self.assertEqual(row[key], alone[key], (rules, row))
        law = answer("sweep", "take 1..k", "--over", "k=1..30", "--show", "grundy", "--summary")["law"]
        self.assertEqual((law["cases"][0]["grundy_period"], law["cases"][0]["grundy_preperiod"]), ("k + 1", "0"))
        self.assertIn("no Grundy values", run(*PAIRS, "--where", "grundy_period > 2").stderr)
        self.assertIn("do not work with `misere`", run("sweep", "k; misere", "--over=k=1..3", "--show=grundy").stderr)

    def test_conditions_may_name_grundy_periods_and_classes(self):
        sets = ("sweep", "take S", "--subsets", "S=1..10")
        rows = answer(*sets, "--show", "grundy")["rows"]
        first = next(row for row in rows if row["grundy_period"] != row["period"])
        self.assertEqual(
            answer(*sets, "--claim", "grundy_period = period", status=1)["counterexample"]["S"], first["S"]
        )
        classes = answer(*PAIRS, "--summary")["classes"]
        for name in ("fair", "weakly_dominant", "Strongly_Dominant"):
            found = answer(*PAIRS, "--summary", "--where", f"class = {name}")
            self.assertEqual(found["games"], classes[name.lower()])
        self.assertIn("The classes are", run(*PAIRS, "--where", "class = unfair").stderr)

    def test_grundy_periods_are_saved_and_merged(self):
        sets = ("sweep", "take S", "--subsets", "S=1..9")
        files = [str(self.folder / f"{shard}.sqlite") for shard in (1, 2)]
        for shard, file in enumerate(files, 1):
            answer(*sets, "--show", "grundy", "--shard", f"{shard}/2", "--save", file)
        self.assertEqual(run("merge", *files, "--json").stdout, run(*sets, "--show", "grundy", "--json").stdout)
        self.assertIn("another sweep", run(*sets, "--shard", "1/2", "--save", files[0]).stderr)

    def test_format_2_still_opens(self):
        shutil.copy(ROOT / "tests" / "saved" / "format-2.sqlite", self.file)
        self.assertEqual(
            run("merge", self.file, "--json").stdout,
            run("sweep", "take 2, k, k + 2", "--over", "k=3..24", "--show", "grundy", "--json").stdout,
        )

    def test_a_damaged_header_never_gives_wrong_counts(self):
        args = ("sweep", "take S", "--subsets", "S=1..12", "--summary", "--save", self.file)
        whole = answer(*args)
        with contextlib.closing(sqlite3.connect(self.file)) as database, database:
            database.execute("UPDATE sweep SET chunk_size = chunk_size + 64")
        self.assertEqual(run("merge", self.file).returncode, 3)
        self.assertEqual(answer(*args), whole)
        self.assertIn("would replace it", run("merge", self.file, "--output", self.file).stderr)

    def test_merge_takes_the_better_copy_and_reads_only_what_is_there(self):
        args = ("sweep", "take 1, k", "--over", "k=1000001..1000004", "--summary", "--save")
        answer(*args, f"{self.file}-small", "--memory", "100K", status=3)
        answer(*args, self.file)
        self.assertEqual(run("merge", f"{self.file}-small", self.file).returncode, 0)
        answer("sweep", "take S", "--subsets=S=1..36", "--summary", "--shard=1/1000000", f"--save={self.file}-part")
        self.assertIn("incomplete: 2 to 1000000", run("merge", f"{self.file}-part").stdout)
        self.assertIn("No such file", run("merge", f"{self.file}-none").stderr)

    def test_no_law_is_made_up(self):
        law = answer("sweep", "take 1..2^k", "--over", "k=1..14")["law"]
        self.assertEqual([(case["preperiod"], case.get("period")) for case in law["cases"]], [("0", None)])
        self.assertIsNone(answer("sweep", "take 1, 2^k, 2^k + 3", "--over", "k=2..8")["law"])

    def test_census_by_brute_force(self):
        classes = {"strongly_dominant": 3446, "weakly_dominant": 316, "fair": 44, "ultimately_impartial": 163}
        self.assertEqual(answer(*PAIRS, "--summary")["classes"], classes)

    def test_claims_and_filters(self):
        self.assertEqual(answer(*FAMILY, "--claim", "k >= 5 implies loses(B)", status=1)["counterexample"], {"k": 7})
        self.assertNotIn("counterexample", answer(*FAMILY, "--claim", "k mod 3 = 1 implies preperiod = 4k - 4"))
        rows = answer(
            "sweep", "take S", "--subsets", "S=1..7", "--where", "size(S) = 3 and 2 in S and period > min(S) + 2max(S)"
        )["rows"]
        self.assertEqual([row["S"] for row in rows], [[2, 5, 7]])

    def test_an_error_names_the_option_that_it_is_in(self):
        for members in ("S=1..64", "S=5..1", "S=0..3", "S=1..3 T=1..3"):
            done = run("sweep", "take S", "--subsets", members)
            self.assertEqual(done.returncode, 2)
            self.assertIn("in --subsets", done.stderr)

    def test_a_game_past_its_budget_is_listed_and_not_counted(self):
        got = answer("sweep", "take 1, 10^k", "--over", "k=1,2,10", "--memory", "50M", status=3)
        self.assertEqual(
            (got["games"], got["unfinished_games"], got["rows"][2]), (2, [{"k": 10}], {"k": 10, "status": "unknown"})
        )

    def test_resuming_does_only_what_is_missing_or_damaged(self):
        whole = answer(*PAIRS)
        self.assertEqual(answer(*PAIRS, "--save", self.file), whole)
        self.change_file("DELETE FROM chunk WHERE id % 3 = 0")
        self.change_file("UPDATE chunk SET result = replace(result, '\"games\":', '\"games\":1') WHERE id = 1")
        self.assertEqual(run("merge", self.file).returncode, 3)
        self.assertEqual(answer(*PAIRS, "--save", self.file), whole)
        before = Path(self.file).read_bytes()
        self.assertEqual(answer(*PAIRS, "--save", self.file), whole)
        self.assertEqual(Path(self.file).read_bytes(), before)

    def test_a_full_disk_is_reported_and_the_run_resumes(self):
        done = run(
            *PAIRS, "--save", self.file, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))
        )
        self.assertEqual(done.returncode, 2)
        self.assertIn("make room", done.stderr)
        self.assertEqual(answer(*PAIRS, "--save", self.file), answer(*PAIRS))

    def test_a_locked_file_is_named_as_such_and_the_run_resumes(self):
        whole = answer(*PAIRS, "--save", self.file)
        self.change_file("DELETE FROM chunk WHERE id = 1")
        with contextlib.closing(sqlite3.connect(self.file)) as database:
            database.execute("BEGIN EXCLUSIVE")
            done = run(*PAIRS, "--save", self.file)
        self.assertEqual(done.returncode, 2)
        self.assertIn("Another program has locked", done.stderr)
        self.assertEqual(answer(*PAIRS, "--save", self.file), whole)

    def test_a_file_of_anything_else_is_refused_untouched(self):
        answer(*FAMILY, "--save", self.file)
        notes = self.folder / "notes.txt"
        notes.write_text("my notes\n" * 100)
        for file in (Path(self.file), notes):
            before = file.read_bytes()
            done = run(*PAIRS, "--save", str(file))
            self.assertEqual((done.returncode, done.stdout, file.read_bytes()), (2, "", before))

    def test_shards_merge_into_the_whole(self):
        files = [str(self.folder / f"{shard}.sqlite") for shard in (1, 2, 3)]
        for shard, file in enumerate(files, 1):
            answer(*FAMILY, "--shard", f"{shard}/3", "--save", file)
        self.assertEqual(run("merge", *files, files[0], "--json").stdout, run(*FAMILY, "--json").stdout)
        done = run("merge", files[0], files[2])
        self.assertEqual(done.returncode, 3)
        self.assertIn("missing or incomplete: 2.", done.stdout)

    def test_format_1_still_opens(self):
        shutil.copy(ROOT / "tests" / "saved" / "format-1.sqlite", self.file)
        self.assertEqual(
            run("merge", self.file, "--json").stdout,
            run("sweep", "take 1, k vs 2, k - 1", "--over", "k=3..24", "--json").stdout,
        )
