"""Tables made by hand: a right one is never marked wrong, and a wrong one never passes."""

import json
import random
import unittest

import openpyxl
from program import ROOT, answer, run, scratch_folder

SIZES = list(map(str, range(15)))
# The stones study's own table, in which A's cells at 9 and 11 are wrong.
STUDY = [["n", *SIZES], ["A starts", *"-++-++--++-----"], ["B starts", *"--++-++-+++++++"]]


def saved(rows, separator=",", marks=None):
    return "".join(separator.join((marks or {}).get(cell, cell) for cell in row) + "\n" for row in rows)


def of_one_or_two(heading, loss, win):
    """A right table of `take 1, 2`."""
    return saved([["n", *SIZES[:7]], [heading, *(win if size % 3 else loss for size in range(7))]])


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
            "title and gaps": '"Stones, the game; my table",,\r\n,,\r\n' + saved(STUDY).replace("\n", "\r\n\r\n"),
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
            "heading against title": "Who loses?\n"
            + saved([winners[0], *([f"{r[0]} starts (winner)", *r[1:]] for r in winners[1:])]),
            "by number": saved([STUDY[0], ["Player 2", *STUDY[2][1:]], ["Player 1", *STUDY[1][1:]]]),
            "to move": saved([*STUDY[:2], ["B to move", *STUDY[2][1:]]]),
            "sizes last": saved([*row[1:], row[0]] for row in down),
            "decimals": saved(STUDY, ";", {"+": "1.0", "-": "0,0", "3": "3.0"}),
            "spaces and a gap": saved([STUDY[0], STUDY[1], [], STUDY[2]], " "),
            "losers": "Who loses\n"
            + saved([winners[0], *([r[0], *("AB"[x == "A"] for x in r[1:])] for r in winners[1:])]),
        }
        for name, text in forms.items():
            for encoding, *args in (["utf-8-sig"], ["utf-16"], ["cp1252", "--encoding=cp1252"]):
                with self.subTest(name, encoding=encoding):
                    self.assertEqual(self.wrong("stones", text, *args, encoding=encoding), (30, [(9, "A"), (11, "A")]))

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
            ["five-or-seven"],
            ["players Anne-Marie, Первый; 1, 4 vs 2, 3"],
        ]:
            for show in ("outcome", "outcome,move,why"):
                for form, lang in [("csv", "en"), ("markdown", "en"), ("markdown", "ru"), ("markdown", "it")]:
                    with self.subTest(game, show=show, form=form, lang=lang):
                        text = run("table", game, *args, "--show", show, "--format", form, "--lang", lang).stdout
                        checked, wrong = self.wrong(game, text)
                        self.assertGreaterEqual(checked, len(answer("table", game, *args)["rows"]))
                        self.assertEqual(wrong, [])

    def test_what_cannot_be_read_is_named(self):
        for text, cause in [
            ("n,0,1,2\nA,-,x,+\n", "cell C2"),
            ("n,0,one,2,3\nA,-,+,+,-\n", "cell C1"),
            ("n,0,1\nA,-,+,+\n", "cell D2"),
            ("0,1,2\n-,+,+\n-,-,+\n-,+,+\n", "who starts"),
            ("n,result\nO,W\n1,W\n", "cell A2"),
            ("n,result\n0,L\n,W\n2,W\n", "cell B3"),
            ("n,0,1,2\nB moves,-,-,+\nA,-,+,+\n", "cell A2"),
            ("n,0,1,2\nA,1,0,0\nLosing positions\n", "cell A3"),
            ("n,12,13\nA,В,В\n", "a result, or a player's name"),
            ("n,0,1,2\nB,B,A,A\nA,A,B,B\n", "which way round"),
            ("n,0,1,2\n,-,-,+\n", "who starts"),
            ("n,winner if B starts\n0,1\n2,2\n", "cell B2"),
            ("n,0,1\nA,-,+\nA,-,-\n", "disagrees"),
            ("n,0,1\nA,-,A cannot win\n", "cell C2"),
            ("n,0,1\nA loses,-,+\n", "--marks"),
            ("n,0,1\nA goes second,-,+\n", "cell A2"),
            ("Result for A\nn,1,2,3\nA starts,+,+,-\nB starts,-,+,+\n", "the title is about one player"),
            ("n,1,2,3,4,5,6\nA starts,+,+,-,+,+,-\nB starts,+,-,-,+,-,-\n", "whose result"),
            ("n,0,1\nA,P2,P1\n", "cell B2"),
            ("hello\n", "no table"),
            ("PK\x03\x04", "save it as CSV"),
        ]:
            with self.subTest(text):
                done = self.check("stones", text)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(cause, done.stderr)

    def test_known_headings_turn_the_marks_round(self):
        for heading, loss, win in [
            ("проигрышные", "да", "нет"),
            ("posizioni perdenti", "sì", "no"),
            ("P-position", "yes", "no"),
            ("A loses?", "1", "0"),
            ("winner", "II", "I"),
            ("кто проиграет", "первый", "второй игрок"),
            ("who wins", "2", "1"),
            ("esito", "P", "V"),
            ("результат", "ЛОЖЬ", "ИСТИНА"),
            ("player 1", "1п", "2 loses"),
            ("wins?", "N", "Y"),
            ("кто выигрывает", "В", "П"),
            ("losing", "+", "-"),
        ]:
            with self.subTest(heading):
                self.assertEqual(self.wrong("1, 2", of_one_or_two(heading, loss, win)), (7, []))
        self.assertEqual(self.wrong("1, 2", "Losing positions\n" + of_one_or_two("", "1", "0")), (7, []))
        self.assertEqual(self.wrong("players Петя, Ваня; 1, 2", of_one_or_two("кто выиграл", "В", "П")), (7, []))

    def test_any_other_heading_is_refused_until_the_marks_are_explained(self):
        for text, marks in [
            (of_one_or_two("cold", "yes", "no"), "loss"),
            (of_one_or_two("A does not lose", "no", "yes"), "win"),
            (of_one_or_two("the second player wins", "yes", "no"), "loss"),
            (of_one_or_two("result", "+", "-"), "loss"),
            (of_one_or_two("", "В0", "П1"), "winner"),
            ("Where to go\n" + of_one_or_two("", "1", "0"), "loss"),
            ("+ = lose\n" + of_one_or_two("", "+", "-"), "loss"),
            ("n,0,1,2,3,4,5,6\nf(n),0,1,2,0,1,2,0\n", "grundy"),
        ]:
            game = "players Петя, Ваня; 1, 2" if marks == "winner" else "1, 2"
            with self.subTest(text):
                done = self.check(game, text)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn("--marks", done.stderr)
                self.assertEqual(self.wrong(game, text, "--marks", marks), (7, []))

    def test_the_flag_neither_goes_against_a_heading_nor_says_who_starts(self):
        ticks = "n,1,2,3,4,5,6\nWin,+,+,,+,+,\nLose,,,+,,,+\n"
        self.assertEqual(self.wrong("1, 2", ticks), (6, []))
        self.assertEqual(self.wrong("stones", "n,1,2,3\nA,+,+,+\nB,+,+,+\n"), (6, [(3, "A"), (1, "B")]))
        self.assertEqual(len(self.wrong("stones", "n 0 1 2 3 4 5\nA + + + + - -\n", "--marks", "win")[1]), 4)
        for game, text, cause in [
            ("1, 2", ticks, "the opposite"),
            ("1, 2", "n,1,2,4,5\nFirst player wins,,,+,+\nSecond player wins,+,+,,\n", "cell A3"),
            ("1, 2", "1 - W\n2 - W\n3 - L\n", "disagrees"),
            ("stones", "n,0,1,2\nA goes second,+,+,-\n", "cell A2"),
        ]:
            self.assertIn(cause, self.check(game, text, "--marks", "win").stderr)

    def test_a_table_in_another_custom_is_refused(self):
        for game, text, *args in [
            ("1..3", "n,first,second\n1,+,\n2,+,\n3,+,\n4,,+\n5,,+\n6,+,\n7,+,\n8,+,\n"),
            ("stones", "n,A,B\n1,+,\n2,+,\n3,,+\n5,,+\n"),
            ("1, 2", "n,1,2,3,4\nРезультат,П1,П1,В1,П2\n"),
            ("1, 2", of_one_or_two("result for the second player", "win", "loss"), "--mover=B"),
            ("players 3; 1, 2", "n,1,2,3,4,5,6\nA,W,W,W,W,L,W\nB,L,L,W,W,W,L\nC,W,W,L,L,W,W\n"),
            ("players Left, Right; 1 vs 2", "n,0,1,2,3,4,5\nOutcome,P,L,N,P,L,N\n", "--mover=Left"),
            ("piles a, b; take 1, 2 from a; take 1 from b", "a→ b↓,0,1,2\n0,L,W,W\n1,W,L,W\n"),
        ]:
            self.assertEqual(self.check(game, text, *args).returncode, 2, text)

    def test_a_sheets_name_is_its_title(self):
        book = openpyxl.Workbook()
        book.active.append(["My work"])
        for line in STUDY[1:]:
            sheet = book.create_sheet(line[0])
            sheet.append(STUDY[0])
            sheet.append(["Result", *line[1:]])
        file = scratch_folder(self) / "mine.xlsx"
        book.save(file)
        got = answer("table", "stones", "--check", file, status=1)
        self.assertEqual((got["checked"], len(got["wrong"]), got["skipped"]), (30, 2, ["Sheet"]))

    def test_a_line_for_each_players_fate_is_not_taken_for_starters(self):
        fates = of_one_or_two("first player", "L", "W") + of_one_or_two("second player", "W", "L").split("\n")[1]
        for text in (fates, of_one_or_two("B", "L", "W")):
            self.assertIn("who starts", self.check("1, 2", text).stderr)

    def test_a_grid_with_a_blank_corner_is_not_marked_wrong_for_its_direction(self):
        game = "piles a, b; take 1 from a"
        self.assertEqual(self.wrong(game, ",0,1,2\n0,-,-,-\n1,+,+,-\n"), (6, [(1, 2, "A")]))
        self.assertIn("corner", self.check(game, ",0,1,2\n0,L,W,L\n1,L,W,L\n").stderr)

    def test_grundy_values_and_leads_are_marked(self):
        text = "No,n,G(n),result\n1,0,0,L\n2,1,1,W\n3,2,1,W\n"
        self.assertEqual(self.wrong("1, 2", text), (6, [(2, "A")]))
        said = " ".join(self.check("1, 2", text).stdout.split())
        self.assertIn(
            "the Grundy value is 2. That is the least number that is missing from the values one move on: 0, 1.", said
        )
        self.assertIn('Not checked: "No".', said)
        self.assertEqual(self.wrong("five-or-seven", "n,4,5,7\nstarter,=,+,+\nlead,0,5,5\n"), (6, [(7, "A")]))

    def test_a_workbook_that_libreoffice_saved(self):
        # It has a hidden key, a merged title, formulas, truths, and one mark that is merged over the sizes 9 to 14.
        got = answer("table", "stones", "--check", ROOT / "tests" / "saved" / "libreoffice.xlsx", status=1)
        self.assertEqual(
            (got["checked"], [(cell["position"], cell["given"]) for cell in got["wrong"]]), (30, [([11], "-")])
        )

    def test_seeded_tables_have_just_the_mistakes_that_were_put_in(self):
        dice = random.Random(1)
        rows = answer("table", "stones", "--over", "n=0..14")["rows"]
        for _ in range(60):
            loss, win = dice.choice(["-+", "LW", "01", "PN", "ПВ", ("no", "yes"), ("loss", "win")])
            spoilt = {(dice.randrange(15), dice.choice("AB")) for _ in range(dice.randrange(3))}
            lines = [["n", *SIZES]] + [
                [f"{name} starts", *((loss, win)[(row[seat] == "win") != ((row[0], name) in spoilt)] for row in rows)]
                for seat, name in enumerate("AB", 1)
            ]
            dice.shuffle(lines)
            lines = list(zip(*lines, strict=True)) if dice.random() < 0.5 else lines
            lines.insert(dice.randrange(len(lines)), [])
            text = saved(lines, dice.choice(",;\t"))
            checked, wrong = self.wrong("stones", text)
            self.assertEqual((checked, set(wrong)), (30, spoilt), text)

    def test_a_cell_that_looks_like_markup_stays_text(self):
        html = self.check("stones", "n,0,1\nA starts,+ <1>&,+\n", "--format", "html").stdout
        self.assertIn("&lt;1&gt;&amp;", html)
        self.assertNotIn("<1>", html)
