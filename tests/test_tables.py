"""Tables written in each format, and tables made by hand."""

import json
import resource
import unittest

import openpyxl
from openpyxl.utils.escape import unescape
from program import answer, run, scratch_folder

SIZES = list(map(str, range(15)))
# The stones study's own table, in which A's cells at 9 and 11 are wrong.
STUDY = [["n", *SIZES], ["A starts", *"-++-++--++-----"], ["B starts", *"--++-++-+++++++"]]


def saved(rows, separator=",", marks=None):
    return "".join(separator.join((marks or {}).get(cell, cell) for cell in row) + "\n" for row in rows)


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


class Check(unittest.TestCase):
    def check(self, game, text, *args, encoding="utf-8"):
        file = scratch_folder(self) / "mine.csv"
        file.write_bytes(text.encode(encoding))
        return run("table", game, "--check", str(file), *args)

    def wrong(self, game, text, *args, **options):
        done = self.check(game, text, "--json", *args, **options)
        self.assertIn(done.returncode, (0, 1), done.stderr)
        got = json.loads(done.stdout)
        self.assertEqual(done.returncode, bool(got["wrong"]))
        return got["checked"], [(*cell["position"], cell["mover"]) for cell in got["wrong"]]

    def test_the_studys_two_mistakes_are_explained(self):
        text = self.check("stones", saved(STUDY)).stdout
        self.assertIn("2 of the 30 cells checked are wrong.", text)
        self.assertIn("n = 11, A starts (cell M2): you wrote -, but A wins. A can take 4, leaving 7.", text)

    def test_every_way_of_saving_it_gives_the_same(self):
        down = list(zip(*STUDY, strict=True))
        winners = [
            STUDY[0],
            ["A", *("BA"[x == "+"] for x in STUDY[1][1:])],
            ["B", *("AB"[x == "+"] for x in STUDY[2][1:])],
        ]
        forms = {
            "semicolons": saved(STUDY, ";"),
            "tabs, down": saved(down, "\t"),
            "title and gaps": '"Stones, 1; 4 against 2; 3",,\r\n,,\r\n' + saved(STUDY).replace("\n", "\r\n\r\n"),
            "title, down, indented": "Our table for 2 players\n\n" + saved([["", *row] for row in down]),
            "separator line": "sep=;\n" + saved(STUDY, ";"),
            "letters": saved(down, marks={"+": "w", "-": "L"}),
            "digits": saved(STUDY, marks={"+": "1", "-": "0"}),
            "dashes and spaces": saved(STUDY, " , ", {"-": "–"}),
            "as text": saved(STUDY, marks={"+": "'+", "-": '"=""-"""'}),
            "with moves": saved([*STUDY[:2], ["A takes", "", "1", "1"], STUDY[2]], marks={"+": "+ (4)"}),
            "no labels": saved(row[1:] for row in STUDY),
            "two blocks": saved(row[:9] for row in STUDY) + saved([row[0], *row[9:]] for row in STUDY),
            "winners": saved(winners),
            "verbs": saved(
                [
                    winners[0],
                    *([f"{r[0]} starts", *({"A": "B loses", "B": "B wins"}[x] for x in r[1:])] for r in winners[1:]),
                ]
            ),
            "long": "n,starter,winner\n" + saved([n, r[0], r[int(n) + 1]] for n in SIZES for r in winners[1:]),
            "goes second": saved([winners[0], ["A goes first", *winners[1][1:]], ["A goes second", *winners[2][1:]]]),
            "heading against title": "Who loses?\n"
            + saved([winners[0], *([f"{r[0]} starts (winner)", *r[1:]] for r in winners[1:])]),
            "loses or not": saved(
                [STUDY[0], *([f"{r[0][0]} loses?", *r[1:]] for r in STUDY[1:])], marks={"+": "no", "-": "yes"}
            ),
            "by number": saved([STUDY[0], ["Player 2", *STUDY[2][1:]], ["Player 1", *STUDY[1][1:]]]),
            "moves": saved([*STUDY[:2], ["B moves", *STUDY[2][1:]]]),
            "losers": "Who loses\n"
            + saved([winners[0], *([r[0], *("AB"[x == "A"] for x in r[1:])] for r in winners[1:])]),
        }
        for name, text in forms.items():
            for encoding in ("utf-8-sig", "utf-16", "cp1252"):
                with self.subTest(name, encoding=encoding):
                    self.assertEqual(self.wrong("stones", text, encoding=encoding), (30, [(9, "A"), (11, "A")]))

    def test_grids_and_more_players(self):
        self.assertEqual(
            self.wrong("piles a, b; take 1 from a", "b \\ a,0,1,2\n0,-,+,-\n1,-,-,-\n"), (6, [(1, 1, "A")])
        )
        self.assertEqual(self.wrong("stones-three", "n,5,6\nA,C 1,B6\nB,C,C\nC,B,A\n"), (6, [(6, "C")]))
        self.assertEqual(self.wrong("stones", "0,1,2\n-,-,+\n", "--mover", "B"), (3, []))

    def test_our_own_tables_pass(self):
        for game, *args in [
            ["stones"],
            ["stones-four"],
            ["coins"],
            ["misere-nim"],
            ["stones-family", "--over", "k=3..5"],
        ]:
            for show in ("outcome", "outcome,move,why"):
                for form in ("csv", "markdown"):
                    with self.subTest(game, show=show, form=form):
                        checked, wrong = self.wrong(
                            game, run("table", game, *args, "--show", show, "--format", form).stdout
                        )
                        self.assertGreaterEqual(checked, len(answer("table", game, *args)["rows"]))
                        self.assertEqual(wrong, [])

    def test_what_cannot_be_read_is_named(self):
        for text, cause in [
            ("n,0,1,2\nA,-,x,+\n", "cell C2"),
            ("n,0,one,2,3\nA,-,+,+,-\n", "cell C1"),
            ("n,0,1\nA,-,+,+\n", "cell D2"),
            ("0,1,2\n-,+,+\n-,+,+\n-,+,+\n", "who starts"),
            ("n,0,1\nA,-,+\nA,-,-\n", "disagrees"),
            ("n,0,1\nA,-,A cannot win\n", "cell C2"),
            ("n,0,1\nA loses,+,-\n", "two ways"),
            ("n,0,1\nA goes second,-,+\n", "two ways"),
            ("hello\n", "no table"),
            ("PK\x03\x04", "save it as CSV"),
        ]:
            with self.subTest(text):
                done = self.check("stones", text)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(cause, done.stderr)

    def test_a_cell_that_looks_like_markup_stays_text(self):
        html = self.check("stones", "n,0,1\nA,+ <1>&,+\n", "--format", "html").stdout
        self.assertIn("&lt;1&gt;&amp;", html)
        self.assertNotIn("<1>", html)
