"""A run of one octal game, saved and resumed."""

import resource
import shutil
import unittest

from program import ROOT, answer, run, scratch_folder


def values(rules, last):
    return ["table", rules, "--over", f"n=0..{last}", "--show", "grundy"]


class SavedRuns(unittest.TestCase):
    def setUp(self):
        self.file = scratch_folder(self) / "octal.run"
        self.save = ["--save", str(self.file)]

    def first_sizes(self):
        return [int(line.split()[0]) for line in self.file.read_text().splitlines()[2:]]

    def test_a_run_goes_on_from_where_it_stopped(self):
        for rules in ("octal 0.6", "octal 0.007", "split a, n - a for a in 1..n - 1 if 2a != n"):
            self.file.unlink(missing_ok=True)
            for last in (0, 700, 5000, 300, 9000):
                self.assertEqual(answer(*values(rules, last), *self.save), answer(*values(rules, last)))
            sizes = self.first_sizes()
            self.assertEqual(sizes, sorted(set(sizes)))
            self.assertLessEqual({0, 1, 701, 5001}, set(sizes))

    def test_a_period_is_proved_from_saved_values_in_any_spelling(self):
        answer(*values("octal 0.127", 40000), *self.save)
        self.assertEqual(answer("solve", "octal 0.127", *self.save), answer("solve", "octal 0.127"))
        before = self.file.read_bytes()
        self.assertEqual(answer("solve", "octal .1270", *self.save)["grundy_preperiod"], 46578)
        self.assertEqual(self.file.read_bytes(), before)

    def test_a_limit_loses_nothing(self):
        reached = answer("solve", "octal 0.6", "--memory", "2M", *self.save, status=3)["checked_to"]
        before = self.file.read_bytes()
        answer("solve", "octal 0.6", "--at", str(reached), *self.save)
        self.assertEqual(self.file.read_bytes(), before)

    def test_damage_is_worked_out_again(self):
        job = values("octal 0.6", 12000)
        whole = answer(*job, *self.save)
        good = self.file.read_bytes()
        middle = good.index(b" 3 ", len(good) // 20)
        for spoilt in (
            good[:-9],
            good[:31],
            good[:40],
            good[: len(good) // 2],
            good[:middle] + b" 4 " + good[middle + 3 :],
            good + b"\0\xff\n",
        ):
            self.file.write_bytes(spoilt)
            self.assertEqual(answer(*job, *self.save), whole)
            mended = self.file.read_bytes()
            self.assertEqual(answer(*job, *self.save), whole)
            self.assertEqual(self.file.read_bytes(), mended)

    def test_a_full_disk_is_reported_and_the_run_resumes(self):
        job = values("octal 0.6", 12000)
        done = run(*job, *self.save, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000)))
        self.assertEqual(done.returncode, 2)
        self.assertIn("make room", done.stderr)
        self.assertEqual(answer(*job, *self.save), answer(*job))

    def test_a_file_of_anything_else_is_refused_untouched(self):
        answer("solve", "octal 0.77", *self.save)
        kayles = self.file.read_text()
        for text, cause in (
            (kayles, "another game"),
            ("take 1", "not a saved run"),
            (kayles.replace("1", "2", 1), "later"),
        ):
            self.file.write_text(text)
            done = run("solve", "octal 0.07", *self.save)
            self.assertEqual((done.returncode, self.file.read_text()), (2, text))
            self.assertIn(cause, done.stderr)

    def test_a_stopped_run_says_whether_it_was_saved(self):
        job = ("solve", "octal 0.007", "--time", "1")
        self.assertIn("With --save FILE", run(*job).stdout)
        self.assertIn("The values are saved.", run(*job, *self.save).stdout)

    def test_other_games_are_refused_at_once(self):
        for rules in ("take 1, 2", "octal 0.77; misere", "octal 0.3F", "wythoff"):
            self.assertIn("one octal game", run("solve", rules, *self.save).stderr)
        self.assertFalse(self.file.exists())

    def test_format_1_opens_whole_with_any_line_ends(self):
        shutil.copy(ROOT / "tests" / "saved" / "format-1.run", self.file)
        job = values("octal 0.6", 300)
        plain = self.file.read_bytes()
        for saved in (plain, plain.replace(b"\n", b"\r\n"), b"\xef\xbb\xbf" + plain):
            self.file.write_bytes(saved)
            self.assertEqual(answer(*job, *self.save), answer(*job))
            self.assertEqual(self.file.read_bytes(), saved)
