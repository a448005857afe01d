"""Russian and Italian: how they are chosen, what they leave alone, and that what is printed can be typed back."""

import json
import os
import re
import sys
import unittest
import warnings

import lastmove
from program import ROOT, run, scratch_folder

sys.path.append(str(ROOT / "tools"))
from translations import translation_faults  # noqa: E402

OTHERS = ("ru", "it")
COMMANDS = [
    "solve stones",
    "solve coins",
    "solve kayles --at 3,4,5",
    "solve stones --at 2,4,11",
    "solve five-or-seven",
    "solve two-against-one --at 9",
    "solve join-up-to-ten --at n=9",
    "solve exam --at 5,58 --tree",
    "table stones-three --show outcome,move,why",
    "table 1,4vs2,3 --over n=0..5 --show why",
    "find stones --over n=0..20000 --where loss --count",
    "prove coins --claim m=n",
    "sweep stones-family --over k=3..30",
    "worksheet race",
    "examples",
]


def said(*args, **options):
    done = run(*args, **options)
    return done.stdout + done.stderr


def in_locale(**variables):
    others = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG"))}
    return said("solve", "stones", env={**others, **variables}).splitlines()[0]


class Choosing(unittest.TestCase):
    def test_the_locale_chooses_as_gettext_does(self):
        self.assertEqual(in_locale(LANG="ru_RU.UTF-8"), "Правила")
        self.assertEqual(in_locale(LANG="ru_RU.UTF-8", LC_MESSAGES="it_CH"), "Regole")
        self.assertEqual(in_locale(LANG="ru_RU.UTF-8", LC_ALL="C.UTF-8", LANGUAGE="it"), "Rules")
        self.assertEqual(in_locale(LANG="uk_UA.UTF-8", LANGUAGE="uk:ru:en"), "Правила")
        self.assertEqual(in_locale(LANG="fr_FR.UTF-8"), "Rules")

    def test_the_flag_comes_first_wherever_it_stands(self):
        for args in (["--lang", "it", "solve", "stones"], ["solve", "stones", "--lang=it_IT"]):
            self.assertTrue(said(*args, env={**os.environ, "LC_ALL": "ru_RU.UTF-8"}).startswith("Regole"))
        done = run("solve", "stones", "--lang", "fr")
        self.assertEqual(done.returncode, 2)
        self.assertIn("The languages are en, it, ru.", done.stderr)

    def test_python(self):
        russian, english = lastmove.solve("stones", lang="ru"), lastmove.solve("stones", lang="en")
        self.assertIn("B выигрывает", str(russian))
        self.assertIn("B wins", str(english))
        self.assertIn('<html lang="it">', lastmove.report("stones", lang="it").render())
        self.assertRegex(lastmove.examples(lang="ru")[0]["summary"], "камн")
        with self.assertRaisesRegex(lastmove.Error, "[а-я]{5}"):
            lastmove.solve("take 0", lang="ru")
        with warnings.catch_warnings(record=True, action="always") as caught:
            self.assertIn(
                "No play from this start", lastmove.solve("take 2; win if n = 0", at=5, lang="ru").warnings[0]
            )
        self.assertRegex(str(caught[0].message), "[а-я]{5}")


class Texts(unittest.TestCase):
    def test_what_programs_read_does_not_change(self):
        others = ["table stones --show why --format csv", "table stones --format bfile"]
        for command in [f"{each} --json" for each in COMMANDS] + others:
            english = run(*command.split()).stdout
            self.assertTrue(english, command)
            for lang in OTHERS:
                self.assertEqual(run(*command.split(), "--lang", lang).stdout, english, command)
        titles = {lastmove.plot("stones", lang=lang).title for lang in ("en", *OTHERS)}
        self.assertEqual(titles, {"Who wins"})

    def test_no_english_is_left_in_russian(self):
        mistakes = ["solve", "solve 1 2", "solve 1 --at", "solve take", "solve 1 --json --format text"]
        for command in COMMANDS[:-1] + mistakes + ["--help", "solve --help", "plot stones"]:
            text = said(*command.split(), "--lang", "ru")
            words = re.sub(r"<[^>]*>|`[^`]*`", " ", text)
            self.assertRegex(words, "[а-я]{4}", command)
            self.assertNotRegex(
                words, r"(?i)\b(the|is|are|wins|loses|options|usage|required|starts|unknown)\b", command
            )

    def test_russian_counts_in_the_right_case(self):
        for most, period in [(1, "2 камня"), (4, "5 камней"), (20, "21 камень"), (110, "111 камней")]:
            self.assertIn(f"периодом {period}", " ".join(said("solve", f"1..{most}", "--lang", "ru").split()))
        for k, start in [(12, "21 камня"), (4, "12 камней"), (3, "3 камней")]:
            self.assertIn(start, said("solve", "stones-family", "--set", f"k={k}", "--lang", "ru"))
        self.assertIn("10\u00a0001", said("solve", "1..10000", "--lang", "it"))

    def test_a_catalogue_is_refused_for_a_missing_message_or_a_changed_argument(self):
        template = ROOT / "po/lastmove.pot"
        whole = (ROOT / "po/ru.po").read_text()
        spoilt = scratch_folder(self) / "ru.po"
        for old, new, fault in [
            ("", "", None),
            ('msgstr "{player} выигрывает"', 'msgstr ""', "is missing"),
            ('msgstr "{player} выигрывает"', 'msgstr "{name} выигрывает"', "other placeholders"),
            ('msgid "{player} wins"', 'msgid "{player} has won"', "lacks"),
            ('msgstr[2] "{count} камней"\n', "", "plural forms"),
        ]:
            spoilt.write_text(whole.replace(old, new))
            faults = "\n".join(translation_faults(spoilt, template))
            self.assertIn(fault, faults) if fault else self.assertEqual(faults, "")


class TypedBack(unittest.TestCase):
    def test_conditions_in_words(self):
        for game, claims in {
            "coins": ["обе кучки чётные", "m и n четные", "m è pari e n è multiplo di 2", "m and n are even"],
            "1..3": ["n делится на 4", "кратно 4", "multiplo di 4", "a multiple of 4", "non n mod 4 > 0"],
            "take 1..3; misere": [
                "n is 1 more than a multiple of 4",
                "n leaves remainder 1 when divided by 4",
                "any size that leaves remainder 1 when divided by 4",
                "n при делении на 4 даёт остаток 1",
                "n dà resto 1 se diviso per 4",
            ],
            "1, 4": ["n при делении на 5 даёт остаток 0 или 2", "n is a multiple of 5 or 2 more than a multiple of 5"],
            "1, 2, 3": ["n is a multiple of 8 or 4", "n è multiplo di 8 o 4", "n делится на 4 без остатка"],
            "piles a, b; take 1.. from any": ["the piles are equal", "кучки равны"],
            "piles a, b; take 1 from any": ["the sum is even", "сумма чётна", "la somma è pari"],
            "piles e, o; take 1 from any": ["e + o è pari", "e = o oppure even(e + o)"],
        }.items():
            for claim in claims:
                self.assertEqual(lastmove.prove(game, claim=claim).status, "proved", claim)
        self.assertEqual(lastmove.find("coins", over=["m=0..3", "n=0..3"], where="0 < m and n is even").count, 6)
        self.assertEqual(lastmove.prove("coins", claim="m нечётно или n чётно").status, "refuted")

    def test_moves_and_orders_in_a_game(self):
        for lang, orders in [("en", "hint"), ("ru", "подсказка"), ("it", "suggerimento")]:
            for game, start in [("coins", "3,4"), ("exam", "5,9"), ("kayles", "2"), ("fibonacci-nim", "6")]:
                play = ["play", game, "--at", start, "--lang", lang]
                opening = " ".join(said(*play, input=orders).split(" ")).replace("\n ", " ")
                listed = re.findall(r" [a-p]\) (.*?)(?=  +[a-p]\)|  +[A-ZА-Я])", opening)
                suggested = re.findall(r"`([^`]*\d[^`]*)`", re.sub(r"\s+", " ", opening))
                self.assertTrue(listed and suggested, opening)
                for move in listed + suggested:
                    self.assertRegex(said(*play, input=move), r"\n +A: ", f"{lang} {game}: {move}")

    def test_its_own_tables_are_marked_right(self):
        file = str(scratch_folder(self) / "table.md")
        for lang in OTHERS:
            for game, cells in [("stones", 18), ("bachet", 9), ("race", 9), ("stones-three", 27)]:
                show = "outcome,move" if game == "stones-three" else "outcome,move,depth"
                run("table", game, "--over", "n=0..8", "--show", show, "--output", file, "--lang", lang)
                marked = json.loads(run("table", game, "--check", file, "--json").stdout)
                self.assertEqual((marked["checked"], marked["wrong"]), (cells, []), f"{lang} {game}")

    def test_names_with_hyphens_and_apostrophes(self):
        rules = "players Max, Anne-Marie, O’Neil; take 1; Anne-Marie: take max(2, 1)"
        self.assertEqual(lastmove.solve(rules, at=2, mover="Anne-Marie").losers, ["O'Neil"])
        self.assertEqual(lastmove.find(rules, over="n=0..3", where="loses(O'Neil) or Max loses").unknown, 0)
        self.assertEqual(lastmove.solve("players p-q; take 1", set="p=5,q=2", at=4).losers, ["B"])
