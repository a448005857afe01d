"""Known answers, each with its source. "Worked out" means by the argument given beside it."""

import unittest

from program import answer

HUGE = 10**100

# (source, game, options of `solve`, expected fields)
SOLUTIONS = [
    (
        "the stones study",
        "stones",
        "",
        {"status": "proved", "preperiod": 12, "period": 1, "eventual_losers": ["A"], "class": "strongly_dominant"},
    ),
    ("the stones study", "stones-three", "", {"preperiod": 22, "eventual_losers": ["C"]}),
    ("the stones study", "stones-four", "", {"preperiod": 207, "eventual_losers": ["D"]}),
    ("the stones study", "stones", "--at 5 --mover B", {"result": "win", "moves": [[3]], "best": [3]}),
    ("the stones study", "stones-three", "--at 1e18", {"result": "win", "losers": ["C"]}),
    ("the coin puzzle", "coins", "--at 5,3", {"depth": 7, "moves": [[4, 2], [4, 4], [6, 2]], "best": [4, 2]}),
    ("the coin puzzle", "coins", "--at 40,26", {"result": "loss", "depth": 66}),
    ("Winning Ways", "2,5,7", "", {"preperiod": 0, "period": 22, "class": "ultimately_impartial"}),
    ("Winning Ways", "2,5,7", "--at 10^100+1", {"result": "loss", "position": [str(HUGE + 1)], "depth": None}),
    ("brute force", "2,3 vs 1,6", "", {"period": 8, "class": "fair"}),
    ("brute force", "2 vs 5", "", {"period": 7, "class": "weakly_dominant"}),
    ("brute force", "1,6,9", "", {"grundy_preperiod": 11, "grundy_period": 5, "grundy_status": "proved"}),
    ("brute force", "take 1; take 2 if n > 100", "", {"status": "proved", "preperiod": 99, "period": 3}),
    ("Exponential-Periods-in-Finite-Subtraction-Games", "13,24,42,53,66", "", {"period": 8265820}),
    ("Bachet", "take 1..5", "--at 100", {"depth": 33, "moves": [[96]]}),
    ("Bachet", "take 1..1e6", "", {"period": 1000001}),
    (
        "AMC 12B 2013, problem 18",
        "A: take 2, 4; A: pass if n = 1; B: take 1, 3",
        "--at 2013",
        {"result": "loss", "depth": 806},
    ),
    ("AMC 12B 2021, problem 22", "kayles", "--at 6,2,1", {"result": "loss", "grundy": 0}),
    ("Bouton", "nim", "--at 3,4,5", {"grundy": 2, "moves": [[1, 4, 5]]}),
    ("Bouton", "nim", "--at 10^100,10^100+1", {"moves": [[str(HUGE), str(HUGE)]], "moves_complete": True}),
    ("Bouton", "nim", "", {"status": "proved", "grundy_period": 1, "grundy_saltus": 1, "grundy_status": "proved"}),
    ("tczajka/octal-games", "kayles", "", {"grundy_preperiod": 71, "grundy_period": 12}),
    ("tczajka/octal-games", "dawson", "", {"grundy_preperiod": 52, "grundy_period": 34}),
    ("tczajka/octal-games", "octal 0.156", "", {"grundy_preperiod": 3479, "grundy_period": 349}),
    ("tczajka/octal-games", "octal 0.16", "", {"grundy_preperiod": 105351, "grundy_period": 149459}),
    ("IMO 1990, problem 5", "imo-1990", "--at 5", {"result": "loss"}),
    ("IMO 1990, problem 5", "imo-1990", "--at 6", {"result": "draw"}),
    ("IMO 1990, problem 5", "imo-1990", "--at 8", {"result": "win"}),
    ("worked out: 60 halvings reach 0", "move n = floor(n/2)", "--at 1e18", {"result": "loss", "depth": 60}),
    (
        "worked out: this is Nim, in disguise",
        "take 2t - 1, 2t for t in 1..",
        "",
        {"grundy_saltus": 1, "grundy_status": "proved"},
    ),
    (
        "worked out: passing draws every size",
        "memory m = min(n, 4); move n -= 1, m = 0; pass",
        "",
        {"status": "proved", "preperiod": 0, "period": 1},
    ),
    (
        "worked out: only the parity of n matters",
        "memory m = max(10 - n, 0); move n -= 1, m = 1",
        "",
        {"preperiod": 0, "period": 2},
    ),
    ("worked out: 4 is worth 1/2, and 1 is worth 1", "stones", "--at 4,4,1", {"value": "2", "result": "win"}),
    ("Sibert and Conway", "misere-kayles", "--at 20", {"result": "loss", "grundy": None}),
    ("Mathematics Stack Exchange 437342", "take-or-join", "--at 2,3", {"result": "loss"}),
    ("CSES 2208", "one-from-some", "--at 2,4,5,8,2", {"result": "win", "moves": [[2, 2, 4, 4, 8]]}),
    ("CSES 2208", "one-from-some", "", {"status": "proved", "heaps": 3}),
    ("CSES 2208", "one-from-some", "--at 10^100,10^100+1", {"best": [str(HUGE), str(HUGE)]}),
    ("brute force", "join-up-to-ten", "--at n=21", {"result": "loss"}),
    ("Argentine olympiad 2011", "two-against-one", "--at 1e18", {"result": "loss", "losers": ["A", "C"]}),
    ("Cohensius and others", "five-or-seven", "", {"score_preperiod": 24, "score_period": 14, "score_saltus": 0}),
    ("worked out: A takes 2, B takes 1", "2 vs 1; score taken", "--at 3e20", {"score": str(10**20)}),
    ("Winning Ways", "three-way-split", "", {"grundy_period": 6, "grundy_saltus": 3, "grundy_status": "proved"}),
    ("open problem", "squares", "", {"status": "checked", "period": None}),
]

EXAM = "move n -= 2; move n -= 5; move n = floor(n/3); win if n <= 19"
# (source, game, range, condition, the values found)
QUESTIONS = [
    ("the stones study", "stones", "n=0..14", "loss", [0, 3, 6, 7, 9, 10, 12, 13, 14]),
    ("the stones study", "stones", "n=0..14", "loses(B)", [1, 4]),
    ("EGE informatics, task 1787", EXAM, "n=20..300", "loss and depth = 4", [64, 67, 68, 186, 187]),
    (
        "EGE informatics, task 844",
        "add 1; move n *= t for t in 2, 3; lose if n > 72; win if n >= 43",
        "n=1..42",
        "win and depth = 3",
        [7, 13, 40],
    ),
    ("Italian olympiad 1999", "half", "n=2..800", "loss", [2, 5, 11, 23, 47, 95, 191, 383, 767]),
    ("OEIS A030193", "squares", "n=0..44", "loss", [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44]),
    ("OEIS A036685", "grundys-game", "n=1..120", "grundy = 0", [1, 2, 4, 7, 10, 20, 23, 26, 50, 53]),
    ("Whinihan", "fibonacci-nim", "n=2..60", "loss", [2, 3, 5, 8, 13, 21, 34, 55]),
    ("Putnam 2006, A2", "prime-less-one", "n=0..70", "loss", [0, 3, 8, 11, 32, 35, 56, 59, 64, 67]),
    (
        "worked out: n mod 3 + floor(n/7) moves",
        "memory m = n mod 3; move m -= 1; take 7",
        "n=0..12",
        "loss",
        [0, 2, 3, 5, 6, 7, 10],
    ),
    ("IMO 1990, problem 5", "imo-1990", "n=2..60", "not win", [2, 3, 4, 5, 6, 7]),
]


class KnownAnswers(unittest.TestCase):
    def test_solutions(self):
        for source, game, options, expected in SOLUTIONS:
            with self.subTest(source=source, game=game, options=options):
                got = answer("solve", game, *options.split())
                self.assertEqual({key: got.get(key) for key in expected}, expected)

    def test_questions(self):
        for source, game, over, where, expected in QUESTIONS:
            with self.subTest(source=source, game=game):
                got = answer("find", game, "--over", over, "--where", where)
                self.assertEqual(got["positions"], [[value] for value in expected])
                self.assertEqual(
                    (got["least"], got["greatest"], got["sum"]), ([expected[0]], [expected[-1]], [sum(expected)])
                )

    def test_stones_table(self):
        rows = answer("table", "stones", "--over", "n=0..14")["rows"]
        signs = ["".join("+" if row[column] == "win" else "-" for row in rows) for column in (1, 2)]
        self.assertEqual(signs, ["-++-++--+--+---", "--++-++-+++++++"])

    def test_one_coin_start_in_four_loses(self):
        got = answer(
            "find", "coins", "--over", "m=0..39", "--over", "n=0..39", "--where", "loss iff even(m) and even(n)"
        )
        self.assertEqual(got["count"], 1600)

    def test_counting_is_arithmetic(self):
        got = answer("find", "1..3", "--over", "n=1..10^100", "--where", "loss", "--count")
        self.assertEqual((got["count"], got["sum"]), (str(HUGE // 4), [str(2 * (HUGE // 4) * (HUGE // 4 + 1))]))

    def test_parameters_skip_what_the_rules_forbid(self):
        got = answer("find", "stones-family", "--over", "k=1..9", "--set", "n=100", "--where", "loses(A)")
        self.assertEqual(got["positions"], [[4], [7]])

    def test_endless_growth_is_decided_where_it_can_be(self):
        """OEIS A005240."""
        got = answer("find", "put-or-take", "--over", "n=0..101", "--where", "loss")
        self.assertEqual(got["positions"], [[0], [5], [20], [29], [45], [80], [101]])
        self.assertEqual(answer("solve", "add 1", "--at", "0", "--memory", "5M", status=3)["result"], "unknown")
