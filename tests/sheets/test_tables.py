"""Tables written in each format."""

import resource
import unittest

import openpyxl
from openpyxl.utils.escape import unescape
from program import answer, run, scratch_folder


def files_up_to(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class Formats(unittest.TestCase):
    def test_markdown_and_latex_hold_the_studys_table(self):
        args = ("table", "stones", "--over", "n=3..5", "--show", "outcome,move", "--format")
        self.assertIn("| A starts | − | + | + |\n|   A takes |  | 4 | 4 |\n", run(*args, "markdown").stdout)
        self.assertIn("B starts & + & $-$ & + \\\\\n", run(*args, "latex").stdout)

    def test_names_stay_text(self):
        game = "players _a_b_, Жора; take 1 vs 2"
        self.assertIn(r"\_a\_b\_ starts", run("table", game, "--format", "markdown").stdout)
        latex = run("table", game, "--format", "latex").stdout
        self.assertIn(r"\_a\_b\_ starts", latex)
        self.assertIn("fontspec", latex)

    def test_bfile(self):
        def terms(*args):
            return [line for line in run(*args, "--format", "bfile").stdout.splitlines() if line[0] != "#"]

        self.assertEqual(terms("table", "kayles", "--over", "n=3..6", "--show", "grundy"), ["3 3", "4 1", "5 4", "6 3"])
        self.assertEqual(terms("table", "stones", "--over", "n=0..2", "--mover", "B"), ["0 0", "1 0", "2 1"])
        self.assertEqual(terms("find", "squares", "--over", "n=0..7", "--where", "loss"), ["1 0", "2 2", "3 5", "4 7"])
        for args, cause in [(["coins"], "one sequence"), (["1,2", "--over", "n=1,3"], "gaps"), (["pass"], "draw")]:
            self.assertIn(cause, run("table", *args, "--format", "bfile").stderr)

    def test_workbook_is_coloured_and_has_no_formulas(self):
        file = scratch_folder(self) / "table.xlsx"
        run("table", "stones", "--over", "n=0..2, 10^20", "--show", "outcome,move", "--output", str(file))
        book = openpyxl.load_workbook(file)
        self.assertEqual(book.sheetnames, ["Table", "Rows", "Rules"])
        self.assertEqual([cell.value for cell in book["Table"][4]], ["A starts", "−", "+", "+", "−"])
        self.assertNotEqual(book["Table"]["B4"].fill.fgColor.rgb, book["Table"]["C4"].fill.fgColor.rgb)
        self.assertEqual([cell.value for cell in book["Rows"]["A"]], ["n", 0, 1, 2, str(10**20)])
        self.assertNotIn("f", {cell.data_type for sheet in book for row in sheet for cell in row})

    def test_a_wide_workbook_keeps_its_columns_its_headings_and_odd_names(self):
        file = scratch_folder(self) / "table.xlsx"
        game = "players _x0041_x0042_, Юра; take 1, 2"
        run("table", game, "--over", "n=0..999", "--output", str(file))
        book = openpyxl.load_workbook(file)
        self.assertEqual([cell.value for cell in book["Table"][3]], ["n", *range(1000)])
        self.assertEqual([unescape(cell.value) for cell in book["Rows"][1]], ["n", "_x0041_x0042_", "Юра"])
        self.assertEqual(answer("table", game, "--check", str(file))["checked"], 2000)
        self.assertEqual([sheet.freeze_panes for sheet in book], ["B1", "A2", None])

    def test_what_was_fixed_is_stated_and_columns_differ(self):
        for form in ("text", "bfile"):
            self.assertIn("n = 3", run("table", "coins", "--set", "n=3", "--format", form).stdout)
        self.assertEqual(answer("table", "players n, m; take 1")["columns"], ["n", "n starts", "m"])

    def test_a_failed_write_leaves_the_old_file(self):
        folder = scratch_folder(self)
        for command, name in [("table", "t.xlsx"), ("table", "t.tex"), ("plot", "p.png"), ("report", "r.html")]:
            with self.subTest(name):
                (folder / name).write_text("old")
                done = run(
                    *(command, "stones", "--output", str(folder / name)),
                    preexec_fn=files_up_to(300),
                )
                self.assertEqual((done.returncode, (folder / name).read_text()), (2, "old"))
        self.assertEqual(len(list(folder.iterdir())), 4)
