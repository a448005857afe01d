"""The Python package, as scripts/test has installed it."""

import doctest
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import unittest
from pathlib import Path

import lastmove
import nbclient
import nbformat
import numpy
from program import ROOT, answer, scratch_folder


class Package(unittest.TestCase):
    def test_attributes_are_the_json_fields(self):
        k = {"k": range(3, 20)}
        for result, args in [
            (lastmove.solve("1,4 vs 2,3"), ["solve", "stones"]),
            (lastmove.solve("kayles"), ["solve", "kayles"]),
            (lastmove.solve("coins", at=(5, 3), mover="B"), ["solve", "coins", "--at=5,3", "--mover=B"]),
            (
                lastmove.table("stones", over={"n": range(9, 0, -2)}, show=["move", "depth"]),
                ["table", "stones", "--over=1,3,5,7,9", "--show=move,depth"],
            ),
            (
                lastmove.find("squares", over="n=0..50", where="loss"),
                ["find", "squares", "--over=0..50", "--where=loss"],
            ),
            (lastmove.prove("1..3", claim="n mod 3 = 0"), None),
            (lastmove.sweep("stones-family", over=k), ["sweep", "stones-family", "--over=k=3..19"]),
        ]:
            with self.subTest(args):
                fields = answer(*args) if args else {"status": "refuted", "counterexample": {"n": 3}}
                self.assertEqual({key: getattr(result, key) for key in fields}, fields)
                declared = {key for each in type(result).__mro__ for key in getattr(each, "__annotations__", {})}
                self.assertLessEqual(set(fields) - {"class"}, declared)
        self.assertEqual(lastmove.solve("stones").game_class, "strongly_dominant")
        self.assertIsNone(lastmove.solve("stones").grundy_period)

    def test_a_problem_is_answered_in_its_language(self):
        text = "Ci sono 9 monete. A turno si tolgono 1 o 2 monete. Perde chi non può muovere. Chi vince?"
        file = scratch_folder(self) / "problem.txt"
        file.write_text(text, encoding="utf-8")
        for found in (lastmove.solve(text), lastmove.prove(str(file))):
            self.assertIsInstance(found, lastmove.ProblemSolution)
            self.assertEqual((found.rules, found.result, found.parts), ("things coins; take 1, 2; at 9", "loss", None))
            self.assertIn("Risposta", str(found))
        self.assertIn("Answer", str(lastmove.solve(text, lang="en")))

    def test_integers_of_any_size(self):
        self.assertEqual(lastmove.solve("1,2", at=10**5000).best, [10**5000 - 1])
        self.assertEqual(lastmove.find("1,2", over={"n": range(3 * 10**30)}, where="loss", count=True).count, 10**30)
        self.assertEqual(lastmove.solve("stones-family", set={"k": numpy.int64(61)}).preperiod, 240)

    def test_arrays_and_frames(self):
        table = lastmove.table("coins", over={"m": [0, 1, 10], "n": 2}, show="outcome,depth")
        self.assertEqual(table.to_numpy()["m"].dtype, numpy.int64)
        self.assertEqual(list(table.to_numpy()["A"]), ["loss", "win", "loss"])
        frame = lastmove.table("take 1; pass if n = 2", over="0..2, 2^70", show="outcome").to_pandas()
        self.assertEqual(frame["n"][3], 2**70)
        self.assertEqual(list(lastmove.sweep("take S", subsets={"S": [1, 2]}).to_pandas()["period"]), [2, 4, 3])

    def test_errors_carry_their_place(self):
        with self.assertRaises(lastmove.Error) as caught:
            lastmove.solve("piles a, b\ntake 1-3 from any")
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual(error.place, ("the rules", 2, 6, 3, "take 1-3 from any"))
        self.assertIn("1..3", error.hint)
        self.assertRaises(TypeError, lastmove.solve, "1,2", at=2.5)
        self.assertRaises(TypeError, lastmove.solve, "1,2", tiem=5)
        self.assertRaises(FileNotFoundError, lastmove.solve, "missing.game")
        self.assertWarns(lastmove.RulesWarning, lastmove.solve, "take 2; win if n = 0; at 5")
        self.assertEqual(lastmove.solve("take 1, 1e10", memory="50M").stopped_by, "memory")

    def test_files_and_display(self):
        folder = scratch_folder(self)
        (folder / "my.game").write_text("1,4 vs 2,3", encoding="utf-16")
        self.assertIn("From 12 stones on", lastmove.solve(folder / "my.game")._repr_html_())
        lastmove.table("stones").save(folder / "table.csv")
        self.assertEqual(lastmove.table("stones", check=folder / "table.csv").checked, 62)
        lastmove.plot("stones").save(folder / "plot.png")
        self.assertEqual((folder / "plot.png").read_bytes()[:4], b"\x89PNG")
        self.assertIn("(check-sat)", lastmove.prove("coins").certificate)
        wythoff = lastmove.prove("wythoff")
        self.assertEqual((wythoff.certificate, wythoff.digits["system"]), (None, "fibonacci"))
        self.assertIn("ws1s;", wythoff.certificate_files("mona")["proof.mona"])
        coins = lastmove.prove("coins")
        self.assertEqual(coins.certificate_files("lean"), {"proof.lean": coins.lean_certificate()})
        self.assertIn("theorem proved : Theorem", coins.lean_certificate())
        self.assertEqual(wythoff.certificate_files("lean"), {})
        self.assertRaisesRegex(lastmove.Error, "digits has no Lean form", wythoff.lean_certificate)
        self.assertIn("<h2>Picture", str(lastmove.report("stones")))
        for shard in (1, 2):
            lastmove.sweep("take S", subsets="S=1..8", shard=f"{shard}/2", save=folder / f"{shard}.sqlite")
        self.assertEqual(lastmove.merge(folder.glob("*.sqlite")).games, 255)
        self.assertEqual(lastmove.solve("octal 0.77", save=folder / "kayles.run").grundy_period, 12)
        self.assertIn("digits 0 7 7", (folder / "kayles.run").read_text())

    def test_long_calls_let_other_threads_run_and_stop_on_ctrl_c(self):
        for call in (
            lambda **options: lastmove.solve("octal 0.6", **options),
            lambda **options: lastmove.sweep("take S", subsets="S=1..45", summary=True, **options),
        ):
            # Neither call ends by itself, and no Python code runs in it, so the timer needs the GIL to be free.
            threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
            self.assertRaises(KeyboardInterrupt, call, time=3600)

    def test_the_package_installs_the_command(self):
        command = [Path(sys.executable).with_name("lastmove"), "solve", "stones", "--json"]
        self.assertEqual(json.loads(subprocess.check_output(command))["preperiod"], 12)

    def test_the_notebook_runs(self):
        notebook = nbformat.read(ROOT / "examples" / "stones-study.ipynb", as_version=4)
        nbclient.execute(notebook, cwd=scratch_folder(self), timeout=600)
        shown = json.dumps([cell.get("outputs") for cell in notebook.cells])
        for result in ("From 12 stones on", "2 of the 30 cells", "15824", "4*k - 4", "image/svg+xml"):
            self.assertIn(result, shown)

    def test_the_manuals_examples_print_what_they_show(self):
        results = doctest.testfile(
            str(ROOT / "docs" / "python.md"), module_relative=False, optionflags=doctest.ELLIPSIS
        )
        self.assertEqual((results.failed, results.attempted > 5), (0, True))
